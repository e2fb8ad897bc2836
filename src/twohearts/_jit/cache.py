"""Compiling kernels, with a disk cache that gives back only what today's source compiles to.

Numba's own cache looks at the kernel's file alone, runs damaged machine code, and stamps its index
before it writes the code. So its files are replaced by ours, through private fields of Numba's.
"""

import contextlib
import hashlib
import os
import pickle
import sys
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite
import numba
from numba.core import serialize
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock

from twohearts._jit.compiling import Kernel
from twohearts._jit.sources import source_digest

Function = TypeVar("Function", bound=Callable[..., Any])

_COMPILER = f"{numba.__version__} {llvmlite.__version__}".encode()
_DIGEST_BYTES = hashlib.sha256().digest_size

if sys.platform != "win32":
    # A child forked in the middle of a compile would wait for a thread that it does not have.
    os.register_at_fork(
        before=global_compiler_lock.acquire,
        after_in_parent=global_compiler_lock.release,
        after_in_child=global_compiler_lock.release,
    )


def kernel(function: Function) -> Function:
    """Compile a function on first use. It releases the GIL, and is kept on disk."""
    return cast(Function, _kept_on_disk(Kernel(function)))


def core_kernel(function: Function) -> Function:
    """A kernel for interpreted ones to call. It holds the GIL, which can take 5 ms to get back."""
    return cast(Function, _kept_on_disk(Kernel(function, nogil=False)))


def inline(function: Function) -> Function:
    """A small function that is compiled into each kernel that calls it."""
    return cast(Function, Kernel(function, inline=True))


def is_missing(function: Callable[..., Any]) -> bool:
    """Whether a kernel has yet to be compiled, and could then be kept on disk."""
    compiled = cast(Kernel, function)
    if compiled.overloads or not isinstance(compiled._cache, _CheckedCache):
        return False
    return not compiled._cache._cache_file.has_code()


def _kept_on_disk(compiled: Kernel) -> Kernel:
    # With no writable folder or no source to read, each process compiles for itself.
    with contextlib.suppress(RuntimeError, OSError):
        compiled._cache = _CheckedCache(compiled.py_func)
    return compiled


class _CheckedCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        file = Path(function.__code__.co_filename)
        # Imports are followed only into this package, so a script counts with those beside it.
        beside = () if function.__module__.startswith("twohearts.") else file.parent.glob("*.py")
        stem = Path(self.cache_path, self._impl.filename_base)
        self._cache_file = _KernelFiles(stem, source_digest([file, *beside]))

    def save_overload(self, sig: object, data: object) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(sig, data)


class _KernelFiles:
    """A file for each signature: a digest of the sources, the compiler and the code, then the code.

    One rename puts both in place, so a failed write leaves nothing that passes for new.
    """

    def __init__(self, stem: Path, sources: bytes) -> None:
        self._stem, self._sources = stem, sources

    def has_code(self) -> bool:
        return any(map(self._read, self._stem.parent.glob(f"{self._stem.name}.*.nbc")))

    def load(self, key: object) -> object:
        # Sound code fails to unpickle if it names a class that this process cannot import.
        with contextlib.suppress(ImportError, AttributeError):
            if pickled := self._read(self._path(key)):
                stored_key, code = pickle.loads(pickled)
                return code if stored_key == key else None
        return None

    def save(self, key: object, code: object) -> None:
        pickled, path = serialize.dumps((key, code)), self._path(key)
        part = path.with_suffix(f".{uuid.uuid4().hex[:12]}.part")
        try:
            part.write_bytes(self._digest(pickled) + pickled)
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)

    def _read(self, path: Path) -> bytes | None:
        with contextlib.suppress(OSError):
            stored = path.read_bytes()
            digest, pickled = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
            return pickled if digest == self._digest(pickled) else None
        return None

    def _path(self, key: object) -> Path:
        return Path(f"{self._stem}.{hashlib.sha256(repr(key).encode()).hexdigest()[:12]}.nbc")

    def _digest(self, pickled: bytes) -> bytes:
        return hashlib.sha256(self._sources + _COMPILER + pickled).digest()
