"""What players bring to the owner's notice."""

from sqlalchemy import Double, Text

from twohearts._store.schema.parts import keyed_table, player_key, required

name_reports = keyed_table(
    "name_reports",
    player_key(),
    player_key("reporter", index=True),
    required("name", Text),  # As the reporter saw it.
    required("created", Double),
)
