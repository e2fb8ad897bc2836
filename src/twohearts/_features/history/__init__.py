"""A player's past games."""
