"""Ratings, and how each game changed them."""

from sqlalchemy import Column, Double, Integer, Text

from twohearts._store.schema.parts import (
    keyed_table,
    player_column,
    player_key,
    required,
)

# A merge moves these two to the id that the person then goes by.
ratings = keyed_table(
    "ratings",
    player_key(),
    Column("pool", Text, primary_key=True),
    Column("key", Text, nullable=False, unique=True),  # What a page calls it by.
    required("mu", Double),
    required("sigma", Double),
    required("games", Integer),
    info={"worth_keeping": "ratings"},
)


rating_changes = keyed_table(
    "rating_changes",
    Column("game", Text, primary_key=True),  # It stays when the game is deleted.
    Column("seat", Integer, primary_key=True, autoincrement=False),
    player_column(),
    required("pool", Text),
    required("time", Double),
    required("mu_before", Double),
    required("mu", Double),
)
