"""What players bring to the owner's notice."""

from sqlalchemy import Column, Double, ForeignKey, Text

from twohearts._store.schema.parts import keyed_table, required

name_reports = keyed_table(
    "name_reports",
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "reporter", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    required("name", Text),  # As the reporter saw it.
    required("created", Double),
)
