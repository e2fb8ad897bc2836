"""Watching a server: its health, its metrics and its log."""
