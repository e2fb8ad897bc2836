"""How this layer refuses what a user gave."""

import reprlib


class InvalidInput(ValueError):  # noqa: N818 - named like IllegalMove
    """Rules, a card, a name, a tally or a record that cannot be used. The message is for the user.

    Any other `ValueError` is a fault of the program that raised it.
    """


class WrongType(TypeError, ValueError):  # noqa: N818 - named like IllegalMove
    """An argument of the wrong type. A caller may catch it as either error."""


def wrong_type(name: str, expected: str, value: object) -> WrongType:
    return WrongType(f"{name} must be {expected}, not {reprlib.repr(value)}")
