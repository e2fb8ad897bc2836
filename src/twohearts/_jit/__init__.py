"""What all Numba kernels share: the decorator and a few machine instructions."""

from twohearts._jit.bits import highest_bit, lowest_bit, popcount
from twohearts._jit.cache import inline, kernel

__all__ = ["highest_bit", "inline", "kernel", "lowest_bit", "popcount"]
