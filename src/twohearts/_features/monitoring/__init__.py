"""For the programs that watch a server: its health and its metrics."""
