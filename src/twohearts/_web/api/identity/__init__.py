"""A player's own page, devices and data."""
