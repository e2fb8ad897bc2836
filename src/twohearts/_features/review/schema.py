"""The coach's grades, and the links that share a review."""

from sqlalchemy import Column, Integer, Text

from twohearts._store.schema.parts import (
    game_key,
    keyed_table,
    player_column,
    required,
)

grades = keyed_table(
    "grades",
    game_key(),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    required("version", Text),
    required("seats", Text),
)


review_links = keyed_table(
    "review_links",
    game_key(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("code", Text, nullable=False, unique=True),
    player_column(),
)
