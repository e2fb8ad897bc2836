"""The database itself, and the servers on it."""

from sqlalchemy import Column, Integer, Text

from twohearts._store.schema.parts import keyed_table, required

formats = keyed_table("alembic_version", Column("version_num", Text, primary_key=True))

server = keyed_table(
    "server",
    Column("key", Text, primary_key=True),
    Column("public_origin", Text),
    Column("vapid_key", Text),
    Column("members_link", Text),
)

# Which seats have a page open at which server. Only a cluster uses it.
presence = keyed_table(
    "presence",
    Column("game", Text, primary_key=True),
    Column("server", Integer, primary_key=True, autoincrement=False),
    required("seats", Text),
)
