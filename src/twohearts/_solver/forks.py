"""Open files that a forked child must not share.

A child that shared the builder's pipe would keep the builder alive after its parent, or the parent
reading for ever.
"""

import io
import os
import sys
import threading
import weakref
from typing import Final, TypeVar

File = TypeVar("File", bound=io.BufferedIOBase)

NO_FORK: Final = threading.Lock()
"""Held while a file is opened and given to `keep_from_forks`."""
_kept: weakref.WeakSet[io.BufferedIOBase] = weakref.WeakSet()


def keep_from_forks(file: File) -> File:
    _kept.add(file)
    return file


def _let_go_in_child() -> None:
    NO_FORK.release()
    for file in list(_kept):
        if not file.closed:
            # Replaced and not closed, since the file's object still owns the number.
            nothing = os.open(os.devnull, os.O_RDWR)
            os.dup2(nothing, file.fileno(), inheritable=False)
            os.close(nothing)


if sys.platform != "win32":
    os.register_at_fork(
        before=NO_FORK.acquire, after_in_parent=NO_FORK.release, after_in_child=_let_go_in_child
    )
