"""Options that several commands share."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from click.core import ParameterSource

from twohearts._game.rules import PRESETS, Rules, read_settings

rules_option = click.option(
    "--rules",
    "preset",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="two-player",
    show_default=True,
    help="The preset to play.",
)
set_option = click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change one setting, such as target=50. Can be repeated.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="TWOHEARTS_DATA_DIR",
    help="Where games are saved.  [default: your user data folder]",
)
database_option = click.option(
    "--database",
    "database_url",
    metavar="URL",
    envvar="TWOHEARTS_DATABASE",
    help="Keep the games in PostgreSQL: postgresql://USER@HOST/NAME.  [env: TWOHEARTS_DATABASE]",
)


def chosen_url(database_url: str | None) -> str | None:
    """The URL, unless a --data-dir on the command line overrules the environment's."""
    source = click.get_current_context().get_parameter_source
    if source("data_dir") != ParameterSource.COMMANDLINE:
        return database_url
    if source("database_url") == ParameterSource.COMMANDLINE:
        raise click.UsageError("Give --data-dir or --database, not both.")
    return None


@contextlib.contextmanager
def explaining_store_errors() -> Iterator[None]:
    from twohearts._store import StoreError

    try:
        yield
    except StoreError as error:
        raise click.ClickException(str(error)) from None


def printable(text: str) -> str:
    """A bot's name or error may hold escape codes."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def rules_from(preset: str, assignments: Iterable[str]) -> Rules:
    try:
        return Rules.preset(preset, **read_settings(assignments))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--set") from error
