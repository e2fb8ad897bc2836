"""Three operations that Python cannot spell, written as LLVM instructions."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from twohearts._jit import popcount

# These have the instruction, but in microcode: hundreds of cycles.
_SLOW_DEPOSIT = ("bdver4", "znver1", "znver2")


def _either(_typing: Any, condition: Any, yes: Any, no: Any) -> Any:  # noqa: ARG001
    """`yes if condition else no`, never compiled to a branch: cards defeat the predictor."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    return types.int64(types.boolean, types.int64, types.int64), generate


def _wide_product(_typing: Any, one: Any, other: Any) -> Any:  # noqa: ARG001
    """The high and the low word of a 128-bit product."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word, wide = ir.IntType(64), ir.IntType(128)
        product = builder.mul(*(builder.zext(argument, wide) for argument in arguments))
        halves = (builder.lshr(product, wide(64)), product)
        words = [builder.trunc(half, word) for half in halves]
        return context.make_tuple(builder, signature.return_type, words)

    return types.UniTuple(types.uint64, 2)(types.uint64, types.uint64), generate


def _nth_bit(_typing: Any, mask: Any, n: Any) -> Any:  # noqa: ARG001
    """A mask's set bit of rank n, from 0 at the low end: x86's `pdep` where that is quick."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _, cpu, features = context.codegen().magic_tuple()
        if "+bmi2" not in features or cpu in _SLOW_DEPOSIT:
            return context.compile_internal(builder, portable_nth_bit, signature, arguments)
        word = ir.IntType(64)
        shape = ir.FunctionType(word, [word, word])
        deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=shape)
        return builder.call(deposit, [builder.shl(word(1), arguments[1]), arguments[0]])

    return types.int64(types.int64, types.int64), generate


either = intrinsic(_either)
wide_product = intrinsic(_wide_product)
nth_bit = intrinsic(_nth_bit)


def portable_nth_bit(mask: int, n: int) -> int:
    """A binary search for the longest run of low bits with no more than n set."""
    below = 0
    for width in (32, 16, 8, 4, 2, 1):
        fits = popcount(mask & ~(-1 << (below + width))) <= n
        below = either(fits, below + width, below)
    return 1 << below
