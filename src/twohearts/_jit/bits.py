"""Bit counting on 64-bit masks: one instruction each in a kernel, and plain Python outside one."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable


def popcount(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    """The position of the lowest set bit of a mask that is not 0."""
    return int(mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    """The position of the highest set bit of a mask that is not 0."""
    return int(mask).bit_length() - 1


def compile_as(
    function: Callable[[int], Any], emit: Callable[[Any, Any], Any], result: Any = types.int64
) -> None:
    """In kernels, this function of one word is what `emit` makes of LLVM's builder and the word."""
    type_callable(function)(lambda _context: lambda _word: result(types.int64))
    lower_builtin(function, types.int64)(lambda _context, builder, _, words: emit(builder, *words))


_NOT_ZERO = ir.IntType(1)(1)
compile_as(popcount, lambda builder, mask: builder.ctpop(mask))
compile_as(lowest_bit, lambda builder, mask: builder.cttz(mask, _NOT_ZERO))
compile_as(
    highest_bit, lambda builder, mask: builder.xor(builder.ctlz(mask, _NOT_ZERO), mask.type(63))
)
