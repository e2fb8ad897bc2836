"""A digest of all the source that a compiled kernel or a stored table can follow from."""

import functools
import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# Imports at the left margin: those inside a function give a kernel no constant and no callee.
# A pattern, since parsing each file would take longer than loading the kernels.
_IMPORT = re.compile(
    rb"^(?:from|import) twohearts(?P<path>[\w.]*)(?: import (?P<names>\([^)]*|[^#\n]*))?",
    re.MULTILINE,
)


def source_digest(files: Iterable[Path]) -> bytes:
    """It changes with these files, and with each of this package's that they import in turn."""
    digests = sorted(_read(file)[0] for file in source_files(files))
    return hashlib.sha256(b"".join(digests)).digest()


def source_files(files: Iterable[Path]) -> set[Path]:
    found: set[Path] = set()
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _read(file)[1]
    return found


@functools.cache
def _read(file: Path) -> tuple[bytes, tuple[Path, ...]]:
    """A file's digest and its imports."""
    source = file.read_bytes()
    return hashlib.sha256(source).digest(), tuple(_imports(source))


def _imports(source: bytes) -> Iterator[Path]:
    for statement in _IMPORT.finditer(source):
        module = _PACKAGE.joinpath(*statement["path"].decode().split("."))
        if file := _file_of(module):
            names = re.findall(rb"\w+", statement["names"] or b"") if module.is_dir() else []
            yield from {_file_of(module / name.decode()) or file for name in names} or {file}


@functools.cache
def _file_of(module: Path) -> Path | None:
    file = module / "__init__.py" if module.is_dir() else module.with_suffix(".py")
    return file if file.is_file() else None
