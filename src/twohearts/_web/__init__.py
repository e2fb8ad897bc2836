"""The server and the page. Its routes and messages serve that page alone, and are private."""
