"""The smallest and largest of several numbers or of a vector, and their positions."""

from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.runtime.registry.functions import function
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Vector


def _declare(values: tuple[str, str, str], positions: tuple[str, str, str], word: str) -> None:
    """The names are those of the plain, the failing and the skipping form."""
    is_min = word == "smallest"
    locate = "argmin" if is_min else "argmax"

    def of_numbers(x: float = UNDEFINED, *others: float) -> float:
        for other in others:
            if (other < x if is_min else other > x) or other != other:
                x = other
        return x

    def of_arrays(x: Any = UNDEFINED, *others: Any) -> Any:
        return reduce(np.minimum if is_min else np.maximum, others, x)

    def of_vector(v: Vector) -> float:
        # This finds a NaN too, and starts four times as fast as `v.min`.
        return v.item(getattr(v, locate)()) if len(v) else UNDEFINED

    def of_numbers_or_fail(*numbers: float) -> float:
        return _required(of_numbers(*numbers), word)

    def of_vector_or_fail(v: Vector) -> float:
        return _required(of_vector(v), word)

    def of_defined_numbers(*numbers: float) -> float:
        return of_numbers(*[x for x in numbers if x == x])

    def of_defined_arrays(*arrays: Any) -> Any:
        return reduce(np.fmin if is_min else np.fmax, arrays, UNDEFINED)

    def of_defined_elements(v: Vector) -> float:
        return of_vector(v[np.isfinite(v)])

    def position_in_vector(v: Vector) -> float:
        if not len(v):
            return UNDEFINED
        position: int = getattr(v, locate)()  # the first undefined element, if there is one
        if not position or v[position] == v[position]:  # As in Praat, nothing beats a first one.
            return position + 1.0
        return int((np.nanargmin if is_min else np.nanargmax)(v)) + 1.0

    plain = _Forms(of_numbers, of_arrays, of_vector, "undefined if any is")
    failing = _Forms(of_numbers_or_fail, None, of_vector_or_fail, "an error if any is undefined")
    skipping = _Forms(
        of_defined_numbers, of_defined_arrays, of_defined_elements, "undefined ones are skipped"
    )
    for name, forms in zip(values, (plain, failing, skipping), strict=True):
        forms.declare(name, f"The {word} number", f"The {word} element")
    for name, forms in zip(positions, (plain, plain, skipping), strict=True):
        start = "The position of the"
        located = forms.located()
        if forms is plain:
            located = located._replace(
                of_vector=position_in_vector, remark="of numbers, undefined if any is"
            )
        located.declare(name, f"{start} last {word} number", f"{start} first {word} element")


class _Forms(NamedTuple):
    of_numbers: Callable[..., float]
    of_arrays: Callable[..., Any] | None
    of_vector: Callable[[Vector], float]
    remark: str

    def declare(self, name: str, about_numbers: str, about_vector: str) -> None:
        self.of_numbers.__doc__ = f"{about_numbers}; {self.remark}."
        self.of_vector.__doc__ = f"{about_vector}; {self.remark}."
        function(name, array=self.of_arrays, clean=True)(self.of_numbers)
        function(name)(self.of_vector)

    def located(self) -> "_Forms":
        """The forms that tell where the value is."""

        def among_numbers(*numbers: float) -> float:
            best = self.of_numbers(*numbers)
            return len(numbers) + 0.0 - numbers[::-1].index(best) if best == best else UNDEFINED

        def among_arrays(*arrays: Any) -> Any:
            assert self.of_arrays is not None
            best = self.of_arrays(*arrays)
            found: Any = UNDEFINED
            for position, x in enumerate(arrays, 1):
                found = np.where(x == best, position, found)
            return found

        def in_vector(v: Vector) -> float:
            best = self.of_vector(v)
            return UNDEFINED if best - best else int((v == best).argmax()) + 1.0

        return _Forms(among_numbers, among_arrays, in_vector, self.remark)


def _required(x: float, word: str) -> float:
    if x - x:
        raise ScriptError(f"There is no {word} value, because one is undefined or there are none.")
    return x


_declare(
    ("min", "min_e", "min_removeUndefined"), ("imin", "imin_e", "imin_removeUndefined"), "smallest"
)
_declare(
    ("max", "max_e", "max_removeUndefined"), ("imax", "imax_e", "imax_removeUndefined"), "largest"
)
