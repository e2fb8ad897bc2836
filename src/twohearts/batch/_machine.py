"""Four operations that Python cannot spell, written as LLVM instructions."""

from typing import Any, Final

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from twohearts._jit import inline

SPREAD: Final = 64
"""The bytes that `spread_bits` writes."""
# These have the instruction, but in microcode: hundreds of cycles.
_SLOW_DEPOSIT = ("bdver4", "znver1", "znver2")
# A 1 in each of the seven bytes that cards take up.
_BYTES = 0x01_0101_0101_0101
_NTH_BIT_OF_BYTE = np.array(
    [([1 << at for at in range(8) if (byte >> at) & 1] + [0] * 8)[:8] for byte in range(256)],
    np.int16,
)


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


def _spread_bits(_typing: Any, flags: Any, start: Any, word: Any) -> Any:  # noqa: ARG001
    """Write a word's 64 bits as 64 bytes from `flags[start]` on, in a few vector instructions."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        array = context.make_array(signature.args[0])(context, builder, arguments[0])
        bits = builder.bitcast(arguments[2], ir.VectorType(ir.IntType(1), SPREAD))
        octets = builder.zext(bits, ir.VectorType(ir.IntType(8), SPREAD))
        place = builder.gep(array.data, [arguments[1]])
        builder.store(octets, builder.bitcast(place, octets.type.as_pointer()), align=1)

    return types.void(flags, types.int64, types.int64), generate


either = intrinsic(_either)
wide_product = intrinsic(_wide_product)
nth_bit = intrinsic(_nth_bit)
spread_bits = intrinsic(_spread_bits)


def portable_nth_bit(mask: int, n: int) -> int:
    """Vigna's broadword selection: find the byte from running counts, then the bit in a table."""
    pairs = mask - ((mask >> 1) & (0x55 * _BYTES))
    nibbles = (pairs & (0x33 * _BYTES)) + ((pairs >> 2) & (0x33 * _BYTES))
    running = _summed_upward((nibbles + (nibbles >> 4)) & (0x0F * _BYTES))
    # No count reaches 64, so that bit survives the subtraction in each byte that ends too soon.
    too_soon = (((n | 64) * _BYTES - running) >> 6) & _BYTES
    shift = 8 * ((_summed_upward(too_soon) >> 48) & 0xFF)
    earlier = ((running << 8) >> shift) & 0xFF
    return int(_NTH_BIT_OF_BYTE[(mask >> shift) & 0xFF, (n - earlier) & 7]) << shift


@inline
def _summed_upward(counts: int) -> int:
    """Each of seven bytes plus all the bytes below it."""
    return int(np.int64(np.uint64(counts) * np.uint64(_BYTES))) & (0xFF * _BYTES)
