"""Evenings, their entrants and their tables."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

from twohearts._features.contests.schema import result_column
from twohearts._store.schema.parts import (
    keyed_table,
    required,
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
    info={"worth_keeping": "evenings"},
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
    result_column(),
    required("first", Integer),
    required("second", Integer),
)
