"""How this layer refuses what a user gave."""


class InvalidInput(ValueError):  # noqa: N818 - named like IllegalMove
    """Rules, a card, a name, a tally or a record that cannot be used. The message is for the user.

    Any other `ValueError` is a fault of the program that raised it.
    """
