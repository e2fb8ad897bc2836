"""What all Numba kernels share: the decorators and a few machine instructions."""

from twohearts._jit.bits import highest_bit, lowest_bit, popcount
from twohearts._jit.cache import core_kernel, inline, kernel

__all__ = ["core_kernel", "highest_bit", "inline", "kernel", "lowest_bit", "popcount"]
