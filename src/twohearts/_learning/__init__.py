"""Positions to play: lessons, puzzles and a player's own mistakes. See docs/learning.md.

Lessons and shipped puzzles need no Numba.
"""
