"""The tables, the same on SQLite and PostgreSQL. A change needs a new format and a migration."""

from typing import Any, Final

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

FORMAT_VERSION: Final = 2

metadata = MetaData()


def _required(name: str, kind: type[Any]) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _game_key() -> Column[str]:
    return Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _table(name: str, *parts: Any) -> Table:
    return Table(name, metadata, *parts, sqlite_with_rowid=False)


formats = _table("alembic_version", Column("version_num", Text, primary_key=True))

server = _table(
    "server",
    Column("key", Text, primary_key=True),
    Column("public_origin", Text),
    Column("vapid_key", Text),
)

players = _table(
    "players",
    Column("id", Text, primary_key=True),
    _required("created", Double),
    Column("preferences", Text),
    Column("merged_into", Text, index=True),  # Never a player who was merged in turn.
)

sessions = _table(
    "sessions",
    Column("id", Text, primary_key=True),  # The hash of a cookie.
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    _required("created", Double),
    Column("seen", Double),
    Column("label", Text),
    Column("way", Text),
    # For a browser's earlier player: see sessions.py.
    Column("held_by", Text, index=True),
    Column("shown", Boolean),
    Column("merge_asked", Double),
)

device_links = _table(
    "device_links",
    Column("id", Text, primary_key=True),  # The hash of its secret.
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    _required("way", Text),
    _required("expires", Double),
)

recovery_codes = _table(
    "recovery_codes",
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("half", Text, nullable=False, unique=True),
    _required("whole", Text),
    _required("created", Double),
)

guesses = _table(
    "guesses",
    Column("address", Text, primary_key=True),
    Column("half", Text, primary_key=True),  # Empty for guesses that found no code.
    _required("tries", Integer),
    Column("since", Double, nullable=False, index=True),
)

push_subscriptions = _table(
    "push_subscriptions",
    Column("session", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, unique=True),
    _required("p256dh", Text),
    _required("auth", Text),
    _required("not_before", Double),
    _required("created", Double),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _required("origin", Text),
    _required("seating", Text),
    _required("tempo", Text),
    _required("allows_help", Boolean),
    _required("rules", Text),
    _required("bot_seed", Text),  # Text, since a seed may not fit an integer column.
    Column("deal_seed", Text),
    Column("invitation", Text, unique=True),
    _required("first_number", Text),
    _required("opening_totals", Text),
    _required("created", Double),
    # The rest, with `seats` and `results`, sums up the log: see summaries.py.
    _required("hands", Integer),
    _required("totals", Text),
    _required("helped", Boolean),
    Column("ending", Text),
    Column("winner", Integer),
    Column("conceded_by", Integer),
)

# A row has the events that were saved together, and `seq` is the first one's number. Every writer
# starts from the end of some row, so two that race claim the same key.
logs = _table(
    "logs",
    _game_key(),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    _required("events", Text),
)

seats = _table(
    "seats",
    _game_key(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    _required("name", Text),
    Column("level", Text),
    Column("player", Text),
    _required("listed", Boolean),  # Whether this row puts the game in its player's history.
    _required("status", Text),
    _required("awaited", Boolean),
    # Whether a computer plays the seat at a table of invited people, who need not be there.
    Column("unattended", Boolean, nullable=False, server_default=text("false")),
    _required("resigned", Boolean),
    _required("stand_in_moves", Integer),
    # Counted for partners, so only at a table of invited people.
    Column("moons", Integer, nullable=False, server_default=text("0")),
    Column("queens", Integer, nullable=False, server_default=text("0")),
    Column("unread", Integer, nullable=False, server_default=text("0")),
    _required("updated", Double),
    Index(
        "seats_by_player",
        "player",
        "status",
        "updated",
        sqlite_where=text("listed = 1"),
        postgresql_where=text("listed"),
    ),
    Index(
        "computers_to_move",
        "game",
        sqlite_where=text("awaited = 1 AND unattended = 1"),
        postgresql_where=text("awaited AND unattended"),
    ),
)

results = _table(
    "results",
    Column("player", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    _required("games", Integer),
    _required("wins", Integer),
    _required("helped_wins", Integer),
)

grades = _table(
    "grades",
    _game_key(),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    _required("version", Text),
    _required("seats", Text),
)

review_links = _table(
    "review_links",
    _game_key(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("code", Text, nullable=False, unique=True),
    Column(
        "player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
)

pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    _required("player", Text),
    _required("version", Integer),
    _required("rules", Text),
    _required("names", Text),
    _required("hands", Text),
    _required("updated", Double),
    Index("pads_by_player", "player", "updated"),
)

# Which seats have a page open at which server. Only a cluster uses it.
presence = _table(
    "presence",
    Column("game", Text, primary_key=True),
    Column("server", Integer, primary_key=True, autoincrement=False),
    _required("seats", Text),
)
