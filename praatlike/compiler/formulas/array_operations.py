"""The operators of the language on whole arrays, and any scalar function mapped over them."""

import math
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

import numpy as np

from praatlike.compiler.formulas.tiles import Cells, Texts, as_texts
from praatlike.numerics.arrays import BoolArray, IntArray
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
    """`function` for each cell. An argument that does not vary may be a whole tensor.

    Labels and codes repeat, so each distinct combination of arguments is computed only once.
    """
    columns: list[Any] = [repeat(a.item() if isinstance(a, np.generic) else a) for a in arguments]
    coded = {
        i: _coded(argument)
        for i, argument in enumerate(arguments)
        if varies[i] and isinstance(argument, np.ndarray | Texts)
    }
    if not coded:
        result = function(*map(next, columns))
        return result if dtype is str else np.dtype(dtype).type(result)
    all_codes = np.broadcast_arrays(*(codes for _, codes in coded.values()))
    sizes, n_cells = [len(values) for values, _ in coded.values()], all_codes[0].size
    if math.prod(sizes) <= n_cells:
        joint = np.ravel_multi_index(all_codes, sizes)
        occurs = np.bincount(joint.ravel()) > 0
        all_codes, codes = (
            np.unravel_index(np.flatnonzero(occurs), sizes),
            (occurs.cumsum() - 1)[joint],
        )
    else:
        codes = np.arange(n_cells).reshape(all_codes[0].shape)
    for (i, (values, _)), own in zip(coded.items(), all_codes, strict=True):
        columns[i] = map(values.__getitem__, own.ravel().tolist())
    results = map(function, *columns)
    return Texts(list(results), codes) if dtype is str else np.fromiter(results, dtype)[codes]


def merged(chosen: BoolArray, where_true: Cells, where_false: Cells, dtype: type) -> Cells:
    """Put together what was computed for the chosen cells and for the others."""
    if dtype is not str:
        result: Cells = np.empty(chosen.shape, dtype)
        result[chosen], result[~chosen] = where_true, where_false
        return result
    first, second = as_texts(where_true), as_texts(where_false)
    codes = merged(chosen, first.codes, second.codes + len(first.texts), np.intp)
    return Texts(first.texts + second.texts, codes)


def _coded(cells: Cells) -> tuple[list[Any], IntArray]:
    if isinstance(cells, Texts):
        return cells
    flat = cells.ravel()
    sample = flat[:: len(flat) // 1000 + 1].tolist()
    if len(flat) < 50 or len(set(sample)) > 0.97 * len(sample):
        return flat.tolist(), np.arange(len(flat)).reshape(cells.shape)
    bits = flat.view(np.int64)  # Bits tell -0 from 0, and make all undefined values one.
    distinct = np.unique(bits)
    return distinct.view(np.float64).tolist(), distinct.searchsorted(bits).reshape(cells.shape)
