"""What the server allows one visitor. Each is far above what a person does."""

import dataclasses
from collections.abc import Iterable

from twohearts._game.errors import InvalidInput
from twohearts._table.limits import TableLimits


@dataclasses.dataclass(frozen=True)
class Limits(TableLimits):
    message_bytes: int = 4096
    messages_per_second: int = 100
    """For each connection, with ten seconds' worth allowed at once."""
    tables_per_minute: int = 120
    """New games, rematches, pads and uploads from each network address."""
    attempts_per_minute: int = 600
    """Cards played in lessons and puzzles from each network address."""
    games_per_player: int = 10_000
    """Kept at one time, and as many score pads. The owner has no such limit."""
    uploaded_hands_per_player: int = 20_000
    megabytes_per_hour: int = 50
    """What each network address may add to the store. Uploads stop there, and all else at twice."""
    jobs_per_player: int = 20
    """Requests waiting for the coach, or for a game to be read."""
    request_seconds: int = 20
    """To send a request's head, and again its body."""
    bot_seconds: int = 60
    """For each call to a `--bot`."""
    guest_bots: int = 32
    """Seats that `--bot`s play at one time, each in a process."""
    devices_per_player: int = 50
    """Past it, the device that was used longest ago is signed out."""
    earlier_players_per_device: int = 10
    device_link_seconds: int = 600
    """How long a device link lasts, and an offer to merge."""
    sign_ins_per_minute: int = 60
    """Device links, recovery codes, downloads and deletions from each network address."""
    guesses_per_hour: int = 10
    """Wrong recovery codes from each network address, at all servers together."""
    empty_player_seconds: int = 24 * 60 * 60
    """How long a player who has kept nothing stays after their last visit."""
    preferences_bytes: int = 8192
    reports_per_player: int = 20
    """Names that one player has reported, and the owner has yet to deal with."""
    connections_per_seat: int = 8
    notifications_waiting: int = 2000
    """At one server, one for each player and game. The oldest makes way."""
    notified_devices: int = 10
    """Of one player: those that asked last."""
    push_seconds: int = 10
    """For a push service to answer."""
    par_playouts: int = 200
    """Of each hand of the daily deal."""
    searches_per_minute: int = 600
    """For an opponent, from each network address: a whole club may share one."""
    seekers: int = 2000
    """Pages that are looking for an opponent at one server."""
    open_tables_per_player: int = 3
    open_tables_per_address: int = 300
    return_seconds: int = 5
    """For a page to load again, before its player has left an open table or an offer."""
    blocks_per_player: int = 500
    shortest_clock_seconds: int = 5
    longest_clock_seconds: int = 14 * 24 * 60 * 60
    evenings_per_organiser: int = 1000
    entrants_per_evening: int = 100
    rounds_per_evening: int = 12
    hands_per_round: int = 12
    idle_seconds: int = 120
    """How long a table that nobody is at stays in memory."""
    attendance_seconds: int = 2
    """How soon the other servers know that somebody is on."""
    sweep_seconds: int = 15
    """How often to look for a computer that a killed server left thinking."""

    @classmethod
    def read(cls, assignments: Iterable[str]) -> "Limits":
        names = [field.name for field in dataclasses.fields(cls)]
        values = {}
        for assignment in assignments:
            name, _, text = (part.strip() for part in assignment.partition("="))
            if name not in names:
                raise ValueError(f"unknown limit {name!r}; the limits are {', '.join(names)}")
            if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
                raise ValueError(f"{name} must be a whole number from 1 to 999999999, not {text!r}")
            values[name] = int(text)
        return cls(**values)

    def require_clock(self, seconds: int) -> None:
        least, most = self.shortest_clock_seconds, self.longest_clock_seconds
        if not least <= seconds <= most:
            raise InvalidInput(f"A clock gives from {least:,} to {most:,} seconds a move")
