"""Options that several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click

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


def rules_from(preset: str, assignments: Iterable[str]) -> Rules:
    try:
        return Rules.preset(preset, **read_settings(assignments))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--set") from error
