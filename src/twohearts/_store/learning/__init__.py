"""How a player is getting on with lessons, puzzles, their mistakes and the levels."""
