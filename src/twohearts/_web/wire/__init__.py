"""The shapes of all JSON between the page and the server.

What comes in is a pydantic model, and what goes out a `TypedDict`. The page's own types are made
from both by `python -m scripts.page_types`. Fields may be added, but none renamed or removed: a
page left open through an upgrade plays on.
"""
