"""Deals that several tables play: the daily deal, and the rounds of an evening."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

from twohearts._store.schema.parts import keyed_table, player_key, required


def _result() -> Column[str]:
    reference = ForeignKey("contest_results.game", ondelete="CASCADE")
    return Column("game", Text, reference, nullable=False, index=True)


contests = keyed_table(
    "contests",
    Column("id", Text, primary_key=True),
    required("seed", Text),
    required("hands", Integer),
    Column("opens", Double),  # When its games are unsealed, once that is known.
    Column("par", Text),
)

# These outlast their games, so that deleting one loses no result.
contest_results = keyed_table(
    "contest_results",
    Column("game", Text, primary_key=True),
    Column("contest", Text, ForeignKey("contests.id"), nullable=False, index=True),
    required("begun", Double),
    required("scores", Text),
    required("plays", Text),
    Column("ended", Double),
    Column("forfeited", Text, nullable=False, server_default="[]"),
)

daily_attempts = keyed_table(
    "daily_attempts",
    player_key(),
    Column("day", Text, primary_key=True, index=True),
    _result(),
)

# Who has chosen to appear in the daily standings.
daily_listed = keyed_table(
    "daily_listed",
    player_key(),
)

evenings = keyed_table(
    "evenings",
    Column("id", Text, primary_key=True),  # Secret: it is the link.
    Column("organiser", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    required("title", Text),
    required("rounds", Integer),
    required("hands", Integer),
    required("clock", Integer),
    required("break_seconds", Integer),
    required("level", Text),
    required("created", Double),
    Column("phase", Text, nullable=False, index=True),
    required("round", Integer),  # The latest that has begun.
    Column("break_ends", Double),
    # It rises with each change to the evening or its results, so that a copy can be checked.
    Column("revision", Integer, nullable=False, server_default=text("0")),
)

entrants = keyed_table(
    "entrants",
    Column("evening", Text, ForeignKey("evenings.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    required("status", Text),
    required("since_round", Integer),  # When the status was set. A later forfeit overrides it.
    Column("name", Text),  # The one that they entered under. None once they are erased.
)

evening_tables = keyed_table(
    "evening_tables",
    Column("evening", Text, ForeignKey("evenings.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    _result(),
    required("first", Integer),
    required("second", Integer),
)
