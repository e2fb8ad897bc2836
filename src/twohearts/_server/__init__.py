"""The app that features are put together in. Its routes and messages are private to the page."""
