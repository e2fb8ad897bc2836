"""The people that a player has played with, and playing them again."""
