"""Ratings, and the club's table."""
