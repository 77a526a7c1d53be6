"""Rows of text cells under column labels, stored by column."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from praatlike.errors import ScriptError, suggestion
from praatlike.families.tables.blocks import CellBlock, Coded, Numbers
from praatlike.families.tables.column import Column
from praatlike.families.tables.notation import UnclearNumber
from praatlike.lazy import np
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.grid import Grid, checked_position
from praatlike.text.cell_text import (
    Cell,
    CellInColumn,
    cell_text,
    have_commas_in_numbers,
    number_cell,
)

if TYPE_CHECKING:
    import pandas

    from praatlike.numerics.arrays import FloatArray, IntArray

Contents: TypeAlias = "list[str] | list[Cell] | FloatArray | CellBlock"

_FEW_CELLS = 20_000  # up to here, shifting the cells of all columns beats keeping a row order


class Table(Grid):
    """Rows of text cells under column labels. A cell that is set to a number reads as it prints.

    `Table({"vowel": ["a", "i"], "F1": [800, 300]})` makes one, and `table["F1"]` gives a column.
    Positions count from 0.
    """

    public = "column_labels from_pandas to_pandas"

    def __init__(self, columns: Mapping[str, Iterable[Any]] | None = None) -> None:
        from praatlike.families.tables.dataframes import column_from_python

        columns = {} if columns is None else columns
        if not hasattr(columns, "items"):
            raise ScriptError('A Table is made from columns by label: Table({"F1": [800, 300]}).')
        labels = [str(label) for label, _ in columns.items()]
        self._fill(labels, [column_from_python(str(key), cells) for key, cells in columns.items()])

    @classmethod
    def from_columns(
        cls, labels: Iterable[str], columns: Iterable[Contents], n_rows: int = 0
    ) -> Self:
        """Lists become the table's own; arrays are copied. `n_rows` counts only without columns."""
        table = cls.__new__(cls)
        table._fill(labels, columns, n_rows)
        return table

    @classmethod
    def empty(cls, labels: Sequence[str], n_rows: int) -> Self:
        """A table of empty cells."""
        table = cls.from_columns(labels, [[] for _ in labels])
        table._n_rows = table._n_stored = n_rows
        return table

    def _fill(self, labels: Iterable[str], columns: Iterable[Contents], n_rows: int = 0) -> None:
        self.column_labels, contents = list(labels), list(columns)
        self._n_rows = len(contents[0]) if contents else n_rows
        for label, column in zip(self.column_labels, contents, strict=True):
            if len(column) != self._n_rows:
                raise ScriptError(
                    f'Column "{label}" has {len(column)} cells, but the first has {self._n_rows}.'
                )
        self._columns = list(map(_column, contents))
        self._positions: dict[str, int] = {}
        # Where each row is in the columns, after a reordering or a change of a large table's rows.
        self._order: array[int] | None = None
        self._n_stored = self._n_rows

    @classmethod
    def from_pandas(cls, frame: pandas.DataFrame) -> Self:
        """Missing numbers become undefined, and missing texts empty. A labelled index is kept."""
        from praatlike.families.tables.dataframes import columns_from_pandas

        return cls.from_columns(*columns_from_pandas(frame), n_rows=len(frame))

    def to_pandas(self) -> pandas.DataFrame:
        """Numbers become integers or floats, with NaN for a missing one. IDs like 01 stay text."""
        from praatlike.families.tables.dataframes import blocks_to_pandas

        return blocks_to_pandas(self.column_labels, self.blocks(), self._n_rows)

    def __getitem__(self, label: str) -> FloatArray | list[str]:
        """A copy of a column: its numbers if it is numeric, and otherwise its texts."""
        from praatlike.families.tables.dataframes import holds_quantities

        block = self.block(self.position(label))
        return block.numbers.copy() if holds_quantities(block) else block.texts()

    __iter__ = None  # Without this, Python would iterate by `table[0]`, `table[1]` and so on.

    @property
    def shape(self) -> tuple[int, int]:
        return self._n_rows, len(self._columns)

    def labels(self, axis: int) -> list[str]:
        return self.column_labels if axis else super().labels(axis)

    def find_label(self, axis: int, label: str) -> int | None:
        return self.find(label) if axis else super().find_label(axis, label)

    def find(self, label: str) -> int | None:
        """The position of the first column with that label. "" finds only a lone blank label."""
        labels, position = self.column_labels, self._positions.get(label)
        if position is not None and labels[position] == label:
            return position
        if not label:
            return labels.index("") if labels.count("") == 1 < len(labels) else None
        if label not in labels:
            return None
        self._positions = {labels[j]: j for j in reversed(range(len(labels))) if labels[j]}
        return self._positions[label]

    def position(self, label: str) -> int:
        """Like `find`, but a missing column is an error."""
        position = self._positions.get(label)
        if position is None or self.column_labels[position] != label:  # A host may have renamed it.
            position = self.find(label)
        if position is None:
            listed = ", ".join(f'"{known}"' for known in self.column_labels[:12])
            raise ScriptError(
                f'The Table has no column "{label}".',
                lambda: (
                    suggestion(label, self.column_labels) or f"Its columns start with {listed}."
                ),
                label,
            )
        return position

    def check_row(self, number: int) -> int:
        """The position of a row that a user gave by its number."""
        if 0 < number <= self._n_rows:
            return number - 1
        return checked_position(number, self._n_rows, "row")

    def check_column(self, number: int) -> int:
        return checked_position(number, len(self._columns), "column")

    def cell(self, row: int, column: int) -> Cell:
        return self._columns[column].cell(row if self._order is None else self._order[row])

    def number_at(self, row: int, column: int) -> float:
        try:
            return self._columns[column].number(row if self._order is None else self._order[row])
        except UnclearNumber:  # The cell at fault may be in a row that was removed.
            return self.column_numbers(column).item(row)

    def locate(self, row_number: int, label: str) -> tuple[Column, int]:
        """The column of a cell that a user gave, and where in it the cell is stored."""
        position = self._positions.get(label)
        is_row = 0 < row_number <= self._n_rows
        if not is_row or position is None or self.column_labels[position] != label:
            self.check_row(row_number)
            position = self.position(label)
        order = self._order
        return self._columns[position], row_number - 1 if order is None else order[row_number - 1]

    def value_of(self, row_number: int, label: str) -> Cell:
        """A cell for a script, which goes on to take either its text or its number."""
        column, row = self.locate(row_number, label)
        cell = column.cell(row)
        if not isinstance(cell, str) or cell[:1].isalpha() or column.is_plain():
            return cell
        value = CellInColumn(cell)
        value.number = partial(self.number_at, row_number - 1, self.position(label))
        return value

    def text_at(self, row: int, column: int) -> str:
        return cell_text(self.cell(row, column))

    def store_at(self, row: int, column: int, value: Any) -> None:
        if self._order is not None:
            row = self._order[row]
        self._columns[column].set(row, value if isinstance(value, str) else number_cell(value))

    def block(self, column: int) -> CellBlock:
        return self._whole(column).block

    def blocks(self) -> list[CellBlock]:
        return list(map(self.block, range(len(self._columns))))

    def column_numbers(self, column: int) -> FloatArray:
        try:
            return self.block(column).numbers
        except UnclearNumber as error:
            row = next(
                i
                for i, text in enumerate(self.column_texts(column))
                if error.cell in text.split("\n")
            )
            place = f'Row {row + 1} of column "{self.column_labels[column]}"'
            raise ScriptError(f"{place}: {error.cause}", error.hint) from None

    def column_texts(self, column: int) -> list[str]:
        return self._whole(column).texts()

    def coded_texts(self, column: int) -> tuple[list[str], IntArray | None]:
        return self.block(column).dictionary()

    def numeric_column(self, position: int) -> FloatArray:
        """A column for where numbers are needed. The caller does not change the array.

        Missing values are undefined, and other text among numbers is an error. In a column of
        text alone (unlike "1,5"), each text counts as its rank among the distinct texts.
        """
        block = self.block(position)
        if block.is_numeric:
            return block.numbers
        are_text = block.are_text
        if np.isnan(self.column_numbers(position)[~are_text]).all():
            texts, ranks = block.text_groups
            if not have_commas_in_numbers(texts):
                return (ranks + 1).astype(np.float64)
        return self.measured_column(position)

    def measured_column(self, position: int) -> FloatArray:
        """Like `numeric_column`, but any text is an error."""
        block = self.block(position)
        if block.is_numeric:
            return block.numbers
        self.column_numbers(position)  # An unclear number has a message of its own.
        row = int(block.are_text.argmax())
        raise ScriptError(
            f'Row {row + 1} of column "{self.column_labels[position]}" holds '
            f'"{self.text_at(row, position)[:60]}", which is not a number.',
            hint="Correct the cell, or mark it as missing with NA or a question mark.",
        )

    def defined_column(self, position: int) -> FloatArray:
        """`numeric_column`, for a statistic: the first undefined cell is an error."""
        numbers = self.numeric_column(position)
        if (are_missing := np.isnan(numbers)).any():
            label = self.column_labels[position]
            raise ScriptError(
                f'The cell in row {are_missing.argmax() + 1} of column "{label}" is undefined.',
                hint=f'To leave it out: Extract rows where: ~ self ["{label}"] <> undefined',
            )
        return numbers

    def listed_numbers(self, position: int) -> list[float]:
        """`defined_column` as a list in any order, where that is quicker; otherwise nothing."""
        column = self._columns[position]
        return column.listed_numbers() if column.length == self._n_stored == self._n_rows else []

    def search(self, column: int, text: str) -> int | None:
        """The first row that holds `text` in that column."""
        return (self._in_order()[column] if text else self._whole(column)).find(text)

    def store_column(self, column: int, values: Contents) -> None:
        self._in_order()[column] = _column(values)

    def store_coded_texts(self, column: int, texts: list[str], codes: IntArray) -> None:
        self.store_column(column, Coded(texts, codes))

    def add_column(self, position: int, label: str, values: Contents | None = None) -> None:
        check_size(self._n_rows, len(self._columns) + 1, limit=MAX_TEXT_CELLS)
        columns = self._in_order()
        if position < len(columns):
            self._positions = {}
        elif self._positions and label:
            self._positions.setdefault(label, position)
        columns.insert(position, _column([] if values is None else values))
        self.column_labels.insert(position, label)

    def delete_column(self, position: int) -> None:
        del self._columns[position], self.column_labels[position]
        self._positions = {}

    def relabel_column(self, position: int, label: str) -> None:
        self.column_labels[position] = label
        self._positions = {}

    def add_last_row(self) -> None:
        if (self._n_rows + 1) * len(self._columns) > MAX_TEXT_CELLS:
            check_size(self._n_rows + 1, len(self._columns), limit=MAX_TEXT_CELLS)
        if self._order is not None:
            self._order.append(self._n_stored)
        self._n_rows += 1
        self._n_stored += 1

    def add_row(self, row: int) -> None:
        self.add_last_row()
        if (order := self._order_if_large()) is not None:
            order.insert(row, order.pop())
            return
        for column in self._columns:
            column.insert(row)

    def delete_row(self, row: int) -> None:
        order = self._order_if_large()
        self._n_rows -= 1
        if order is None:
            for column in self._columns:
                column.remove(row)
            self._n_stored -= 1
            return
        del order[row]
        if self._n_stored > 2 * self._n_rows:
            self._in_order()

    def take(self, rows: IntArray) -> Self:
        """A new table of the given rows, in that order."""
        return self._with([Column(block.take(rows)) for block in self.blocks()], len(rows))

    def reorder(self, rows: IntArray) -> None:
        """Give the rows another order. The cells follow only when a whole column is needed."""
        stored = rows if self._order is None else np.frombuffer(self._order, np.intc)[rows]
        self._order = array("i", stored.astype(np.intc).tobytes())

    def _keep(self, stored_rows: IntArray) -> None:
        size = self._n_stored
        whole = (c if c.length == size else c.padded(size) for c in self._columns)
        self._columns = [Column(column.block.take(stored_rows)) for column in whole]
        self._order = None
        self._n_rows = self._n_stored = len(stored_rows)

    def _order_if_large(self) -> array[int] | None:
        if self._order is None and self._n_rows * len(self._columns) > _FEW_CELLS:
            self._order = array("i", np.arange(self._n_rows, dtype=np.intc).tobytes())
        return self._order

    def _in_order(self) -> list[Column]:
        if self._order is not None:
            self._keep(np.array(self._order, dtype=np.intp))
        return self._columns

    def _whole(self, position: int) -> Column:
        columns = self._in_order()
        if columns[position].length < self._n_rows:
            columns[position] = columns[position].padded(self._n_rows)
        return columns[position]

    def copy(self) -> Self:
        return self._with([column.copy() for column in self._in_order()], self._n_rows)

    def _with(self, columns: list[Column], n_rows: int) -> Self:
        """A table with the same labels."""
        twin = self.from_columns((), (), n_rows)
        twin.column_labels, twin._columns = self.column_labels.copy(), columns
        return twin

    def contents(self) -> dict[str, Any]:
        texts = [self.column_texts(column) for column in range(len(self._columns))]
        return {"column_labels": self.column_labels, "n_rows": self._n_rows, "columns": texts}

    def info_lines(self) -> list[str]:
        return [f"Number of rows: {self.n_rows}", f"Number of columns: {self.n_columns}"]


def _column(contents: Contents) -> Column:
    if isinstance(contents, list):
        return Column(contents)  # type: ignore[arg-type]
    return Column(contents if isinstance(contents, CellBlock) else Numbers.copied_from(contents))
