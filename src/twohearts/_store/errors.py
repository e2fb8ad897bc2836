"""How the store fails."""


class StoreError(Exception):
    """The database cannot be used. The message names it and the cause, and never a password."""


class DamagedGameError(StoreError):
    """One game or pad cannot be read. All others can."""

    def __init__(self, what: str, cause: object) -> None:
        super().__init__(f"The {what} is damaged and cannot be opened ({cause}). No other is.")


class ConflictError(Exception):
    """Another process wrote first, or deleted what this write builds on. Nothing was changed."""


UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
"""What decoding a damaged row raises."""
