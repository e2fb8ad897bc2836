"""Meeting strangers: the lobby, ratings and blocks."""
