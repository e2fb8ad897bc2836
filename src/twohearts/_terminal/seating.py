"""Who sits where, and which saved game a command line takes up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from twohearts._bots.levels import LEVELS
from twohearts._game.names import clean_name, same_name, seat_names
from twohearts._game.rules import Rules
from twohearts._store import Database, games
from twohearts._store.history import GameSummary, latest_games
from twohearts._table import OWNER, Seat, Table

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


def read_seats(listed: Sequence[str], players: int, level: str) -> tuple[Seat, ...]:
    """Each entry is a level or a person's name. Computers at `level` fill the other seats."""
    if len(listed) > players:
        raise ValueError(
            f"these rules have {players} seats, not {len(listed)}; "
            "for three to six, add --rules classic --set players=N"
        )
    entries = [*map(clean_name, listed or seat_names(players)[:1])]
    entries += [level] * (players - len(entries))
    people = [entry for entry in entries if entry.lower() not in LEVELS]
    if not people:
        raise ValueError("name at least one person; `twohearts arena` plays computers alone")
    if len({name.casefold() for name in people}) < len(people):
        raise ValueError("two people cannot have the same name")
    return tuple(
        Seat(entry, player=OWNER)
        if entry in people
        else Seat(f"{usual} 2" if _is_taken(usual, people) else usual, level=entry.lower())
        for entry, usual in zip(entries, seat_names(players), strict=True)
    )


def unfinished_table(database: Database, request: GameRequest) -> Table | None:
    """The latest game just as requested, or else the latest that fits all that was stated.

    Only the latest counts, so that a game left behind with `--new` does not come back.
    """
    local = list(filter(_is_playable, database.read(latest_games, [OWNER], limit=_GAMES_SEARCHED)))
    for needed in ({"rules", "seats", "seed"}, set(request.stated)):
        latest = next((game for game in local if needed <= request.matches(game)), None)
        if latest and not latest.is_over:
            return database.read(games.load, latest.setup.id)
    return None


def _is_playable(game: GameSummary) -> bool:
    """Invited friends need the server, and so does a bot that it was given with `--bot`."""
    is_local = game.setup.origin == "played" and game.setup.seating != "link"
    return is_local and all(seat.level in (None, *LEVELS) for seat in game.seats)


def _is_taken(name: str, people: Sequence[str]) -> bool:
    return any(same_name(name, person) for person in people)
