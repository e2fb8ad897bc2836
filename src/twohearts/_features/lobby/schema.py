"""Those who wait for an opponent, those who did not come, and those who would rather not meet."""

from sqlalchemy import Column, Double, Integer, Text

from twohearts._store.schema.parts import keyed_table, player_column, player_key, required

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
