"""The child processes that bots run in, which are sent pickles and answer in kind."""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import traceback
from pathlib import Path
from typing import Any, BinaryIO, Final

EXIT_SECONDS: Final = 5.0
_FRAMES_SHOWN = 8

# We spread over cores by ourselves.
_DEFAULTS = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")}
# The order of a set must not depend on the shell, or on a Dask nanny's own choice of this.
_FIXED = {"PYTHONHASHSEED": "0"}
# Its input closes however we end. A sound bot then has a second in which to leave by itself.
_UNDERTAKER = "trap '' HUP; read _; sleep 1; kill -s KILL 0"


class Child:
    """A module's `main`, in a process group that does not outlive this process."""

    def __init__(self, module: str, folder: str | None = None) -> None:
        path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
        # Not multiprocessing: a Dask worker is a daemon, which may have no such children.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {module} as m; m.main()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env=_DEFAULTS | os.environ | _FIXED | {"PYTHONPATH": path},
            process_group=0,  # Ctrl-C is for the parent, which keeps the results.
        )
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self.requests, self.replies = self.process.stdin, self.process.stdout
        if sys.platform != "win32":
            # A shell and not a thread in the child, which a bot that holds the GIL would stop.
            self._undertaker = subprocess.Popen(
                _UNDERTAKER,
                shell=True,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=self.process.pid,
            )

    def send(self, message: object) -> None:
        # If the process has died, `receive` finds that out.
        with contextlib.suppress(OSError, ValueError):
            pickle.dump(message, self.requests)
            self.requests.flush()

    def receive(self) -> Any:
        """Raises `EOFError` if the process has died."""
        try:
            return pickle.load(self.replies)
        except (OSError, ValueError, pickle.UnpicklingError):
            raise EOFError from None

    def kill(self) -> None:
        if sys.platform == "win32":
            self.process.kill()
        elif self._undertaker.returncode is None:
            # The whole group, since a bot may have started an engine of its own.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._undertaker.communicate()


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


def describe(error: BaseException) -> str:
    """What a bot raised, and the places in its own code."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if Path(frame.filename).parent != Path(__file__).parent]
    places = [
        f'  File "{frame.filename}", line {frame.lineno} in {frame.name}'
        for frame in reversed(theirs[-_FRAMES_SHOWN:])
    ]
    return "\n".join([f"raised {traceback.format_exception_only(error)[-1].strip()}", *places])
