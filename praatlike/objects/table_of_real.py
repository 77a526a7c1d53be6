"""A matrix of numbers with row and column labels, and the family of types that extend it."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from praatlike.errors import ScriptError, suggestion
from praatlike.objects.grid import ArrayGrid

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray

_NOUNS = ("row", "column")
_MOST_LABELS_SEARCHED = 1000  # for a suggestion


class LabelledGrid(ArrayGrid, family=True):
    """TableOfReal and every type that inherits its commands. Axis 0 is rows, and 1 columns."""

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

    def position_of(self, label: str, axis: int, noun: str | None = None) -> int:
        """The position of the first row or column with a label that a user gave."""
        labels = self.labels(axis)
        try:
            return labels.index(label)
        except ValueError:
            hint = suggestion(label, labels[:_MOST_LABELS_SEARCHED])
            raise ScriptError(f'There is no {noun or _NOUNS[axis]} "{label}".', hint) from None

    def defined_cells(self) -> FloatArray:
        """The cells, for an analysis: the first undefined one is an error."""
        is_defined = np.isfinite(self.values)
        if not is_defined.all():
            hint = "Remove that row, or give the cell a value."
            self.refuse_cells(~is_defined, "is undefined", hint)
        return self.values

    def refuse_cells(self, is_bad: BoolArray, problem: str, hint: str | None = None) -> None:
        """Raise an error that names the first of the marked cells, if there is one."""
        if is_bad.any():
            row, column = divmod(int(is_bad.argmax()), self.n_columns)
            raise ScriptError(f"The cell in row {row + 1}, column {column + 1} {problem}.", hint)

    def taken(self, positions: IntArray, axis: int) -> TableOfReal:
        """A plain table with copies of the rows or columns at these positions."""
        table = object.__new__(TableOfReal)  # The labels need no check, and no second copy.
        table.values = self.values.take(positions, axis)
        chosen, others = picked(self.labels(axis), positions), self.labels(1 - axis).copy()
        table.row_labels, table.column_labels = (others, chosen) if axis else (chosen, others)
        return table

    def with_rows(self, values: FloatArray, row_labels: list[str]) -> Self:
        """An object with these rows, and copies of all else that this one holds."""
        shell = copy.copy(self)
        shell.values, shell.row_labels = np.empty(0), []
        result = shell.copy()
        result.values, result.row_labels = values, row_labels
        return result

    def info_lines(self) -> list[str]:
        return [f"Number of rows: {self.n_rows}", f"Number of columns: {self.n_columns}"]


class TableOfReal(LabelledGrid):
    """A matrix of numbers with row and column labels."""


def picked(labels: list[str], positions: IntArray) -> list[str]:
    """The labels at these positions."""
    return [labels[position] for position in positions.tolist()]


def _labels(labels: Sequence[str] | None, count: int, noun: str) -> list[str]:
    if labels is None:
        return [""] * count
    if len(labels) != count:
        raise ScriptError(f"There are {count} {noun}s, but {len(labels)} {noun} labels.")
    return list(labels)
