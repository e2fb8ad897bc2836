"""Reading a field that may be damaged: SQLite keeps a value of any type in any column."""

_YEAR_5000 = 95_617_584_000  # A page can word any time up to here.


def read_time(value: object) -> float:
    """A damaged one is long ago, so whatever would expire has expired."""
    return value if isinstance(value, float) and 0 <= value < _YEAR_5000 else 0.0


def read_text(value: object) -> str | None:
    return value if isinstance(value, str) else None
