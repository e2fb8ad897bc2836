"""A vector of floats that lives in registers, for a network's layers.

Numba would keep such a vector in an array, and load and store it at every step. LLVM splits these
operations to fit whatever processor it is on, and every sum is taken in one fixed order.
A *table* is a contiguous float32 array, taken as rows that are `WIDTH` wide.
"""

from typing import Any, Final

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH: Final = 64

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_INDEX = ir.IntType(32)
_CACHE_LINE = 64


def aligned(table: NDArray[Any]) -> NDArray[np.float32]:
    """A float32 copy whose rows start on cache lines, which loads twice as fast."""
    room = np.empty(table.size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[start : start + table.size].reshape(table.shape)
    copy[:] = table
    return copy


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Lanes")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes_type: Any) -> None:
        super().__init__(manager, lanes_type, _VECTOR)


register_model(_LanesType)(_LanesModel)
_LANES = _LanesType()


def _address(context: Any, builder: Any, table_type: Any, table: Any, row: Any) -> Any:
    data = context.make_array(table_type)(context, builder, table).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])


def _pick(builder: Any, vector: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(places))(places))


def _zeros(_typing_context: Any) -> Any:
    return _LANES(), lambda *_: _VECTOR(None)


def _load(_typing_context: Any, table: Any, _row: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, table, *arguments), typ=_VECTOR, align=4)

    return _LANES(table, types.int64), generate


def _store(_typing_context: Any, table: Any, _row: Any, _lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, row, lanes = arguments
        builder.store(lanes, _address(context, builder, table, array, row), align=4)
        return context.get_dummy_value()

    return types.none(table, types.int64, _LANES), generate


def _add_scaled(_typing_context: Any, _total: Any, _scale: Any, _lanes: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        total, scale, lanes = arguments
        scales = _pick(builder, builder.insert_element(lanes, scale, _INDEX(0)), [0] * WIDTH)
        return builder.fadd(total, builder.fmul(scales, lanes))

    return _LANES(_LANES, types.float32, _LANES), generate


def _where_positive(_typing_context: Any, _gate: Any, _lanes: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        (gate, lanes), zero = arguments, _VECTOR(None)
        return builder.select(builder.fcmp_ordered(">", gate, zero), lanes, zero)

    return _LANES(_LANES, _LANES), generate


def _positives(_typing_context: Any, _lanes: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        above = builder.fcmp_ordered(">", arguments[0], _VECTOR(None))
        return builder.bitcast(above, ir.IntType(WIDTH))

    return types.int64(_LANES), generate


def _dot(_typing_context: Any, _one: Any, _other: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        terms = builder.fmul(*arguments)
        while (half := terms.type.count // 2) > 0:
            low, high = (_pick(builder, terms, [*range(at, at + half)]) for at in (0, half))
            terms = builder.fadd(low, high)
        return builder.extract_element(terms, _INDEX(0))

    return types.float32(_LANES, _LANES), generate


zeros = intrinsic(_zeros)
load = intrinsic(_load)
"""`load(table, row)`"""
store = intrinsic(_store)
"""`store(table, row, lanes)`"""
add_scaled = intrinsic(_add_scaled)
"""`add_scaled(total, scale, lanes)`: `total + scale * lanes`."""
where_positive = intrinsic(_where_positive)
"""`where_positive(gate, lanes)`: `lanes`, with 0 wherever `gate` is not above 0."""
positives = intrinsic(_positives)
"""`positives(lanes)`: a mask of the lanes that are above 0."""
dot = intrinsic(_dot)
"""`dot(one, other)`"""
