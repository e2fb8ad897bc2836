"""Which saved game a command line takes up."""

from collections.abc import Collection
from dataclasses import dataclass

from twohearts._bots.loading import BUILT_IN
from twohearts._game.rules import Rules
from twohearts._store import Database
from twohearts._store.play import games
from twohearts._store.play.history import GameSummary
from twohearts._table import Seat, Table
from twohearts._terminal.history import own_games

_GAMES_SEARCHED = 200


@dataclass(frozen=True)
class GameRequest:
    """The game that a command line describes."""

    rules: Rules
    seats: tuple[Seat, ...]
    seed: int | None
    stated: Collection[str]
    """Which of "rules", "seats" and "seed" the user gave, as against left to the default."""

    def matches(self, game: GameSummary) -> set[str]:
        agreed = {
            "rules": game.setup.rules == self.rules,
            "seats": game.seats == self.seats,
            "seed": game.setup.deal_seed == self.seed,
        }
        return {aspect for aspect, agrees in agreed.items() if agrees}


def unfinished_table(database: Database, request: GameRequest) -> Table | None:
    """The latest game just as requested, or else the latest that fits all that was stated.

    Only the latest counts, so that a game left behind with `--new` does not come back.
    """
    local = [g for g in database.read(own_games, limit=_GAMES_SEARCHED) if _is_playable(g, request)]
    for needed in ({"rules", "seats", "seed"}, set(request.stated)):
        latest = next((game for game in local if needed <= request.matches(game)), None)
        if latest and not latest.is_over:
            return database.read(games.load, latest.setup.id)
    return None


def _is_playable(game: GameSummary, request: GameRequest) -> bool:
    """Friends and contests need the server. A bot's code runs only if the command names it."""
    known = {None, *BUILT_IN, *(seat.level for seat in request.seats)}
    is_local = game.setup.origin == "played" and game.setup.seating != "link"
    return is_local and not game.setup.contest and all(seat.level in known for seat in game.seats)
