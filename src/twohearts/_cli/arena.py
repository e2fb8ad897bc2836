"""`twohearts arena`: a match between two bots."""

import contextlib
import functools
import json
import math
import secrets
import sys
from collections.abc import Callable, Iterator
from typing import Any

import click

from twohearts._arena.match import DEFAULT_TIME_LIMIT, Match
from twohearts._cli.options import rules_from, rules_option, set_option

_MOST_DEALS = 10_000_000
_MOST_JOBS = 1024
_LONGEST_LIMIT = 86_400
_INTERRUPTED_STATUS = 130
# The value of a bare --games, which no typed count can be.
_AS_MANY_AS_DEALS = "as many as --deals"
_count = click.IntRange(1, _MOST_DEALS)


@click.command()
@click.argument("a")
@click.argument("b")
@rules_option
@set_option
@click.option("--deals", type=_count, default=1000, show_default=True, help="How many deals.")
@click.option(
    "--games",
    is_flag=False,
    flag_value=_AS_MANY_AS_DEALS,
    metavar="[N]",
    help="Play N whole games from every seat instead; with no N, as many as --deals.",
)
@click.option("--seed", type=int, help="The same seed gives the same result.  [default: fresh]")
@click.option(
    "--jobs", type=click.IntRange(1, _MOST_JOBS), help="Cores to use.  [default: every core]"
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, _LONGEST_LIMIT, min_open=True),
    default=DEFAULT_TIME_LIMIT,
    show_default=True,
    metavar="SECONDS",
    help="How long a bot may take over one call.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    a: str,
    b: str,
    preset: str,
    assignments: tuple[str, ...],
    deals: int,
    games: str | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    time_limit: float,
    as_json: bool,
) -> None:
    """Play bot A against bot B, each deal from every seat.

    A bot is easy, medium, hard, expert, random, open-hand, or your own module:factory, which is
    called with seed=. With more than two players, B fills all the other seats.
    """
    if math.isnan(time_limit):
        raise click.BadParameter("nan is not a number of seconds", param_hint="--time-limit")
    if jobs is not None and scheduler is not None:
        raise click.UsageError("--jobs is for this machine; with --scheduler every worker plays")
    match = Match(
        bots=(a, b),
        rules=rules_from(preset, assignments),
        rounds=deals if games in (None, _AS_MANY_AS_DEALS) else _games(games),
        seed=secrets.randbits(53) if seed is None else seed,  # 53 bits survive any JSON reader.
        whole_games=games is not None,
        time_limit=time_limit,
    )
    _show(match, _play(match, jobs, scheduler), as_json)


def _games(typed: Any) -> int:
    try:
        return int(_count.convert(typed, None, None))
    except click.BadParameter as error:
        raise click.BadParameter(error.message, param_hint="--games") from None


def _play(match: Match, jobs: int | None, scheduler: str | None) -> dict[str, Any]:
    from twohearts._arena import cluster, report, running

    if scheduler is None:
        executor = functools.partial(running.this_machine, jobs=jobs or running.usable_cores())
    else:
        executor = functools.partial(cluster.dask_cluster, address=scheduler)
    try:
        with _progress_bar(match) as on_progress:
            return report.as_data(match, running.run_match(match, executor, on_progress))
    except cluster.ClusterError as error:
        raise click.ClickException(str(error)) from error


def _show(match: Match, data: dict[str, Any], as_json: bool) -> None:
    from twohearts._arena import report

    fault = data["fault"]
    never_began = fault and not data["deals"] and not fault["record"]
    if not never_began:
        click.echo(json.dumps(data) if as_json else _printable(report.as_text(match, data)))
    if fault:
        raise click.ClickException(
            _printable("\n\n".join(filter(None, [fault["message"], fault["record"]])))
        )
    if data["interrupted"]:
        click.echo("Interrupted: the result covers what was finished.", err=True)
        sys.exit(_INTERRUPTED_STATUS)


def _printable(text: str) -> str:
    """A bot's name or error may hold escape codes."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


@contextlib.contextmanager
def _progress_bar(match: Match) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as progress:
        task = progress.add_task("Games" if match.whole_games else "Deals", total=match.rounds)
        yield lambda done: progress.update(task, completed=done)
