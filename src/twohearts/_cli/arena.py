"""`twohearts arena`: a match between two bots, or a round robin."""

from pathlib import Path
from typing import Any

import click

from twohearts._arena.match import MatchPlan
from twohearts._cli import matches
from twohearts._cli.options import rules_from, rules_option, set_option

_MOST_BOTS = 32
# The value of a bare --games, which no typed count can be.
_AS_MANY_AS_DEALS = "as many as --deals"


@click.command()
@click.argument("a")
@click.argument("b")
@click.argument("more", nargs=-1, metavar="[C]...")
@rules_option
@set_option
@click.option(
    "--deals", type=matches.ROUNDS, default=1000, show_default=True, help="How many deals."
)
@click.option(
    "--games",
    is_flag=False,
    flag_value=_AS_MANY_AS_DEALS,
    metavar="[N]",
    help="Play N whole games from every seat instead; with no N, as many as --deals.",
)
@matches.seed_option
@matches.jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@matches.time_limit_option
@click.option(
    "--records",
    "records_folder",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    metavar="DIR",
    help="Also write a record of each seating of each deal, in this folder.",
)
@matches.json_option
def arena(
    a: str,
    b: str,
    more: tuple[str, ...],
    preset: str,
    assignments: tuple[str, ...],
    deals: int,
    games: str | None,
    seed: int,
    jobs: int | None,
    scheduler: str | None,
    time_limit: float,
    records_folder: Path | None,
    as_json: bool,
) -> None:
    """Play bot A against bot B, each deal from every seat. More bots play a round robin.

    A bot is a level such as expert, random, open-hand, or your own module:factory, which is called
    with seed= and any arguments: 'mybot:load(path=model.zip)'. With more than two players, B fills
    all the other seats.
    """
    if len(bots := (a, b, *more)) > _MOST_BOTS:
        raise click.UsageError(f"a round robin has at most {_MOST_BOTS} bots, not {len(bots)}")
    if jobs is not None and scheduler is not None:
        raise click.UsageError("--jobs is for this machine; with --scheduler every worker plays")
    match = MatchPlan(
        bots=bots,
        rules=rules_from(preset, assignments),
        rounds=deals if games in (None, _AS_MANY_AS_DEALS) else _games(games),
        seed=seed,
        whole_games=games is not None,
        time_limit=time_limit,
        recorded=records_folder is not None,
    )
    matches.play_and_show(
        match, as_json=as_json, jobs=jobs, scheduler=scheduler, records_folder=records_folder
    )


def _games(typed: Any) -> int:
    try:
        return int(matches.ROUNDS.convert(typed, None, None))
    except click.BadParameter as error:
        raise click.BadParameter(error.message, param_hint="--games") from None
