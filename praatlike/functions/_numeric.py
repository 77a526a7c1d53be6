"""Declaring a function of numbers once, for single numbers and for the arrays of a formula.

The body takes its mathematics from the keyword `m`. That is `SCALAR` by default, which draws on
`math` and scipy's quick scalar functions; in a formula it draws on numpy and scipy.special.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from praatlike.lazy import LazyModule, np
from praatlike.runtime.registry.functions import FUNCTIONS, Function, Implementation
from praatlike.text.numbers import UNDEFINED

SCALAR = LazyModule(
    "math", "scipy.special.cython_special", where=lambda test, a, b: a if test else b
)
_ARRAY: LazyModule = LazyModule("numpy", "scipy.special", lgamma=lambda x: _ARRAY.gammaln(x))


def numeric(
    *names: str, domain: Callable[..., Any] | None = None
) -> Callable[[Implementation], Implementation]:
    """Declare a function that is undefined outside its `domain`, and where its body fails.

    Join the conditions of a domain with `&`, which serves arrays too.
    """

    def declare(body: Implementation) -> Implementation:
        @wraps(body)
        def on_numbers(*numbers: float) -> float:
            if domain and not domain(*numbers):
                return UNDEFINED
            try:
                result: float = body(*numbers)
            except (ArithmeticError, ValueError):
                return UNDEFINED
            return UNDEFINED if result - result else result

        def on_arrays(*arguments: Any) -> Any:
            arrays = [np.asarray(argument, np.float64) for argument in arguments]
            result = body(*arrays, m=_ARRAY)
            fine = np.isfinite(result) & domain(*arrays) if domain else np.isfinite(result)
            return result if fine.all() else np.where(fine, result, UNDEFINED)

        for name in names:
            declaration = Function(name, body, on_arrays, clean=True)
            declaration.call = on_numbers
            FUNCTIONS.declare(name, declaration)
        return body

    return declare
