"""The process that builds an endgame table and writes it to standard output.

In a process of its own, a build holds neither the GIL nor Numba's compiler lock against the game,
and all the memory that it needs is given back.
"""

import os
import sys
import threading

from twohearts._solver.retrograde import build_table


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    table = build_table(*map(int, sys.argv[1:]))
    sys.stdout.buffer.write(table.data)
    sys.stdout.buffer.flush()
    os._exit(0)
