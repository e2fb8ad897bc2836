"""How features hear of what happens at this server, once it is saved."""

from collections.abc import Collection

from twohearts._table import Change, Table


class Listener:
    def changed(self, before: Table, change: Change, present: Collection[int]) -> None:
        """At a table, by a command."""

    def opened(self, table: Table, makers: Collection[str]) -> None:
        """A game was dealt for people who need not be there."""

    def came_or_went(self, table: Table) -> None:
        """A page was opened at a table, or closed."""

    def lost(self, table: Table, seat: int, first_shown: int) -> None:
        """A page's connection broke, with no goodbye."""

    async def check_session(self, session: str | None) -> None:
        """A browser may have become another player; with None, any may have."""


class Listeners(list[Listener]):
    """The app fills it, once the features' services can be made."""
