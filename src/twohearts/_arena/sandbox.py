"""Playing rounds in worker processes, so that a bot's hang or crash costs only its own round.

This guards against accidents, not against malice: a bot has all the rights of its user.
"""

import contextlib
import pickle
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from twohearts._arena import processes, worker
from twohearts._arena.match import MatchPlan, Round
from twohearts._arena.referee import Call

_STACK_LINES_SHOWN = 8


class Job(NamedTuple):
    """One run of a match."""

    token: str
    match: MatchPlan
    folder: str
    """Where the command was given, and so where its bots are looked for."""


class Fault(NamedTuple):
    problem: str
    call: Call | None
    """None if no bot is to blame."""


class Chunk(NamedTuple):
    """Consecutive rounds. They stop short at a fault."""

    rounds: list[Round]
    fault: Fault | None
    seconds: float


class _Sandbox:
    def __init__(self, job: Job) -> None:
        self._match = job.match
        self._scratch = tempfile.TemporaryDirectory(prefix="arena-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        folder = job.folder if Path(job.folder).is_dir() else None
        self._child = processes.Child(worker.__name__, folder)
        self._busy = False
        self._child.send((job.match, self._folder))

    def play(self, indices: range) -> Chunk:
        started, rounds = time.monotonic(), []
        self._busy = True
        self._child.send(indices)
        try:
            while isinstance(reply := self._child.receive(), Round):
                rounds.append(reply)
        except EOFError:
            reply = self._cause_of_death()
        self._busy = False
        fault = None if reply is None else Fault(reply, self._last_call())
        return Chunk(rounds, fault, time.monotonic() - started)

    def hang_up(self) -> None:
        """An idle worker then leaves by itself."""
        with contextlib.suppress(OSError):
            self._child.requests.close()

    def close(self) -> None:
        self.hang_up()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.process.wait(0 if self._busy else processes.EXIT_SECONDS)
        self._child.kill()
        self._child.process.wait()
        self._child.replies.close()
        self._scratch.cleanup()

    def _cause_of_death(self) -> str:
        try:
            status = self._child.process.wait(processes.EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its connection to the arena"
        stack = self._read(worker.STACK_FILE).decode(errors="replace")
        if stack.startswith("Timeout"):
            cause = f"gave no answer within the time limit of {self._match.time_limit:g} s"
        elif status < 0:
            cause = f"ended its process: {signal.strsignal(-status)} (signal {-status})"
        else:
            cause = f"ended its process with status {status}"
        ours = (str(Path(__file__).parent), '"<')
        places = [
            line
            for line in stack.splitlines()
            if line.startswith("  File") and not any(mark in line for mark in ours)
        ]
        return "\n".join([cause, *places[:_STACK_LINES_SHOWN]])

    def _last_call(self) -> Call | None:
        try:
            return Call(*pickle.loads(self._read(worker.CALL_FILE)))
        except (EOFError, pickle.UnpicklingError):
            return None

    def _read(self, name: str) -> bytes:
        try:
            return (self._folder / name).read_bytes()
        except OSError:
            return b""


# Starting a process and its kernels takes seconds, so each thread keeps one for a whole job.
_sandboxes: dict[tuple[str, int], _Sandbox] = {}
_released: set[str] = set()
_lock = threading.Lock()


def play_chunk(job: Job, indices: range) -> Chunk:
    """Play some rounds. Threads here and on a cluster's workers call this alike."""
    key = job.token, threading.get_ident()
    with _lock:
        if job.token in _released:
            return Chunk([], Fault("the match is over", None), 0.0)
        if key not in _sandboxes:
            _sandboxes[key] = _Sandbox(job)
        sandbox = _sandboxes[key]
    chunk = sandbox.play(indices)
    if chunk.fault:
        # A cluster may yet send this thread earlier rounds, which must not inherit the fault.
        with _lock:
            if _sandboxes.pop(key, None):
                sandbox.close()
    return chunk


def release(token: str) -> None:
    """End this process's workers for a job, busy or not."""
    with _lock:
        _released.add(token)
        sandboxes = [_sandboxes.pop(key) for key in list(_sandboxes) if key[0] == token]
    for sandbox in sandboxes:
        sandbox.hang_up()
    for sandbox in sandboxes:
        sandbox.close()
