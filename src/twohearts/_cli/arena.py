"""`twohearts arena`: a match between two bots, or a round robin."""

import contextlib
import functools
import json
import math
import secrets
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from twohearts._arena.match import DEFAULT_TIME_LIMIT, MatchPlan
from twohearts._cli.options import printable, rules_from, rules_option, set_option

_MOST_BOTS = 32
_MOST_DEALS = 10_000_000
_MOST_JOBS = 1024
_LONGEST_LIMIT = 86_400
# The value of a bare --games, which no typed count can be.
_AS_MANY_AS_DEALS = "as many as --deals"
_count = click.IntRange(1, _MOST_DEALS)


@click.command()
@click.argument("a")
@click.argument("b")
@click.argument("more", nargs=-1, metavar="[C]...")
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
@click.option(
    "--records",
    "records_folder",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    metavar="DIR",
    help="Also write a record of each seating of each deal, in this folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    a: str,
    b: str,
    more: tuple[str, ...],
    preset: str,
    assignments: tuple[str, ...],
    deals: int,
    games: str | None,
    seed: int | None,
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
    if math.isnan(time_limit):
        raise click.BadParameter("nan is not a number of seconds", param_hint="--time-limit")
    if jobs is not None and scheduler is not None:
        raise click.UsageError("--jobs is for this machine; with --scheduler every worker plays")
    match = MatchPlan(
        bots=bots,
        rules=rules_from(preset, assignments),
        rounds=deals if games in (None, _AS_MANY_AS_DEALS) else _games(games),
        seed=secrets.randbits(53) if seed is None else seed,  # 53 bits survive any JSON reader.
        whole_games=games is not None,
        time_limit=time_limit,
        recorded=records_folder is not None,
    )
    with _sigterm_as_ctrl_c() as stopped_by:
        data = _play(match, jobs, scheduler, records_folder)
    _show(match, data, as_json)
    if data["interrupted"]:
        click.echo("Interrupted: the result covers what was finished.", err=True)
        sys.exit(128 + stopped_by())


def _games(typed: Any) -> int:
    try:
        return int(_count.convert(typed, None, None))
    except click.BadParameter as error:
        raise click.BadParameter(error.message, param_hint="--games") from None


def _play(
    match: MatchPlan, jobs: int | None, scheduler: str | None, folder: Path | None
) -> dict[str, Any]:
    from twohearts._arena import cluster, records, report, running

    if scheduler is None:
        executor = functools.partial(running.this_machine, jobs=jobs or running.usable_cores())
    else:
        executor = functools.partial(cluster.dask_cluster, address=scheduler)
    try:
        if folder:
            records.prepare_folder(folder, match)
        with _progress_bar(match) as on_progress:
            return report.as_data(match, running.run_match(match, executor, on_progress, folder))
    except (cluster.ClusterError, records.RecordsError) as error:
        raise click.ClickException(str(error)) from error


def _show(match: MatchPlan, data: dict[str, Any], as_json: bool) -> None:
    from twohearts._arena import wording

    fault = data["fault"]
    never_began = fault and not data["deals"] and not fault["record"]
    if not never_began:
        click.echo(json.dumps(data) if as_json else printable(wording.as_text(match, data)))
    if fault:
        raise click.ClickException(
            printable("\n\n".join(filter(None, [fault["message"], fault["record"]])))
        )


@contextlib.contextmanager
def _sigterm_as_ctrl_c() -> Iterator[Callable[[], int]]:
    """A job that is stopped keeps its results too. Yields a way to ask which signal it was."""
    received = [signal.SIGINT]

    def interrupt(*_: object) -> None:
        received.append(signal.SIGTERM)
        raise KeyboardInterrupt

    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, interrupt))
        yield lambda: received[-1]


@contextlib.contextmanager
def _progress_bar(match: MatchPlan) -> Iterator[Callable[[int], None]]:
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
