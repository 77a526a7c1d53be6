"""Elementary functions of one number, each with its vector (#) and matrix (##) form."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from praatlike.lazy import np
from praatlike.runtime.registry.functions import BuiltIn, function
from praatlike.runtime.tensors import without_infinities
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Matrix, Vector

# Where each of these is defined and cannot overflow, as far as one bound can say.
_BUILT_INS = {
    built_in.call: built_in
    for built_in in (
        BuiltIn(math.sqrt, above=-5e-324),
        BuiltIn(math.log, above=0.0),
        BuiltIn(math.log10, above=0.0),
        BuiltIn(math.exp, below=709.0),
        *map(BuiltIn, (math.fabs, math.sin, math.cos, math.tan, math.atan, math.tanh, math.asinh)),
    )
}


def _declare(
    name: str,
    doc: str,
    scalar: Callable[[float], float],
    array: Callable[[Any], Any],
    is_total: bool = False,
    is_bounded: bool = False,
) -> None:
    def on_number(x: float) -> float:
        try:
            return scalar(x)
        except (ValueError, OverflowError, ZeroDivisionError):
            return UNDEFINED

    def on_vector(v: Vector) -> Vector:
        result: Vector = array(v) if is_bounded else without_infinities(array(v))
        return result

    def on_matrix(m: Matrix) -> Matrix:
        return on_vector(m)

    on_number.__doc__ = doc
    on_vector.__doc__ = on_matrix.__doc__ = f"`{name}` of each element."
    built_in = BuiltIn(scalar) if is_total else _BUILT_INS.get(scalar)
    function(name, array=array, clean=True, built_in=built_in)(on_number)
    function(name + "#")(on_vector)
    function(name + "##")(on_matrix)


def _logit(x: Any) -> Any:
    return np.where((x > 0) & (x < 1), np.log(x / (1 - x)), UNDEFINED)


def _sigmoid(x: float) -> float:
    return 1 / (1 + math.exp(-x)) if x > 0 else 1 - 1 / (1 + math.exp(x))


def _sigmoids(x: Any) -> Any:
    minus, half, one = _sigmoid_constants()
    upper = one / (np.exp(np.copysign(x, minus)) + one)
    return np.copysign(upper - half, x) + half  # Exactly `upper` or `1 - upper`, by the sign of x.


@cache
def _sigmoid_constants() -> list[Any]:
    """numpy takes these twice as quickly as it takes numbers."""
    return list(map(np.array, (-1.0, 0.5, 1.0)))


_LOG2_E = math.log2(math.e)

_declare("abs", "The absolute value.", math.fabs, abs)
_declare(
    "round",
    "`floor (x + 0.5)`.",
    lambda x: (x + 0.5) // 1.0,
    lambda x: np.floor(x + 0.5),
    is_total=True,
)
_declare("floor", "Rounded down.", lambda x: x // 1.0, lambda x: np.floor(x), is_total=True)
_declare("ceiling", "Rounded up.", lambda x: -(-x // 1.0), lambda x: np.ceil(x), is_total=True)
_declare(
    "rectify", "0 if negative.", lambda x: 0.0 if x <= 0 else x, lambda x: np.maximum(x, 0.0) + 0.0
)
_declare("sqrt", "The square root.", math.sqrt, lambda x: np.sqrt(x))
_declare("exp", "e to the power x.", math.exp, lambda x: np.exp(x))
_declare("ln", "The natural logarithm.", math.log, lambda x: np.log(x))
_declare(
    "log2",
    "The logarithm to base 2.",
    lambda x: math.log(x) * _LOG2_E,
    lambda x: np.log(x) * _LOG2_E,
)
_declare("log10", "The logarithm to base 10.", math.log10, lambda x: np.log10(x))
_declare("sin", "The sine.", math.sin, lambda x: np.sin(x), is_bounded=True)
_declare("cos", "The cosine.", math.cos, lambda x: np.cos(x), is_bounded=True)
_declare("tan", "The tangent.", math.tan, lambda x: np.tan(x))
_declare("arcsin", "The inverse sine.", math.asin, lambda x: np.arcsin(x))
_declare("arccos", "The inverse cosine.", math.acos, lambda x: np.arccos(x))
_declare("arctan", "The inverse tangent.", math.atan, lambda x: np.arctan(x))
_declare("sinh", "The hyperbolic sine.", math.sinh, lambda x: np.sinh(x))
_declare("cosh", "The hyperbolic cosine.", math.cosh, lambda x: np.cosh(x))
_declare("tanh", "The hyperbolic tangent.", math.tanh, lambda x: np.tanh(x), is_bounded=True)
_declare("arcsinh", "The inverse hyperbolic sine.", math.asinh, lambda x: np.arcsinh(x))
_declare("arccosh", "The inverse hyperbolic cosine.", math.acosh, lambda x: np.arccosh(x))
_declare("arctanh", "The inverse hyperbolic tangent.", math.atanh, lambda x: np.arctanh(x))
_declare("sigmoid", "`1 / (1 + exp (-x))`.", _sigmoid, _sigmoids, is_bounded=True)
_declare("invSigmoid", "`ln (x / (1 - x))`.", lambda x: math.log(x / (1 - x)), _logit)
