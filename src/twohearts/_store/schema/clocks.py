"""The clocks that are running, and the record of when a server was up to be played at."""

from sqlalchemy import Column, Double, Text

from twohearts._store.schema.parts import game_key, keyed_table, required

# It sums up the log: see `Countdown`.
clocks = keyed_table(
    "clocks",
    game_key(),
    Column("since", Double, nullable=False, index=True),
    Column("alarm", Double, nullable=False, index=True),
)

# Each server's, while any clock runs.
heartbeats = keyed_table(
    "heartbeats",
    Column("server", Text, primary_key=True),
    required("latest", Double),
    required("overdue", Double),  # Without another by then, the server is taken for dead.
)

outages = keyed_table(
    "outages",
    Column("began", Double, primary_key=True),
    Column("ended", Double, primary_key=True),
)
