"""`twohearts puzzles`."""

import contextlib
import itertools
import json
from pathlib import Path

import click

from twohearts._cli.options import (
    chosen_url,
    data_dir_option,
    database_option,
    explaining_store_errors,
)


@click.command()
@click.option("--count", type=click.IntRange(1, 10**9), help="At most this many.  [default: all]")
@click.option("--seed", type=int, help="The same puzzles as any other run with this seed.")
@click.option("--theme", help="Only this theme, such as empty-suit.")
@click.option("--json", "as_json", is_flag=True, help="Print them with their answers, as JSON.")
@data_dir_option
@database_option
def puzzles(
    *,
    count: int | None,
    seed: int | None,
    theme: str | None,
    as_json: bool,
    data_dir: Path | None,
    database_url: str | None,
) -> None:
    """Solve puzzles, one typed card each. Without a seed, your puzzle rating picks them."""
    from twohearts._learning.puzzles import shuffled, themes

    if theme not in (None, *themes()):
        raise click.BadParameter(f"choose from {', '.join(themes())}", param_hint="--theme")
    if as_json:
        listed = [
            {
                "hands": puzzle.deal.dealt,
                "plays": puzzle.cards[: puzzle.start],
                "answers": puzzle.answers,
                "theme": puzzle.theme,
                "id": puzzle.id,
                "difficulty": puzzle.difficulty,
                "line": puzzle.line,
            }
            for puzzle in shuffled(theme, seed)[:count]
        ]
        click.echo(json.dumps(listed))
        return

    from twohearts._features.storage import open_database
    from twohearts._terminal.puzzles import by_rating, play_puzzles
    from twohearts._terminal.screen import Screen

    url = chosen_url(database_url)
    with explaining_store_errors(), contextlib.closing(open_database(data_dir, url)) as database:
        chosen = by_rating(database, theme) if seed is None else shuffled(theme, seed)
        play_puzzles(Screen.standard(), database, itertools.islice(chosen, count))
