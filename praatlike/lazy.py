"""numpy, scipy.special and lark, imported on first use.

numpy takes as long to import as Praat takes to start, and many scripts never need it. Likewise,
a Python program that only calls commands never needs the parser.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from praatlike.recursion import current_run

__all__ = ["LazyModule", "lark", "np", "silence_numpy", "special"]


def silence_numpy() -> None:
    """Let overflow and 0 / 0 pass without a warning: in a script they mean "undefined".

    numpy keeps this setting in the current context, of which every run has its own copy.
    """
    if "numpy" in sys.modules and current_run.get():
        import_module("numpy").seterr(all="ignore")


class LazyModule:
    """Looks a name up in several modules, and imports none until it gets that far."""

    def __init__(self, *modules: str, **own: Any) -> None:
        self._modules = modules
        vars(self).update(own)

    def __getattr__(self, name: str) -> Callable[..., float]:
        for module in map(import_module, self._modules):
            if hasattr(module, name):
                found: Callable[..., float] = getattr(module, name)
                setattr(self, name, found)
                silence_numpy()
                return found
        raise AttributeError(name)


special: Any = LazyModule("scipy.special")
if TYPE_CHECKING:
    import lark
    import numpy as np
else:
    lark, np = LazyModule("lark"), LazyModule("numpy")
