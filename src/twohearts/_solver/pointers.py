"""Reading memory by address in a kernel.

Numba counts references to each array that a function is handed, with an atomic operation, and in
a recursive search that costs more than the search. So the tables travel as plain addresses, and
whoever starts a kernel holds the arrays until it returns.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic


def _pointer_to(item: Any) -> Callable[[int], Any]:
    pointer = types.CPointer(item)

    def typed(_typing_context: Any, address: Any) -> Any:  # noqa: ARG001 - Numba reads the arity
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return builder.inttoptr(arguments[0], context.get_value_type(pointer))

        return pointer(types.int64), generate

    return cast(Callable[[int], Any], intrinsic(typed))


int8s_at = _pointer_to(types.int8)
int32s_at = _pointer_to(types.int32)
int64s_at = _pointer_to(types.int64)
