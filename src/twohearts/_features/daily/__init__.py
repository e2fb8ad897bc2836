"""The daily deal: the same few hands for everybody, scored against par."""
