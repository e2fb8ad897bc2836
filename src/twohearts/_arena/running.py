"""Handing out a match's rounds and collecting them in order."""

import contextlib
import os
import uuid
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from twohearts._arena import records
from twohearts._arena.match import MatchPlan, Sums
from twohearts._arena.sandbox import Chunk, Fault, Job, play_chunk, release

# Long enough to hide the cost of a task, and short enough that Ctrl-C loses little.
_CHUNK_SECONDS = 0.25
_QUEUED_PER_WORKER = 4


class Executor(NamedTuple):
    """Somewhere to play."""

    start: Callable[[range], Callable[[], Chunk]]
    """Starts on some rounds, and returns a function that waits for them."""
    workers: Callable[[], int]


@dataclass
class MatchResult:
    """The rounds from the first on, and why they stop short if they do."""

    rounds: list[tuple[Sums, ...]] = field(default_factory=list)
    depths: list[int] = field(default_factory=list)
    fault: Fault | None = None
    interrupted: bool = False


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextlib.contextmanager
def this_machine(job: Job, jobs: int) -> Iterator[Executor]:
    pool = ThreadPoolExecutor(jobs)

    def start(indices: range) -> Callable[[], Chunk]:
        future = pool.submit(play_chunk, job, indices)

        def wait() -> Chunk:
            # On Windows, Ctrl-C does not end a wait that has no timeout.
            while True:
                with contextlib.suppress(TimeoutError):
                    return future.result(_CHUNK_SECONDS)

        return wait

    try:
        yield Executor(start, lambda: jobs)
    finally:
        release(job.token)
        pool.shutdown(cancel_futures=True)


def run_match(
    match: MatchPlan,
    open_executor: Callable[[Job], AbstractContextManager[Executor]],
    on_progress: Callable[[int], None],
    records_folder: Path | None = None,
) -> MatchResult:
    """Play a match to its end, its first fault, or Ctrl-C."""
    result = MatchResult()
    try:
        with open_executor(Job(uuid.uuid4().hex, match, str(Path.cwd()))) as executor:
            for chunk in _chunks(match.rounds, executor):
                for played in chunk.rounds:
                    if records_folder:
                        records.write_round(records_folder, played.records)
                    result.rounds.append(played.sums)
                    result.depths += played.depths
                result.fault = chunk.fault
                on_progress(len(result.rounds))
                if chunk.fault:
                    break
    except records.RecordsError as error:
        result.fault = Fault(str(error), None)
    except KeyboardInterrupt:
        result.interrupted = len(result.rounds) < match.rounds
    return result


def _chunks(rounds: int, executor: Executor) -> Iterator[Chunk]:
    """In order, so that even a match cut short by a fault is the same on any number of cores."""
    waiting: deque[Callable[[], Chunk]] = deque()
    started, size = 0, 1
    while started < rounds or waiting:
        room = executor.workers() * _QUEUED_PER_WORKER
        while started < rounds and len(waiting) < room:
            count = max(1, min(size, (rounds - started) // room))
            waiting.append(executor.start(range(started, started + count)))
            started += count
        chunk = waiting.popleft()()
        yield chunk
        too_quick = chunk.seconds * size < _CHUNK_SECONDS * len(chunk.rounds)
        size = size * 2 if too_quick else max(1, size // 2)
