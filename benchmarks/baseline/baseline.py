"""The baseline solver (solver.c, beside this file) for Python. It needs a C compiler.

>>> solve(["2C", "AH"], ["4C", "2H"], legal=["2C"])
{'2C': 20}
"""

import ctypes
import functools
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

BIT = {r + s: 8 * i + j for i, s in enumerate("CDHS") for j, r in enumerate("2468TQA")}


@functools.cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/solver.so"
        source = Path(__file__).with_name("solver.c")
        subprocess.run(
            ["cc", "-O3", "-march=native", "-shared", "-fPIC", source, "-o", built], check=True
        )
        loaded = ctypes.CDLL(built)
    loaded.reset()
    return loaded


def mask(cards: Iterable[str]) -> ctypes.c_uint32:
    return ctypes.c_uint32(sum(1 << BIT[card] for card in cards))


def solve(
    mine: Iterable[str],
    theirs: Iterable[str],
    *,
    legal: list[str],
    led: str | None = None,
    broken: bool = False,
    points: tuple[int, int] = (0, 0),
) -> dict[str, int]:
    """Each legal card's final margin for the mover. `points` is (mine, theirs), taken so far."""
    margins = (ctypes.c_int8 * 32)()
    library().solve(
        mask(mine), mask(theirs), BIT[led] if led else -1, mask(legal), broken, *points, margins
    )
    return {card: margins[BIT[card]] for card in legal}
