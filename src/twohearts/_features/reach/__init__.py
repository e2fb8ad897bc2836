"""Letting others in while the server runs: the home network, and a public address."""
