"""A matrix of numbers with row and column labels, and the family of types that extend it."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self, TypeGuard

from praatlike.errors import ScriptError
from praatlike.families.tables.row_buffer import RowBuffer
from praatlike.lazy import np
from praatlike.objects.checked_grid import CheckedGrid
from praatlike.objects.grid import label_position
from praatlike.objects.missing import filled_array, is_missing
from praatlike.objects.picking import take

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray, IntArray

_NOUNS = ("row", "column")


class LabelledGrid(CheckedGrid, family=True):
    """TableOfReal and every type that inherits its commands. Axis 0 is rows, and 1 columns."""

    public = "row_labels column_labels from_pandas to_pandas"
    _buffer: RowBuffer | None = None

    def __init__(
        self,
        values: ArrayLike,
        row_labels: Sequence[str] | None = None,
        column_labels: Sequence[str] | None = None,
    ) -> None:
        if _is_frame(values):
            row_labels = values.index.tolist() if row_labels is None else row_labels
            column_labels = values.columns.tolist() if column_labels is None else column_labels
            values = _frame_numbers(values, type(self).__name__)
        super().__init__(values)
        n_rows, n_columns = self.values.shape
        self.row_labels = _labels(row_labels, n_rows, "row")
        self.column_labels = _labels(column_labels, n_columns, "column")

    @classmethod
    def from_pandas(cls, frame: pd.DataFrame, **fields: Any) -> Self:
        """Take a frame of numbers; its index and column names become labels, as text.

        Missing values become undefined. The numbers are not copied if the frame holds them as one
        array of floats. `fields` are what else the type needs, such as a centroid.
        """
        return cls(frame, **fields)

    def to_pandas(self, copy: bool = True) -> pd.DataFrame:
        """A frame with the row labels as its index. Unless `copy`, it is a view of the cells."""
        import pandas as pd

        return pd.DataFrame(self.values, self.row_labels, self.column_labels, copy=copy)

    def labels(self, axis: int) -> list[str]:
        return self.column_labels if axis else self.row_labels

    def position_of(self, label: str, axis: int, noun: str | None = None) -> int:
        """The position of the first row or column with a label that a user gave."""
        return label_position(label, self.labels(axis), noun or _NOUNS[axis])

    def taken(self, positions: IntArray, axis: int) -> TableOfReal:
        """A plain table with copies of the rows or columns at these positions."""
        table = object.__new__(TableOfReal)  # The labels need no check, and no second copy.
        table.values = self.values.take(positions, axis)
        chosen, others = take(self.labels(axis), positions), self.labels(1 - axis).copy()
        table.row_labels, table.column_labels = (others, chosen) if axis else (chosen, others)
        return table

    def with_rows(self, values: FloatArray, row_labels: list[str]) -> Self:
        """An object with these rows, and copies of all else that this one holds."""
        shell = copy.copy(self)
        shell.values, shell.row_labels = np.empty(0), []
        result = shell.copy()
        result.values, result.row_labels = values, row_labels
        return result

    def add_row(self, position: int) -> None:
        """Add a row of zeros without a label."""
        self.values = self._rows().insert(position)
        self.row_labels.insert(position, "")

    def delete_row(self, position: int) -> None:
        self.values = self._rows().remove(position)
        del self.row_labels[position]

    def _rows(self) -> RowBuffer:
        if self._buffer is None or not self._buffer.holds(self.values):
            self._buffer = RowBuffer(self.values)
        return self._buffer

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_buffer"}

    def info_lines(self) -> list[str]:
        return [f"Number of rows: {self.n_rows}", f"Number of columns: {self.n_columns}"]


class TableOfReal(LabelledGrid):
    """A matrix of numbers with row and column labels."""


def _is_frame(values: object) -> TypeGuard[pd.DataFrame]:
    return hasattr(values, "columns") and hasattr(values, "index")


def _frame_numbers(frame: pd.DataFrame, type_name: str) -> FloatArray:
    for position, (label, dtype) in enumerate(frame.dtypes.items()):
        if dtype.kind not in "biuf" and (
            dtype.name != "object" or filled_array(frame.iloc[:, position]).dtype.kind != "f"
        ):
            raise ScriptError(
                f'Column "{label}" holds {dtype} values, but a {type_name} takes numbers.',
                hint=f"Make it the row labels with frame.set_index({label!r}), drop it, "
                "or use Table.from_pandas.",
            )
    return filled_array(frame)


def _labels(labels: Sequence[str] | None, count: int, noun: str) -> list[str]:
    if labels is None:
        return [""] * count
    if len(labels) != count:
        raise ScriptError(f"There are {count} {noun}s, but {len(labels)} {noun} labels.")
    try:
        "".join(labels)  # By far the quickest test that all are text already.
    except TypeError:
        return ["" if is_missing(label) else str(label) for label in labels]
    return list(labels)
