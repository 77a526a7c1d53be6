"""A matrix of numbers with row and column labels, and the family of types that extend it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from praatlike.errors import ScriptError
from praatlike.objects.grid import ArrayGrid

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray


class LabelledGrid(ArrayGrid, family=True):
    """TableOfReal and every type that inherits its commands."""

    def __init__(
        self,
        values: ArrayLike,
        row_labels: Sequence[str] | None = None,
        column_labels: Sequence[str] | None = None,
    ) -> None:
        self.values = np.asarray(values, dtype=np.float64)
        if self.values.ndim != 2:
            raise ScriptError(f"The cells need two dimensions, not {self.values.ndim}.")
        self.row_labels = _labels(row_labels, self.n_rows, "row")
        self.column_labels = _labels(column_labels, self.n_columns, "column")

    def labels(self, axis: int) -> list[str]:
        return self.column_labels if axis else self.row_labels

    def defined_cells(self) -> FloatArray:
        """The cells, for an analysis: the first undefined one is an error."""
        is_defined = np.isfinite(self.values)
        if not is_defined.all():
            row, column = np.argwhere(~is_defined)[0]
            raise ScriptError(
                f"The cell in row {row + 1}, column {column + 1} is undefined.",
                hint="Remove that row, or give the cell a value.",
            )
        return self.values

    def info_lines(self) -> list[str]:
        return [f"Number of rows: {self.n_rows}", f"Number of columns: {self.n_columns}"]


class TableOfReal(LabelledGrid):
    """A matrix of numbers with row and column labels."""


def _labels(labels: Sequence[str] | None, count: int, noun: str) -> list[str]:
    if labels is None:
        return [""] * count
    if len(labels) != count:
        raise ScriptError(f"There are {count} {noun}s, but {len(labels)} {noun} labels.")
    return list(labels)
