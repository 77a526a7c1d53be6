"""numpy and scipy.special, imported on first use.

numpy takes as long to import as Praat takes to start, and many scripts never need it.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from praatlike.recursion import current_run

__all__ = ["np", "silence_numpy", "special"]


def silence_numpy() -> None:
    """Let overflow and 0 / 0 pass without a warning: in a script they mean "undefined".

    numpy keeps this setting in the current context, of which every run has its own copy.
    """
    if "numpy" in sys.modules and current_run.get():
        import_module("numpy").seterr(all="ignore")


class _LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(import_module(self._name), attribute)
        setattr(self, attribute, value)
        silence_numpy()
        return value


if TYPE_CHECKING:
    import numpy as np
    from scipy import special
else:
    np = _LazyModule("numpy")
    special = _LazyModule("scipy.special")
