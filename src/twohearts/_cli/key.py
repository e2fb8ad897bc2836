"""`twohearts key`: the owner's key."""

import contextlib
from pathlib import Path

import click

from twohearts._cli.options import (
    chosen_url,
    data_dir_option,
    database_option,
    explaining_store_errors,
)


@click.command()
@click.option(
    "--change", is_flag=True, help="Make a new key, and sign all the owner's devices out."
)
@data_dir_option
@database_option
def key(*, change: bool, data_dir: Path | None, database_url: str | None) -> None:
    """Print the owner's key. Servers may be running."""
    from twohearts._features.storage import database_file, open_database
    from twohearts._store.identity import admission, players

    url = chosen_url(database_url)
    if url is None and not (path := database_file(data_dir)).exists():
        raise click.ClickException(f"There is no database at {path}. Give the server's --data-dir.")
    with explaining_store_errors(), contextlib.closing(open_database(data_dir, url)) as database:
        click.echo(database.write(admission.change_key if change else players.owner_key))
    if change:
        click.echo("The old key has stopped working, at every server.", err=True)
    click.echo(
        "To be the owner, open the server's address with /#key= and this after it.", err=True
    )
