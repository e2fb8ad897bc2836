"""Meeting strangers: the lobby, ratings, blocks and reports."""
