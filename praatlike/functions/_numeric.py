"""Declaring a function of numbers once, for single numbers and for the arrays of a formula.

The body takes its mathematics from the keyword `m`. That is `SCALAR` by default, which draws on
`math` and scipy's quick scalar functions; in a formula it draws on numpy and scipy.special.
"""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

from praatlike.lazy import np
from praatlike.runtime.functions import FUNCTIONS, Function, Implementation
from praatlike.text.numbers import UNDEFINED


class Library:
    """Looks a name up in several modules, and imports none until it gets that far."""

    def __init__(self, *modules: str, **own: Callable[..., Any]) -> None:
        self._modules = modules
        vars(self).update(own)

    def __getattr__(self, name: str) -> Callable[..., float]:
        for module in map(import_module, self._modules):
            if hasattr(module, name):
                found: Callable[..., float] = getattr(module, name)
                setattr(self, name, found)
                return found
        raise AttributeError(name)


SCALAR = Library("math", "scipy.special.cython_special", where=lambda test, a, b: a if test else b)
_ARRAY: Library = Library("numpy", "scipy.special", lgamma=lambda x: _ARRAY.gammaln(x))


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
