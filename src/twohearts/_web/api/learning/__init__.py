"""Lessons, puzzles, second tries and advice."""
