"""The stated limits. Each lies well above real use; docs/limits.md lists them for users."""

from praatlike.errors import ScriptError

MAX_CELLS = 1_000_000_000  # 8 GB of numbers, in one object or tensor
MAX_TEXT_CELLS = 100_000_000  # strings in one string vector, Table or set of labels
MAX_STRING_LENGTH = 1_000_000_000
MAX_EXPRESSION_DEPTH = 1000
MAX_BLOCK_DEPTH = 10_000
MAX_CALL_DEPTH = 1000
MAX_SCRIPT_DEPTH = 50  # runScript within runScript
MAX_INCLUDE_DEPTH = 50
MAX_SCRIPT_LINES = 2_000_000  # after includes


def check_size(*dimensions: float, limit: int = MAX_CELLS, unit: str = "cells") -> None:
    """Refuse a shape that is negative or too large, before anything is allocated."""
    size = 1.0
    for dimension in dimensions:
        if dimension < 0:
            raise ScriptError(f"A size cannot be negative, but this one is {dimension:.15g}.")
        size *= max(dimension, 1)
    if size > limit:
        shape = " x ".join(f"{dimension:.15g}" for dimension in dimensions)
        raise ScriptError(
            f"{shape} {unit} is more than the limit of {limit:,}.",
            hint="Check the size, or work on the data in parts.",
        )
