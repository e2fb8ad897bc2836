"""Deals that several tables play: the daily deal, and the rounds of an evening."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Text

from twohearts._store.schema.parts import keyed_table, required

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
    Column("forfeited_by", Integer),
)

daily_attempts = keyed_table(
    "daily_attempts",
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Text, primary_key=True, index=True),
    Column("game", Text, ForeignKey("contest_results.game", ondelete="CASCADE"), nullable=False),
)

# Who has chosen to appear in the daily standings.
daily_listed = keyed_table(
    "daily_listed",
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
)
