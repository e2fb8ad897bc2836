"""Running a kernel as plain Python, while it is being compiled for the first time.

Nearly all the work of a move is the solver's, which is a small part of the code and quick to
compile. The rest can be interpreted around it, to the same result.
"""

import functools
import sys
from types import FunctionType
from typing import Any, cast

from twohearts._jit.cache import Function
from twohearts._jit.compiling import Kernel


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
