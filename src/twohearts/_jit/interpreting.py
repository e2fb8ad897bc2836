"""Running a kernel as plain Python while another thread compiles it for the first time.

Nearly all the work of a move is the solver's, which is a small part of the code. So that is
compiled first, and the rest can be interpreted around it, to the same result.
"""

import contextlib
import functools
import os
import sys
import threading
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any, cast

from twohearts._jit.cache import Function
from twohearts._jit.compiling import Kernel


class _FirstCompile:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.core = threading.Lock()
        self.thread: threading.Thread | None = None


_first = _FirstCompile()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_first.reset)


@contextlib.contextmanager
def compiling_after(core: Callable[..., object], *arguments: object) -> Iterator[None]:
    """Call this `core_kernel`. If it was not on disk, other threads interpret during the block."""
    with _first.core:
        core(*arguments)
        if cast(Kernel, core).stats.cache_misses:
            _first.thread = threading.current_thread()
    try:
        yield
    finally:
        _first.thread = None


def without_waiting(kernel: Function) -> Function:
    """The kernel, or while it is being compiled the same function `interpreted`."""
    if cast(Kernel, kernel).overloads:
        return kernel
    with _first.core:
        return (
            kernel if _first.thread in (None, threading.current_thread()) else interpreted(kernel)
        )


def interpreted(kernel: Function) -> Function:
    """It calls no compiled code but a `core_kernel`."""
    return cast(Function, _plain_names(kernel.__module__)[kernel.__name__])


@functools.cache
def _plain_names(module: str) -> dict[str, Any]:
    names = dict(vars(sys.modules[module]))
    for name, value in names.items():
        if isinstance(value, Kernel) and value.targetoptions["nogil"]:
            scope = names if value.__module__ == module else _plain_names(value.__module__)
            names[name] = FunctionType(value.py_func.__code__, scope)
    return names
