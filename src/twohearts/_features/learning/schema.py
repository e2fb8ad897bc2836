"""What players have done of the lessons and puzzles."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

from twohearts._store.schema.parts import game_key, keyed_table, player_key, required

finished_lessons = keyed_table(
    "finished_lessons",
    player_key(),
    Column("lesson", Text, primary_key=True),
    info={"worth_keeping": "finished lessons"},
)

# First attempts alone. A rating is worked out from them, and so is right after a merge too.
puzzle_attempts = keyed_table(
    "puzzle_attempts",
    player_key(),
    Column("puzzle", Text, primary_key=True),
    required("difficulty", Integer),
    required("card", Text),
    required("solved", Boolean),
    required("time", Double),
    info={"worth_keeping": "puzzle results"},
)

# Those that have been searched for a player's mistakes.
searched_hands = keyed_table(
    "searched_hands",
    player_key(),
    game_key(),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Index("searched_hands_by_game", "game"),
)

mistakes = keyed_table(
    "mistakes",
    player_key(),
    game_key(),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("play", Integer, primary_key=True, autoincrement=False),
    required("streak", Integer),
    Column("due", Double),
    Index("mistakes_by_game", "game"),
)
