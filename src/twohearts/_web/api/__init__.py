"""The JSON that pages ask for outside a live table."""
