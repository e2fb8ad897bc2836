"""The child processes that bots run in, which are sent pickles and answer in kind."""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path
from typing import BinaryIO, Final

EXIT_SECONDS: Final = 5.0

Process = subprocess.Popen[bytes]

# We spread over cores by ourselves, and the order of a set must not depend on the process.
_DEFAULTS = {"PYTHONHASHSEED": "0"} | {
    f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")
}


def start(module: str, folder: str | None = None) -> Process:
    """Runs the module's `main`."""
    path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    # Not multiprocessing: a Dask worker is a daemon, which may have no such children.
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {module} as m; m.main()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=folder,
        env=_DEFAULTS | os.environ | {"PYTHONPATH": path},
        process_group=0,  # Ctrl-C is for the parent, which keeps the results.
    )


def send(process: Process, message: object) -> None:
    assert process.stdin is not None
    # If the process has died, reading its reply finds that out.
    with contextlib.suppress(OSError, ValueError):
        pickle.dump(message, process.stdin)
        process.stdin.flush()


def kill(process: Process) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        # The whole group, since a bot may have started an engine of its own.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def private_streams() -> tuple[BinaryIO, BinaryIO]:
    """In the child, take standard input and output. What a bot prints goes to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        # The parent learns of this process's death from the pipe closing, so no fork may hold it.
        pipe = replies.fileno()
        os.register_at_fork(after_in_child=lambda: os.dup2(nothing, pipe))
    return requests, replies
