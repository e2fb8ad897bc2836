"""A first card need not wait for the kernels that `warming` compiles."""

from typing import Final

from twohearts._jit.first_run import FirstRun

FIRST_RUN: Final = FirstRun(f"{__package__}.warming")
without_waiting: Final = FIRST_RUN.without_waiting
