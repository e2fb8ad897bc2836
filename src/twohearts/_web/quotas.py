"""How much a visitor may make, and keep."""

from twohearts._store import Store
from twohearts._store.play import history, pads
from twohearts._web.allowances import AllowancePerAddress
from twohearts._web.errors import LimitError
from twohearts._web.identity import Visitor
from twohearts._web.limits import Limits

_HOUR = 60 * 60


class Quotas:
    """Raises `LimitError`. What is counted comes off the allowance of the visitor's address."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._new_tables = AllowancePerAddress(limits.tables_per_minute)
        self._searches = AllowancePerAddress(limits.searches_per_minute)
        self._sign_ins = AllowancePerAddress(limits.sign_ins_per_minute)
        self._attempts = AllowancePerAddress(limits.attempts_per_minute)

        self._hourly_bytes = limits.megabytes_per_hour * 1_000_000
        self._bytes = AllowancePerAddress(2 * self._hourly_bytes, 2 * _HOUR)

    def count_bytes(self, visitor: Visitor, size: int, *, uploaded: bool = False) -> None:
        """Uploads stop at half of what may be used at once, so that they never stop a game."""
        kept_for_games = self._hourly_bytes if uploaded else 0
        if not (
            visitor.is_owner or self._bytes.take(visitor.address, size, leaving=kept_for_games)
        ):
            limit = self._limits.megabytes_per_hour
            raise LimitError(
                f"Too much has been stored from your network: the limit is {limit} MB an hour"
            )

    async def count_game(self, visitor: Visitor, *, uploaded: bool = False) -> None:
        self._count(visitor)
        await self.require_room_for_a_game(visitor, uploaded=uploaded)

    async def require_room_for_a_game(self, visitor: Visitor, *, uploaded: bool = False) -> None:
        if _is_bound(visitor):
            kept = await self._store.read(history.usage, visitor.players)
            _require_room(kept.games, self._limits.games_per_player, "games")
            if uploaded:
                limit = self._limits.uploaded_hands_per_player
                _require_room(kept.uploaded_hands, limit, "uploaded hands")

    async def count_search(self, visitor: Visitor) -> None:
        if not self._searches.take(visitor.address):
            limit = self._limits.searches_per_minute
            raise LimitError(f"Too many searches for an opponent: the limit is {limit} a minute")
        await self.require_room_for_a_game(visitor)

    async def count_pad(self, visitor: Visitor) -> None:
        self._count(visitor)
        if _is_bound(visitor):
            kept = await self._store.read(pads.count, visitor.players)
            _require_room(kept, self._limits.games_per_player, "score pads")

    def count_sign_in(self, visitor: Visitor) -> None:
        if not self._sign_ins.take(visitor.address):
            limit = self._limits.sign_ins_per_minute
            raise LimitError(f"Too many requests of that kind: the limit is {limit} a minute")

    def count_attempt(self, visitor: Visitor) -> None:
        if not self._attempts.take(visitor.address):
            limit = self._limits.attempts_per_minute
            raise LimitError(
                f"Too many cards in lessons and puzzles: the limit is {limit} a minute"
            )

    def _count(self, visitor: Visitor) -> None:
        if not self._new_tables.take(visitor.address):
            limit = self._limits.tables_per_minute
            raise LimitError(f"Too many new games: the limit is {limit} a minute")


def _is_bound(visitor: Visitor) -> bool:
    return bool(visitor.players) and not visitor.is_owner


def _require_room(kept: int, limit: int, things: str) -> None:
    if kept >= limit:
        raise LimitError(f"A player can keep {limit:,} {things}. Delete some in History first.")
