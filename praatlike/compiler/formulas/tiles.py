"""The group of cells that an array formula computes in one go, and what those cells may read.

A formula runs as if row by row, storing each result at once. Computing many cells together gives
the same result unless one of them reads a cell whose value would by then be another. Every read
checks that, with its actual indexes, so no formula needs to be analysed beforehand.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from praatlike.numerics.arrays import BoolArray
from praatlike.objects.grid import ArrayGrid, Grid

# One number or string, or an array of them that broadcasts to the shape of the tile.
Cells = Any
# Positions along one direction of a grid, counting from 0.
Positions = Any  # an int, a slice, or an array of ints


class NotThisWay(Exception):
    """Computing these cells together would not give the result of going one by one."""


class Pass:
    """One application of a formula to a grid."""

    def __init__(self, grid: Grid, columns: range, writes: bool) -> None:
        self.grid, self.columns, self.writes = grid, columns, writes
        self.constants: dict[object, Any] = {}
        # Rows above the band have their new values. In a sweep, so do its columns to the left.
        self.band = range(0)
        self.is_sweep = False


class Tile:
    def __init__(self, run: Pass, rows: Positions, columns: Positions) -> None:
        self.run, self.rows, self.columns = run, rows, columns
        self.is_block = isinstance(rows, slice) and isinstance(columns, slice)

    @cached_property
    def row(self) -> Cells:
        numbers = _numbers(self.rows)
        return numbers[:, None] if self.is_block else numbers

    @cached_property
    def col(self) -> Cells:
        return _numbers(self.columns)

    @property
    def shape(self) -> tuple[int, ...]:
        return np.broadcast_shapes(np.shape(self.row), np.shape(self.col))

    def part(self, chosen: BoolArray) -> Tile:
        """The cells for which a mask of the tile's shape is true, as a flat list."""

        def among(own: Positions, numbers: Cells) -> Positions:
            if isinstance(own, int):
                return own
            return np.broadcast_to(numbers, chosen.shape)[chosen].astype(np.intp) - 1

        return Tile(self.run, among(self.rows, self.row), among(self.columns, self.col))

    def read(self, grid: Grid, row: Cells | None, column: Cells | None, as_text: bool) -> Cells:
        """The cells at row and column numbers as a script gives them; None is the cell's own."""
        n_rows, n_columns = grid.shape
        is_own_grid = grid is self.run.grid
        if is_own_grid and row is None and column is None:
            return self._gather(grid, self.rows, self.columns, as_text)
        rows = self._positions(row, self.rows, n_rows)
        columns = self._positions(column, self.columns, n_columns)
        if is_own_grid and self.run.writes:
            self._check_order(row, column)
        if rows is not None and columns is not None:
            return self._gather(grid, rows, columns, as_text)
        i = _rounded(self.row if row is None else row) - 1
        j = _rounded(self.col if column is None else column) - 1
        inside = (i >= 0) & (i < n_rows) & (j >= 0) & (j < n_columns)
        outside = np.array("", dtype=object) if as_text else np.array(grid.outside)
        if not inside.any():
            return outside[()]
        i, j = (
            np.clip(i, 0, n_rows - 1).astype(np.intp),
            np.clip(j, 0, n_columns - 1).astype(np.intp),
        )
        cells = self._gather(grid, i, j if j.ndim else int(j), as_text)
        return cells if inside.all() else np.where(inside, cells, outside)

    def _positions(self, numbers: Cells | None, own: Positions, size: int) -> Positions | None:
        """An int or a slice that lies within the grid, if there is one: these read quickest."""
        if numbers is None:
            stop = own + 1 if isinstance(own, int) else own.stop if isinstance(own, slice) else None
            return own if stop is not None and stop <= size else None
        if isinstance(numbers, float) and not self.is_block and 0.5 <= numbers <= size:
            return int(numbers - 0.5)
        return None

    def _check_order(self, row: Cells | None, column: Cells | None) -> None:
        run, band = self.run, self.run.band
        # The two commonest recurrences, at the least cost.
        if isinstance(row, float) and row < band.start + 0.5:
            return
        if row is None and run.is_sweep:
            return
        i = self.row if row is None else _rounded(row)
        j = self.col if column is None else _rounded(column)
        is_written = (j > run.columns.start) & (j <= run.columns.stop)
        is_in_band = (i > band.start) & (i <= band.stop)
        if is_written.any() and is_in_band.any():
            is_left = j < self.col
            should_be_new = (i < self.row) | ((i == self.row) & is_left)
            if (is_written & is_in_band & (should_be_new != (is_left & run.is_sweep))).any():
                raise NotThisWay

    def _gather(self, grid: Grid, rows: Positions, columns: Positions, as_text: bool) -> Cells:
        if isinstance(grid, ArrayGrid) and not as_text:
            return grid.values[rows, columns]
        if not isinstance(columns, int):
            if isinstance(rows, slice) or isinstance(columns, slice):
                raise NotThisWay
            read: Any = np.frompyfunc(grid.text_at if as_text else grid.number_at, 2, 1)
            return read(rows, columns) if as_text else read(rows, columns).astype(np.float64)
        if not as_text:
            return grid.column_numbers(columns)[rows]
        key = (id(grid), columns)
        if key not in self.run.constants:
            self.run.constants[key] = np.array(grid.column_texts(columns), dtype=object)
        return self.run.constants[key][rows]


def _numbers(positions: Positions) -> Cells:
    if isinstance(positions, slice):
        return np.arange(positions.start + 1.0, positions.stop + 1.0)
    return np.float64(positions + 1) if isinstance(positions, int) else positions + 1.0


def _rounded(numbers: Cells) -> Cells:
    if not np.isfinite(numbers).all():
        raise NotThisWay  # Going cell by cell finds the cell, and words the error.
    return np.floor(numbers + 0.5)
