"""One column of a Table: a list while a script sets its cells, a block for whole-column work."""

from __future__ import annotations

from typing import Any

from praatlike.objects.blocks import Block, block_of
from praatlike.objects.cell_text import Cell, cell_number, cell_text, number_cell

_SCANS_BEFORE_INDEXING = 8


class Column:
    """Holds its cells in at least one of the two forms, and makes the other when it is needed."""

    __slots__ = ("_block", "_first_rows", "_indexed", "_searches", "_texts", "cells")

    def __init__(self, contents: list[Cell] | Block) -> None:
        self.cells = contents if isinstance(contents, list) else None
        self._block = None if isinstance(contents, list) else contents
        self._texts: list[str] | None = None
        # Where each cell first occurs among the first `_indexed` rows.
        self._first_rows: dict[Cell, int] | None = None
        self._indexed = self._searches = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Column, (self.block,)

    def copy(self) -> Column:
        return Column(self.cells.copy() if self._block is None and self.cells else self.block)

    @property
    def block(self) -> Block:
        if self._block is None:
            self._block = block_of(self.cells or [])
        return self._block

    def cell(self, row: int) -> Cell:
        return self.block.cell(row) if self.cells is None else self.cells[row]

    def number(self, row: int) -> float:
        return self.block.number(row) if self.cells is None else cell_number(self.cells[row])

    def texts(self) -> list[str]:
        if self._texts is None:
            is_small = self.cells is not None and len(self.cells) < 1000  # It needs no numpy.
            self._texts = list(map(cell_text, self.cells or [])) if is_small else self.block.texts()
        return self._texts

    def edit(self, first_row: int) -> list[Cell]:
        """The list, for a change that leaves the rows before `first_row` alone."""
        cells = self.cells
        if cells is None:
            cells = self.cells = self.block.cells()
        self._block = self._texts = None
        if first_row < self._indexed:
            self._first_rows, self._indexed, self._searches = None, 0, 0
        return cells

    def find(self, text: str) -> int | None:
        """The first row that holds `text`."""
        if self.cells is None:
            self.cells = self.block.cells()
        number = number_cell(cell_number(text))
        forms = {text, number} if cell_text(number) == text else {text}
        self._searches += 1
        if self._searches <= _SCANS_BEFORE_INDEXING:
            self._indexed = max(self._indexed, len(self.cells) - 1)
            rows = [self.cells.index(form) for form in forms if form in self.cells]
            return min(rows, default=None)
        first_rows = self._index(self.cells)
        return min((first_rows[form] for form in forms if form in first_rows), default=None)

    def _index(self, cells: list[Cell]) -> dict[Cell, int]:
        """Scripts that count words search and append in turn, so only the new rows are added."""
        if self._first_rows is None:
            self._first_rows, self._indexed = {}, 0
        for row in range(self._indexed, len(cells)):
            self._first_rows.setdefault(cells[row], row)
        self._indexed = len(cells)
        return self._first_rows
