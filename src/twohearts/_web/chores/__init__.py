"""What a server does in the background, though no page asks."""
