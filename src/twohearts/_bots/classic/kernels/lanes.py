"""A vector of floats that lives in registers, for the network's hidden layer.

Numba would keep such a vector in an array, and load and store it at every step. LLVM splits these
operations to fit whatever processor it is on, and every sum is taken in one fixed order.
"""

from typing import Any, Final

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

WIDTH: Final = 64

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Lanes")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes_type: Any) -> None:
        super().__init__(manager, lanes_type, _VECTOR)


register_model(_LanesType)(_LanesModel)
_LANES = _LanesType()


def _load(context: Any, builder: Any, table_type: Any, table: Any, row: Any) -> Any:
    data = context.make_array(table_type)(context, builder, table).data
    rows = builder.bitcast(data, _VECTOR.as_pointer())
    return builder.load(builder.gep(rows, [row]), typ=_VECTOR, align=4)


def _zeros(_typing_context: Any) -> Any:
    return _LANES(), lambda *_: _VECTOR(None)


def _add_rows(_typing_context: Any, _start: Any, table: Any, rows: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        total, array, numbers = arguments
        for index in range(len(rows)):
            row = builder.extract_value(numbers, index)
            total = builder.fadd(total, _load(context, builder, table, array, row))
        return total

    return _LANES(_LANES, table, types.UniTuple(types.int64, len(rows))), generate


def _read_out(_typing_context: Any, _hidden: Any, table: Any, _row: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        hidden, array, row = arguments
        zero = _VECTOR(None)
        active = builder.select(builder.fcmp_ordered(">", hidden, zero), hidden, zero)
        terms = builder.fmul(active, _load(context, builder, table, array, row))
        while (half := terms.type.count // 2) > 0:
            picks = ir.VectorType(ir.IntType(32), half)
            low, high = (
                builder.shuffle_vector(terms, terms, picks(list(range(start, start + half))))
                for start in (0, half)
            )
            terms = builder.fadd(low, high)
        return builder.extract_element(terms, ir.IntType(32)(0))

    return types.float32(_LANES, table, types.int64), generate


zeros = intrinsic(_zeros)
add_rows = intrinsic(_add_rows)
"""`add_rows(start, table, rows)`: `start` plus these rows of a float32 table `WIDTH` wide."""
read_out = intrinsic(_read_out)
"""`read_out(hidden, table, row)`: the dot product of a row with the positive part of `hidden`."""
