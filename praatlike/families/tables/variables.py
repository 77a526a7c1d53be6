"""Finding a model's variables in what a Python caller gives, and answering in kind."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from praatlike.errors import ScriptError, suggestion
from praatlike.objects.checked_grid import CheckedGrid
from praatlike.objects.missing import filled_array

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import ArrayLike

    from praatlike.families.tables.table import Table
    from praatlike.numerics.arrays import FloatArray
    from praatlike.objects.base import PraatObject

Data: TypeAlias = "pd.DataFrame | Table | CheckedGrid | Mapping[str, Any] | ArrayLike"


def variables_in(
    data: Data, model: PraatObject, labels: Sequence[str], are_names: bool = True
) -> FloatArray:
    """A column for each label, with NaN for what is missing. The caller does not change it.

    Columns are found by name. They count by position only if the data or the model has no names.
    Unless `are_names`, the labels were made up, and count only in data that have them all.
    """

    def positions(names: Sequence[str]) -> list[int]:
        is_named = are_names or set(labels) <= set(names)
        return _positions(names, model, labels if is_named else [""] * len(labels))

    source: Any = data
    if isinstance(data, Mapping):
        from praatlike.families.tables.table import Table

        source = Table(data)
    if _is_series(source):
        source = source.to_frame().T  # one observation, as `frame.iloc[0]` gives it
    if _is_frame(source):
        is_counted = source.columns.tolist() == list(range(source.shape[1]))
        names = [str(name) for name in source.columns]
        names = [""] * len(names) if is_counted and names != list(labels) else names
        columns = positions(names)
        return _numbers([source.iloc[:, j] for j in columns], labels, len(source))
    if hasattr(source, "measured_column"):  # a Table, whose module is slow to import
        columns = positions(source.column_labels)
        return _numbers([source.measured_column(j) for j in columns], labels, source.n_rows)
    cells = source.values if isinstance(source, CheckedGrid) else _matrix(source, len(labels))
    names = getattr(source, "column_labels", [""] * cells.shape[1])
    columns = positions(names)
    return _defined(cells if columns == list(range(len(names))) else cells[:, columns])


def table_like(data: Data, values: FloatArray, labels: Sequence[str]) -> Any:
    """A DataFrame with the index of `data` if that is one, and otherwise the array."""
    if not _is_frame(data):
        return values
    import pandas as pd

    return pd.DataFrame(values, getattr(data, "index", None), list(labels), copy=False)


def column_like(data: Data, values: Any, label: str) -> Any:
    """A Series with the index of `data` if that is a DataFrame, and otherwise the array."""
    if not _is_frame(data):
        return values
    import pandas as pd

    return pd.Series(values, getattr(data, "index", None), name=label or None)


def winners_like(data: Data, scores: FloatArray, labels: Sequence[str]) -> Any:
    """For each row the label of its highest score, or None if its scores are undefined."""
    winners = np.where(np.isnan(scores).any(axis=1), len(labels), scores.argmax(axis=1))
    return column_like(data, np.array([*labels, None], dtype=object)[winners], "")


def _is_frame(data: object) -> bool:
    return hasattr(data, "iloc") and hasattr(data, "columns")


def _is_series(data: Any) -> bool:
    return hasattr(data, "to_frame") and data.index.dtype.kind == "O"


def _positions(names: Sequence[str], model: PraatObject, labels: Sequence[str]) -> list[int]:
    kind = type(model).__name__
    if any(names) and all(labels) and len(set(labels)) == len(labels):
        found: dict[str, list[int]] = {}
        for position, name in enumerate(names):
            found.setdefault(name, []).append(position)
        for label in labels:
            if label not in found:
                by_position = "Rename a column, or pass an array to take them by position."
                cause = f'The data have no column "{label}", which the {kind} needs.'
                raise ScriptError(cause, suggestion(label, set(names) - set(labels)) or by_position)
            if len(found[label]) > 1:
                raise ScriptError(f'The data have more than one column "{label}".')
        return [found[label][0] for label in labels]
    if len(names) != len(labels):
        raise ScriptError(
            f"The {kind} needs {len(labels)} columns, but the data have {len(names)}.",
            hint="Without names to match, give exactly its variables, in their order.",
        )
    if any(
        label and name != label and label in names
        for name, label in zip(names, labels, strict=True)
    ):
        raise ScriptError(
            f"The {kind} has its variables in another order, and not each has a name of its own.",
            hint="Put the columns in the order of the data that it was made from.",
        )
    return list(range(len(labels)))


def _numbers(columns: list[Any], labels: Sequence[str], n_rows: int) -> FloatArray:
    cells = np.empty((n_rows, len(columns)), order="F")
    for position, column in enumerate(map(filled_array, columns)):
        if column.dtype.kind not in "biuf":
            name = f'"{labels[position]}"' if labels[position] else position + 1
            raise ScriptError(f"Column {name} should hold numbers.")
        cells[:, position] = column
    return _defined(cells)


def _defined(cells: FloatArray) -> FloatArray:
    is_infinite = np.isinf(cells)
    return np.where(is_infinite, np.nan, cells) if is_infinite.any() else cells


def _matrix(values: Any, n_variables: int) -> FloatArray:
    """A plain list is one observation, unless the model has only one variable."""
    try:
        cells = np.asarray(filled_array(values), dtype=np.float64)
    except (TypeError, ValueError):
        raise ScriptError(
            "The data should be a table, or numbers in rows of equal length."
        ) from None
    if cells.ndim == 1:
        return cells[:, None] if n_variables == 1 else cells[None]
    if cells.ndim != 2:
        raise ScriptError(f"The data need two dimensions, not {cells.ndim}.")
    return cells
