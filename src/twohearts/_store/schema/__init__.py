"""The tables, the same on SQLite and PostgreSQL. A change needs a new format and a migration."""

from typing import Final

from twohearts._store.schema import clocks, club
from twohearts._store.schema.contests import (
    contest_results,
    contests,
    daily_attempts,
    daily_listed,
    entrants,
    evening_tables,
    evenings,
)
from twohearts._store.schema.identity import (
    device_links,
    guesses,
    players,
    push_subscriptions,
    recovery_codes,
    sessions,
    waiting_notifications,
)
from twohearts._store.schema.learning import (
    finished_lessons,
    mistakes,
    puzzle_attempts,
    searched_hands,
)
from twohearts._store.schema.moderation import name_reports
from twohearts._store.schema.parts import metadata
from twohearts._store.schema.play import (
    former_seats,
    games,
    grades,
    logs,
    pads,
    results,
    review_links,
    seats,
)
from twohearts._store.schema.servers import formats, presence, server

__all__ = [
    "FORMAT_VERSION",
    "clocks",
    "club",
    "contest_results",
    "contests",
    "daily_attempts",
    "daily_listed",
    "device_links",
    "entrants",
    "evening_tables",
    "evenings",
    "finished_lessons",
    "formats",
    "former_seats",
    "games",
    "grades",
    "guesses",
    "logs",
    "metadata",
    "mistakes",
    "name_reports",
    "pads",
    "players",
    "presence",
    "push_subscriptions",
    "puzzle_attempts",
    "recovery_codes",
    "results",
    "review_links",
    "searched_hands",
    "seats",
    "server",
    "sessions",
    "waiting_notifications",
]

FORMAT_VERSION: Final = 3
