"""Deals that several tables play, and how each table did."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Text

from twohearts._store.schema.parts import keyed_table, required


def result_column() -> Column[str]:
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
