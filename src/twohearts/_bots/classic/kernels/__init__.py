"""The compiled part of the search: a fast copy of the rules, a small network, and playouts."""
