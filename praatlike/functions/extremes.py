"""The smallest and largest of several numbers or of a vector, and their positions."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.runtime.functions import function
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Vector

Beats = Callable[[Any, Any], Any]  # whether the first is more extreme than the second


def _declare_value(names: tuple[str, str, str], word: str, beats: Beats, ufunc: str) -> None:
    """`names` are those of the plain, the failing and the skipping form."""
    locate = "argmin" if ufunc == "minimum" else "argmax"

    def of_numbers(x: float = UNDEFINED, *others: float) -> float:
        for other in others:
            if beats(other, x) or other != other:
                x = other
        return x

    def of_arrays(x: Any = UNDEFINED, *others: Any) -> Any:
        return reduce(getattr(np, ufunc), others, x)

    def of_vector(v: Vector) -> float:
        # This finds a NaN too, and starts four times as fast as `v.min`.
        return v.item(getattr(v, locate)()) if len(v) else UNDEFINED

    def of_numbers_or_fail(*numbers: float) -> float:
        return _required(of_numbers(*numbers), word)

    def of_arrays_or_fail(*arrays: Any) -> Any:
        result = of_arrays(*arrays)
        _required(np.max(result), word)
        return result

    def of_vector_or_fail(v: Vector) -> float:
        return _required(of_vector(v), word)

    def of_defined_numbers(*numbers: float) -> float:
        return of_numbers(*[x for x in numbers if x == x])

    def of_defined_arrays(*arrays: Any) -> Any:
        return reduce(getattr(np, "f" + ufunc[:3]), arrays, UNDEFINED)

    def of_defined_elements(v: Vector) -> float:
        return of_vector(v[np.isfinite(v)])

    forms = [
        (of_numbers, of_arrays, of_vector, "undefined if any is"),
        (of_numbers_or_fail, of_arrays_or_fail, of_vector_or_fail, "an error if any is undefined"),
        (of_defined_numbers, of_defined_arrays, of_defined_elements, "undefined ones are skipped"),
    ]
    for name, (on_numbers, on_arrays, on_vector, remark) in zip(names, forms, strict=True):
        on_numbers.__doc__ = f"The {word} of the numbers; {remark}."
        on_vector.__doc__ = f"The {word} element; {remark}."
        function(name, array=on_arrays, clean=True)(on_numbers)
        function(name)(on_vector)


def _required(x: float, word: str) -> float:
    if x - x:
        raise ScriptError(f"There is no {word} value, because one is undefined or there are none.")
    return x


def _declare_position(names: tuple[str, ...], word: str, beats: Beats, skips: bool) -> None:
    locate = "argmin" if beats is operator.lt else "argmax"

    def among(where: Callable[[Any, Any, Any], Any], values: tuple[Any, ...]) -> Any:
        best = found = UNDEFINED
        has_gap: Any = False
        for position, x in enumerate(values, 1):
            wins = beats(x, best) | (x == best) | ((best != best) & (x == x))
            best, found = where(wins, x, best), where(wins, float(position), found)
            has_gap = has_gap | (x != x)
        return found if skips else where(has_gap, UNDEFINED, found)

    def among_numbers(*numbers: float) -> float:
        return float(among(lambda test, a, b: a if test else b, numbers))

    def in_vector(v: Vector) -> float:
        if skips and not (fine := np.isfinite(v)).all():
            positions = np.flatnonzero(fine)
            return positions.item(getattr(v[fine], locate)()) + 1.0 if fine.any() else UNDEFINED
        if not len(v):
            return UNDEFINED
        position = int(getattr(v, locate)())
        return position + 1 + 0 * v.item(position)  # Undefined if that element is.

    remark = "undefined ones are skipped" if skips else "undefined if any is"
    among_numbers.__doc__ = f"The position of the last {word} number; {remark}."
    in_vector.__doc__ = f"The position of the first {word} element; {remark}."
    function(*names, array=lambda *arrays: among(np.where, arrays), clean=True)(among_numbers)
    function(*names)(in_vector)


_declare_value(("min", "min_e", "min_removeUndefined"), "smallest", operator.lt, "minimum")
_declare_value(("max", "max_e", "max_removeUndefined"), "largest", operator.gt, "maximum")
_declare_position(("imin", "imin_e"), "smallest", operator.lt, skips=False)
_declare_position(("imax", "imax_e"), "largest", operator.gt, skips=False)
_declare_position(("imin_removeUndefined",), "smallest", operator.lt, skips=True)
_declare_position(("imax_removeUndefined",), "largest", operator.gt, skips=True)
