"""A player's own page: name, preferences, devices, merging, download and erasure."""
