"""What all Numba kernels share: the decorators and a few machine instructions."""

from twohearts._jit.bits import highest_bit, lowest_bit, popcount
from twohearts._jit.cache import core_kernel, inline, kernel
from twohearts._jit.interpreting import without_waiting

__all__ = [
    "core_kernel",
    "highest_bit",
    "inline",
    "kernel",
    "lowest_bit",
    "popcount",
    "without_waiting",
]
