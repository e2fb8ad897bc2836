"""A record that is uploaded."""

from typing import TypedDict


class RecordTextJson(TypedDict):
    text: str | None
    """None for a file that is no text, such as a picture or a Word document."""
