"""Duplicate evenings: a tournament in rounds, scored against those who held the same cards."""
