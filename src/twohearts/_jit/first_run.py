"""Filling the disk cache from another process, while this one interprets.

There the compiler does not hold the GIL against a game, and its 150 MB are given back. It may
outlive this process by some seconds, so that even short programs end up with compiled kernels.
"""

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

from twohearts._jit.cache import Function, is_missing
from twohearts._jit.interpreting import interpreted

_IN_THE_COMPILER = "_TWOHEARTS_COMPILING"


class FirstRun:
    def __init__(self, module: str) -> None:
        """Run as a program, the module must call every kernel."""
        self._module = module
        self._forget()
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._forget)

    def without_waiting(self, kernel: Function) -> Function:
        """The kernel, or while it is being compiled the same function `interpreted`."""
        return interpreted(kernel) if _is_due(kernel) and self._compiler().is_alive() else kernel

    def wait_for(self, *kernels: Callable[..., Any]) -> None:
        """If one is missing, wait for the other process. What it fails at is compiled on use."""
        if any(map(_is_due, kernels)):
            self._compiler().join()

    def _forget(self) -> None:
        self._starting = threading.Lock()
        self._thread: threading.Thread | None = None

    def _compiler(self) -> threading.Thread:
        """A thread that lives as long as the other process, which is started only once."""
        with self._starting:
            if self._thread is None:
                self._thread = threading.Thread(target=self._compile, name="compile", daemon=True)
                self._thread.start()
            return self._thread

    def _compile(self) -> None:
        command, nowhere = [sys.executable, "-P", "-m", self._module], subprocess.DEVNULL
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), _IN_THE_COMPILER: "1"}
        with contextlib.suppress(OSError):
            subprocess.call(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=environment)


def _is_due(kernel: Callable[..., Any]) -> bool:
    return is_missing(kernel) and _IN_THE_COMPILER not in os.environ
