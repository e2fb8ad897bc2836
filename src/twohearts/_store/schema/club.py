"""Ratings, those who wait for an opponent, and those who would rather not meet."""

from sqlalchemy import Column, Double, Integer, Text

from twohearts._store.schema.parts import keyed_table, player_column, player_key, required

# A merge moves these two to the id that the person then goes by.
ratings = keyed_table(
    "ratings",
    player_key(),
    Column("pool", Text, primary_key=True),
    Column("key", Text, nullable=False, unique=True),  # What a page calls it by.
    required("mu", Double),
    required("sigma", Double),
    required("games", Integer),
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

blocks = keyed_table(
    "blocks",
    Column("key", Text, primary_key=True),
    player_column(),
    player_column("blocked"),
    required("created", Double),
)

# Each server renews its own rows every second, so those of one that has died soon expire.
seekers = keyed_table(
    "seekers",
    Column("server", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    required("since", Double),
    required("expires", Double),
)

# How often a player has lately let a game be called off, by never making a first move.
no_shows = keyed_table(
    "no_shows",
    player_key(),
    required("count", Integer),
    required("latest", Double),
)
