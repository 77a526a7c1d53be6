"""The operators of the language on whole arrays, and any scalar function mapped over them."""

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

import numpy as np

from praatlike.compiler.formulas.tiles import Cells
from praatlike.runtime.tensors import array_power, without_infinities
from praatlike.text.numbers import UNDEFINED

Operation = Callable[[Cells, Cells], Cells]


def finite(fresh: Cells) -> Cells:
    """Reduce the infinities of a new result to undefined."""
    if isinstance(fresh, np.ndarray) and fresh.ndim:
        return without_infinities(fresh)
    return np.float64(fresh if abs(fresh) < np.inf else UNDEFINED)


def _whole_times(a: Cells, b: Cells) -> Cells:
    return finite(np.floor(a / b))


def _or_both_undefined(compare: Operation) -> Operation:
    def holds(a: Cells, b: Cells) -> Cells:
        if any(isinstance(side, float) and abs(side) < np.inf for side in (a, b)):
            return compare(a, b)
        return compare(a, b) | ~(np.isfinite(a) | np.isfinite(b))

    return holds


_equal = _or_both_undefined(np.equal)

ON_NUMBERS: dict[str, Operation] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: finite(a / b),
    "div": _whole_times,
    "mod": lambda a, b: a - np.floor(a / b) * b,
    "^": lambda a, b: finite(array_power(a, b)),
    "=": _equal,
    "<>": lambda a, b: ~_equal(a, b),
    "<": lambda a, b: a < b,
    ">": lambda a, b: a > b,
    "<=": _or_both_undefined(np.less_equal),
    ">=": _or_both_undefined(np.greater_equal),
}
ON_STRINGS: dict[str, Callable[[str, str], str | bool]] = {
    "+": str.__add__,
    "-": str.removesuffix,
    "=": str.__eq__,
    "<>": str.__ne__,
    "<": str.__lt__,
    ">": str.__gt__,
    "<=": str.__le__,
    ">=": str.__ge__,
}


def mapped(
    function: Callable[..., Any], arguments: Sequence[Any], varies: Sequence[bool], dtype: type
) -> Cells:
    """`function` for each cell. An argument that does not vary may be a whole tensor."""
    changing = [i for i, a in enumerate(arguments) if varies[i] and isinstance(a, np.ndarray)]
    columns: list[Any] = [repeat(a.item() if isinstance(a, np.generic) else a) for a in arguments]
    if not changing:
        result = function(*map(next, columns))
        return result if dtype is object else np.dtype(dtype).type(result)
    shape = np.broadcast_shapes(*(arguments[i].shape for i in changing))
    codes = None
    if len(changing) == 1:  # Labels and codes repeat, so each distinct value is computed once.
        columns[changing[0]], codes = _distinct(arguments[changing[0]].ravel())
    else:
        for i in changing:
            columns[i] = np.broadcast_to(arguments[i], shape).ravel().tolist()
    results: Cells = np.fromiter(map(function, *columns), dtype, len(columns[changing[0]]))
    return (results if codes is None else results[codes]).reshape(shape)


def _distinct(values: Cells) -> tuple[list[Any], Cells | None]:
    """The distinct values and the position of each value among them, if that seems to pay."""
    sample = values[:: len(values) // 1000 + 1].tolist()
    if len(values) < 50 or len(set(sample)) > 0.9 * len(sample):
        return values.tolist(), None
    if values.dtype == object:
        texts = values.tolist()
        positions = {text: i for i, text in enumerate(dict.fromkeys(texts))}
        return list(positions), np.fromiter(map(positions.__getitem__, texts), np.intp, len(texts))
    low, high = values.min(), values.max()
    if 0 <= high - low < len(values) and not np.signbit(values).any():
        codes = (values - low).astype(np.intp)
        if (codes + low == values).all() and np.bincount(codes).all():
            return (low + np.arange(high - low + 1)).tolist(), codes
    bits, codes = np.unique(values.view(np.int64), return_inverse=True)  # Bits tell -0 from 0.
    return bits.view(np.float64).tolist(), codes
