"""Reading memory by address in a kernel.

Numba counts references to each array that a function is handed, with an atomic operation, and in
a recursive search that costs more than the search. So the tables travel as plain addresses, and
whoever starts a kernel holds the arrays until it returns.
"""

import ctypes
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from twohearts._jit.bits import compile_as


def _pointer_to(item: Any, plain_item: Any) -> Callable[[int], Any]:
    def at(address: int) -> Any:
        return ctypes.POINTER(plain_item)(plain_item.from_address(address))

    pointer = ir.IntType(item.bitwidth).as_pointer()
    compile_as(
        at, lambda builder, address: builder.inttoptr(address, pointer), types.CPointer(item)
    )
    return at


int8s_at = _pointer_to(types.int8, ctypes.c_int8)
int32s_at = _pointer_to(types.int32, ctypes.c_int32)
int64s_at = _pointer_to(types.int64, ctypes.c_int64)
