"""Lessons, puzzles, a player's own mistakes, second tries and advice."""
