"""The shapes of JSON that features share. What comes in is a model, and what goes out a dict."""
