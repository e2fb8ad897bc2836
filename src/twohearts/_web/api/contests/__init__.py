"""The daily deal and duplicate evenings."""
