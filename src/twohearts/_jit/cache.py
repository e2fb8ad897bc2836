"""Compiling kernels, with a disk cache that notices changes in the files that they call."""

import contextlib
import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.dispatcher import Dispatcher

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent


def kernel(function: Function) -> Function:
    """Compile a function on first use. It releases the GIL, and is kept on disk."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    # Numba raises RuntimeError when no folder is writable; then each process compiles for itself.
    with contextlib.suppress(RuntimeError):
        compiled._cache = _SourceKeyedCache(function)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """A small function that is compiled into each kernel that calls it."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy", forceinline=True)(function))


class _SourceKeyedCache(FunctionCache):  # type: ignore[misc]
    """Numba's own cache looks at the kernel's file alone, and fails on a damaged entry."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        imported = [item for item in function.__globals__.values() if isinstance(item, Dispatcher)]
        sources = [function, *(item.py_func for item in imported)]
        folders = {Path(source.__code__.co_filename).parent for source in sources}
        folders.add(_PACKAGE / "_jit")
        self._cache_file._source_stamp = tuple(map(_digest, sorted(folders)))

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # noqa: BLE001 - unpickling a damaged file can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(sig, data)


@functools.cache
def _digest(folder: Path) -> bytes:
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(sources).digest()
