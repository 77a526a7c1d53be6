"""Python values as script values."""

from __future__ import annotations

import numbers
import os
from collections.abc import Iterator, Mapping
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.objects.missing import filled_array, is_missing
from praatlike.runtime.forms import Truth
from praatlike.runtime.operations import type_mismatch
from praatlike.runtime.tensors import without_infinities
from praatlike.runtime.variables import Variables
from praatlike.syntax.grammar import CONSTANTS, name_pattern
from praatlike.text.numbers import defined
from praatlike.values import Kind, Value, kind_of_name, kind_of_value


def script_value(value: object) -> Value:
    """Sequences and arrays are copied, as they are on any assignment in a script."""
    if type(value) is str:
        return value
    if isinstance(value, int | float | numbers.Real):
        return defined(float(value))
    if isinstance(value, str | os.PathLike):
        return str(os.fspath(value))
    try:
        array = np.asarray(None) if value is None else filled_array(value)
    except ValueError:
        array = np.asarray(None)
    if array.dtype.kind in "biuf" and array.ndim <= 2:
        return without_infinities(array.astype(np.float64)) if array.ndim else float(array)
    if array.ndim == 1:
        # numpy makes text of the numbers in a list that also holds text.
        items = value if isinstance(value, list | tuple) else array.tolist()
        if all(isinstance(item, str) or is_missing(item) for item in items):
            return [str(item) if isinstance(item, str) else "" for item in items]
    raise ScriptError(
        f"A script cannot take this Python {type(value).__name__}.",
        hint="Give a number, a string, a list of strings, or numbers in one or two dimensions.",
    )


def is_data_frame(value: object) -> bool:
    return hasattr(value, "dtypes") and hasattr(value, "columns")


def table_from(data: Any, kind: type[Any]) -> Any:
    """A DataFrame or a two-dimensional array as an object of one of the types of table."""
    if kind.__name__ != "Table":
        return kind(data)
    if is_data_frame(data):
        return kind.from_pandas(data)
    return kind({str(number): column for number, column in enumerate(data.T, 1)})


def form_value(value: object) -> Value:
    """`script_value` for a field of a form or a dialog."""
    is_truth = type(value).__name__ == "bool"  # Python's or numpy's
    return Truth(bool(value)) if is_truth else script_value(value)


class VariableView(Mapping[str, Any]):
    """The variables by their names, suffix included; elements as in `a[1]` and `a["key"]`."""

    def __init__(self, variables: Variables) -> None:
        self._variables = variables

    def __getitem__(self, name: str) -> Any:
        value = self._variables.get(name)
        if value is None:
            raise KeyError(name)
        return value if isinstance(value, float | str) else value.copy()

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._variables.get(name) is not None

    def __setitem__(self, name: str, value: object) -> None:
        table, key = self._variables.slot(name)
        stem = name if table is self._variables.plain else name.partition("[")[0]
        if (
            not name_pattern().fullmatch(stem)
            or name in CONSTANTS
            or (stem != name and stem[-1] == "#")
        ):
            raise ScriptError(f'"{name}" cannot be the name of a variable.')
        converted, kind = script_value(value), kind_of_name(stem)
        if kind is Kind.STRINGS and kind_of_value(converted) is Kind.VECTOR and not len(converted):
            converted = []
        if kind_of_value(converted) is not kind:
            error = type_mismatch(kind_of_value(converted), kind)
            raise ScriptError(error.cause, "The suffix of the name gives its type: $, #, ## or $#.")
        table[key] = converted

    def __iter__(self) -> Iterator[str]:
        return iter(self._variables.names())

    def __len__(self) -> int:
        return len(self._variables.names())

    def __repr__(self) -> str:
        return repr(dict(self))
