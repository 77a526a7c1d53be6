"""One column of a Table: a list while a script sets its cells, a block for whole-column work."""

from __future__ import annotations

from typing import Any

from praatlike.families.tables.blocks import CellBlock, block_of
from praatlike.families.tables.notation import PLAIN, Notation, notation_of
from praatlike.numerics.list_statistics import LONGEST_LIST
from praatlike.text.cell_text import Cell, cell_number, cell_text, cell_texts, number_cell
from praatlike.text.numbers import UNDEFINED

_SCANS_BEFORE_INDEXING = 8
FEW_ROWS = 5000  # Up to here, listing the texts is not worth the import of numpy.
# Nor are the first few statistics of a list, up to this length.
_MOST_SUMMED, _SUMS_BEFORE_CONVERTING = 100_000, 4


class Column:
    """Holds its cells in at least one of the two forms, and makes the other when it is needed.

    The cells from `length` on are empty and not stored, so that a table grows by a row without
    touching its columns.
    """

    __slots__ = (
        "_block",
        "_cells",
        "_first_rows",
        "_indexed",
        "_is_stale",
        "_notation",
        "_searches",
        "_sums",
        "_texts",
        "length",
    )

    def __init__(self, contents: list[Cell] | CellBlock, known: Notation | None = None) -> None:
        self._cells: list[Cell] | None = None
        self._block: CellBlock | None = None
        if isinstance(contents, list):
            self._cells = contents
        else:
            self._block = contents
        self.length = len(contents)
        self._texts: list[str] | None = None
        # Where each cell first occurs among the first `_indexed` rows.
        self._first_rows: dict[Cell, int] | None = None
        self._indexed = self._searches = self._sums = 0
        # That of the list, as last found. If stale, it only settles what the cells leave open.
        self._notation, self._is_stale = known, known is not None

    def __reduce__(self) -> tuple[Any, ...]:
        return Column, (self._cells, self._notation) if self._block is None else (self._block,)

    def copy(self) -> Column:
        return Column(
            list(self._cells or ()) if self._block is None else self._block, self._notation
        )

    def padded(self, length: int) -> Column:
        """The same cells, all of them stored. This column stays as it is: a twin may share it."""
        return Column(self._listed() + [""] * (length - self.length), self.notation)

    @property
    def block(self) -> CellBlock:
        if self._block is None:
            self._block = block_of(self._cells or [], self._notation or PLAIN)
        return self._block

    @property
    def notation(self) -> Notation:
        if self._notation is None or self._is_stale:
            self._is_stale = False
            if self._block is None:
                self._notation = notation_of(self._listed(), self._notation or PLAIN)
            else:
                self._notation = self._block.notation
        return self._notation

    def is_plain(self) -> bool:
        """Whether each cell surely reads alone as in the column. An edit costs no new search."""
        return (self._notation or self.notation) is PLAIN and not self._is_stale

    def cell(self, row: int) -> Cell:
        if row >= self.length:
            return ""
        return self.block.cell(row) if self._cells is None else self._cells[row]

    def number(self, row: int) -> float:
        if row >= self.length:
            return UNDEFINED
        if self._cells is None:
            return self.block.number(row)
        cell = self._cells[row]
        return self.notation.number(cell) if isinstance(cell, str) else cell

    def listed_numbers(self) -> list[float]:
        """The stored cells, if all are numbers and an array would not pay; otherwise nothing."""
        if self._block is not None or self.length > _MOST_SUMMED:
            return []
        self._sums += self.length > LONGEST_LIST
        cells: list[Any] = self._listed()
        is_quicker = self._sums <= _SUMS_BEFORE_CONVERTING and set(map(type, cells)) == {float}
        return cells if is_quicker else []

    def texts(self) -> list[str]:
        if self._texts is None:
            is_plain = self._block is None and self.length <= FEW_ROWS
            self._texts = cell_texts(self._listed()) if is_plain else self.block.texts()
        return self._texts

    def set(self, row: int, cell: Cell) -> None:
        cells = self._cells
        if (
            cells is None
            or self._block is not None
            or self._texts is not None
            or row < self._indexed
        ):
            cells = self._edit(row)
        if (notation := self._notation) is not None and (
            notation.unclear or (type(cell) is str and not notation.outlasts(cell))
        ):
            self._is_stale = True
        if row < self.length:
            cells[row] = cell
            return
        if row > self.length:
            cells += [""] * (row - self.length)
        cells.append(cell)
        self.length = row + 1

    def insert(self, row: int) -> None:
        if row < self.length:
            self._edit(row).insert(row, "")
            self.length += 1

    def remove(self, row: int) -> None:
        if row < self.length:
            del self._edit(row)[row]
            self._is_stale |= bool(self._notation and self._notation.unclear)
            self.length -= 1

    def find(self, text: str) -> int | None:
        """The first of the stored rows that holds `text`."""
        cells, number = self._listed(), number_cell(cell_number(text))
        forms = {text, number} if cell_text(number) == text else {text}
        self._searches += 1
        if self._searches <= _SCANS_BEFORE_INDEXING:
            self._indexed = len(cells) - 1  # An edit further up starts the count anew.
            return min((cells.index(form) for form in forms if form in cells), default=None)
        first_rows = self._index(cells)
        return min((first_rows[form] for form in forms if form in first_rows), default=None)

    def _index(self, cells: list[Cell]) -> dict[Cell, int]:
        """Scripts that count words search and append in turn, so only the new rows are added."""
        first_rows, start = (
            ({}, 0) if self._first_rows is None else (self._first_rows, self._indexed)
        )
        for row in range(start, len(cells)):
            first_rows.setdefault(cells[row], row)
        self._indexed, self._first_rows = len(cells), first_rows
        return first_rows

    def _listed(self) -> list[Cell]:
        if self._cells is None:
            self._cells = self.block.cells()
        return self._cells

    def _edit(self, first_row: int) -> list[Cell]:
        """The list, for a change that leaves the rows before `first_row` alone."""
        cells = self._cells or self._listed()
        if self._block is not None and self._notation is None:
            self._notation = self._block.notation
        self._block = self._texts = None
        if first_row < self._indexed:
            self._first_rows, self._indexed, self._searches = None, 0, 0
        return cells
