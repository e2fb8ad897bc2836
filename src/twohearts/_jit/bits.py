"""Bit counting on 64-bit masks: one instruction each in a kernel, and plain Python outside one."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import intrinsic, overload


def popcount(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    """The position of the lowest set bit of a mask that is not 0."""
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    """The position of the highest set bit of a mask that is not 0."""
    return mask.bit_length() - 1


def _compile_as(function: Callable[[int], int], emit: Callable[[Any, Any, Any], Any]) -> None:
    def typed(_typing_context: Any, mask: Any) -> Any:  # noqa: ARG001 - Numba reads the arity
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, True))

        return types.int64(types.int64), generate

    instruction = intrinsic(typed)
    overload(function, jit_options={"forceinline": True})(
        lambda mask: lambda mask: instruction(mask)  # noqa: ARG005, PLW0108
    )


_compile_as(popcount, lambda builder, mask, _: builder.ctpop(mask))
_compile_as(lowest_bit, lambda builder, mask, nonzero: builder.cttz(mask, nonzero))
_compile_as(
    highest_bit,
    lambda builder, mask, nonzero: builder.xor(builder.ctlz(mask, nonzero), mask.type(63)),
)
