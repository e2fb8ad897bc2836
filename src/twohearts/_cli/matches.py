"""What `arena` and `exploit` share: their options, and running a match to its printed result."""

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
from typing import Any, Final

import click

from twohearts._arena.match import DEFAULT_TIME_LIMIT, MatchPlan
from twohearts._cli.options import printable

ROUNDS: Final = click.IntRange(1, 10_000_000)
_MOST_JOBS = 1024
_LONGEST_LIMIT = 86_400


def _given_or_fresh(_context: click.Context, _option: click.Parameter, seed: int | None) -> int:
    return secrets.randbits(53) if seed is None else seed  # 53 bits survive any JSON reader.


def _not_nan(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds")
    return seconds


seed_option = click.option(
    "--seed",
    type=int,
    callback=_given_or_fresh,
    help="The same seed gives the same result.  [default: fresh]",
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, _MOST_JOBS), help="Cores to use.  [default: every core]"
)
time_limit_option = click.option(
    "--time-limit",
    type=click.FloatRange(0, _LONGEST_LIMIT, min_open=True),
    callback=_not_nan,
    default=DEFAULT_TIME_LIMIT,
    show_default=True,
    metavar="SECONDS",
    help="How long a bot may take over one call.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def play_and_show(
    match: MatchPlan,
    *,
    as_json: bool,
    jobs: int | None,
    scheduler: str | None = None,
    records_folder: Path | None = None,
) -> None:
    from twohearts._arena import wording

    with _sigterm_as_ctrl_c() as stopped_by:
        data = _play(match, jobs, scheduler, records_folder)
    fault = data["fault"]
    never_began = fault and not data["hands"] and not fault["record"]
    if not never_began:
        as_text = wording.as_text if match.questions is None else wording.exploit_text
        click.echo(json.dumps(data) if as_json else printable(as_text(match, data)))
    if fault:
        raise click.ClickException(
            printable("\n\n".join(filter(None, [fault["message"], fault["record"]])))
        )
    if data["interrupted"]:
        click.echo("Interrupted: the result covers what was finished.", err=True)
        sys.exit(128 + stopped_by())


def _play(
    match: MatchPlan, jobs: int | None, scheduler: str | None, folder: Path | None
) -> dict[str, Any]:
    from twohearts._arena import cluster, records, report, running

    as_data = report.as_data if match.questions is None else report.exploit_data
    if scheduler is None:
        executor = functools.partial(running.this_machine, jobs=jobs or running.usable_cores())
    else:
        executor = functools.partial(cluster.dask_cluster, address=scheduler)
    try:
        if folder:
            records.prepare_folder(folder, match)
        with _progress_bar(match) as on_progress:
            return as_data(match, running.run_match(match, executor, on_progress, folder))
    except (cluster.ClusterError, records.RecordsError) as error:
        raise click.ClickException(str(error)) from error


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
