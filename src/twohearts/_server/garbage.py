"""When Python looks for cycles of garbage.

A collection stops every table while it walks their latest states, and moves leave no cycles. So one
waits until the heap has grown by a share of itself: the busier the server, the rarer the pause.
"""

import gc
import sys

_FEWEST_OBJECTS = 200_000
_GROWTH = 0.25
_COLLECTIONS_A_GENERATION = 2
"""Few, since they are far apart, and a socket's cycles are old by the time that it closes."""


def space_out_collections() -> None:
    _set_threshold()
    gc.callbacks.append(_set_threshold)


def _set_threshold(*_: object) -> None:
    new_objects = max(_FEWEST_OBJECTS, int(_GROWTH * sys.getallocatedblocks()))
    gc.set_threshold(new_objects, _COLLECTIONS_A_GENERATION, _COLLECTIONS_A_GENERATION)
