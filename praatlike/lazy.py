"""numpy and scipy.special, imported on first use.

numpy takes as long to import as Praat takes to start, and many scripts never need it.
"""

import sys
from contextvars import ContextVar
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["in_script", "np", "silence_numpy", "special"]

# The engine whose script is running in this context, if any.
in_script: ContextVar[object] = ContextVar("in_script", default=None)


def silence_numpy() -> None:
    """Let overflow and 0 / 0 pass without a warning: in a script they mean "undefined".

    numpy keeps this setting in the current context, of which every run has its own copy.
    """
    if "numpy" in sys.modules and in_script.get():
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
