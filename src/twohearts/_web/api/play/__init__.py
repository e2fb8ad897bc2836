"""Starting games, listing them and looking back at them."""
