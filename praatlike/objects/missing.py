"""The ways in which Python, numpy and pandas say that a value is missing."""

from __future__ import annotations

import numbers
import sys
from typing import TYPE_CHECKING, Any

from praatlike.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray


def is_missing(value: object) -> bool:
    """Whether this is None, NaN, numpy's `masked`, or pandas' NA or NaT."""
    if value is None or isinstance(value, numbers.Real):
        return value is None or bool(value != value)
    # A host that has not imported these modules cannot hold their values.
    ma, pandas = sys.modules.get("numpy.ma"), sys.modules.get("pandas")
    return bool(
        (ma and value is ma.masked) or (pandas and (value is pandas.NA or value is pandas.NaT))
    )


def filled_array(values: Any) -> NDArray[Any]:
    """Like `np.asarray`, but a missing number becomes NaN, and a missing text empty."""
    if ma := sys.modules.get("numpy.ma"):
        values = _unmasked(values, ma.MaskedArray)
    array = np.asarray(values)
    if array.dtype != object:
        return array
    cells = array.ravel().tolist()
    filler = "" if any(isinstance(cell, str) for cell in cells) else np.nan
    filled = np.fromiter((filler if is_missing(c) else c for c in cells), object, len(cells))
    are_numbers = all(isinstance(cell, numbers.Real | np.bool_) for cell in filled)
    return (filled.astype(np.float64) if are_numbers else filled).reshape(array.shape)


def _unmasked(values: Any, masked_array: type[Any]) -> Any:
    """`np.asarray` would uncover what lies under a mask, also in a list of masked rows."""
    if isinstance(values, masked_array):
        if not np.ma.is_masked(values):
            return values.data
        return np.where(values.mask, np.nan if values.dtype.kind in "biuf" else None, values.data)
    if isinstance(values, list | tuple):
        types = set(map(type, values))
        if any(issubclass(kind, masked_array | list | tuple) for kind in types):
            return [None if is_missing(v) else _unmasked(v, masked_array) for v in values]
    return values
