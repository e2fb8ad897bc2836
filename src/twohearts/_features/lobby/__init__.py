"""Meeting strangers: the search for an opponent, open tables, and blocks."""
