"""Attempts at the daily deal."""

from sqlalchemy import Column, Text

from twohearts._features.contests.schema import result_column
from twohearts._store.schema.parts import (
    keyed_table,
    player_key,
)

daily_attempts = keyed_table(
    "daily_attempts",
    player_key(),
    Column("day", Text, primary_key=True, index=True),
    result_column(),
    info={"worth_keeping": "daily results"},
)


# Who has chosen to appear in the daily standings.
daily_listed = keyed_table(
    "daily_listed",
    player_key(),
)
