"""The group of cells that an array formula computes in one go, and what those cells may read.

A formula runs as if row by row, storing each result at once. Computing many cells together gives
the same result unless one of them reads a cell whose value would by then be another. Every read
checks that, with its actual indexes, so no formula needs to be analysed beforehand.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from praatlike.errors import Interrupted, ScriptError
from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray
from praatlike.objects.grid import ArrayGrid, Grid

# One number or string, or an array of numbers or `Texts` that broadcasts to the shape of the tile.
Cells = Any
# Positions along one direction of a grid, counting from 0.
Positions = Any  # an int, a slice, or an array of ints


class Texts(NamedTuple):
    """An array of strings, each given by its position in a list."""

    texts: list[str]
    codes: IntArray


def as_texts(cells: Cells) -> Texts:
    return cells if isinstance(cells, Texts) else Texts([cells], np.zeros((), np.intp))


class NotVectorizable(Exception):
    """Computing these cells together would not give the result of going one by one."""


class FailedCell(Exception):
    """Carries the error of a cell, met in the right order, past the attempts around it."""


def succeeds(attempt: Callable[..., None], *arguments: object) -> bool:
    """An error is left for going cell by cell, which stops at the right cell."""
    try:
        attempt(*arguments)
    except Interrupted:
        raise
    except (NotVectorizable, ScriptError):
        return False
    return True


def pieces(whole: range, size: int) -> Iterator[range]:
    return (whole[start : start + size] for start in range(0, len(whole), size))


def as_slice(positions: range) -> slice:
    return slice(positions.start, positions.stop)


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
        self._row: Cells = None
        self._col: Cells = None

    @property
    def row(self) -> Cells:
        if self._row is None:
            self._row = _numbers(self.rows)[:, None] if self.is_block else _numbers(self.rows)
        return self._row

    @property
    def col(self) -> Cells:
        if self._col is None:
            self._col = _numbers(self.columns)
        return self._col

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
        if grid.rows_are_channels and row is not None and (is_mean := _rounded(row) == 0).any():
            channels = (self.read(grid, np.float64(i + 1), column, as_text) for i in range(n_rows))
            if as_text or not is_mean.all():
                raise NotVectorizable
            return sum(channels) / n_rows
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
        if isinstance(grid, ArrayGrid) and not as_text and self.is_block:
            # A block that is only shifted, as by a filter, is read a row or a column at a time.
            if columns is not None and np.shape(i)[1:] == (1,):
                return _lines(grid.values[:, columns], i[:, 0], grid.outside)
            if rows is not None and np.ndim(j) == 1:
                return _lines(grid.values[rows].T, j, grid.outside).T
        if (
            isinstance(grid, ArrayGrid)
            and not as_text
            and isinstance(rows, int)
            and np.ndim(j) == 1
        ):
            return _lines(grid.values[rows], j, grid.outside)
        inside = (i >= 0) & (i < n_rows) & (j >= 0) & (j < n_columns)
        if not inside.any():
            return "" if as_text else np.float64(grid.outside)
        i, j = (
            np.clip(i, 0, n_rows - 1).astype(np.intp),
            np.clip(j, 0, n_columns - 1).astype(np.intp),
        )
        cells = self._gather(grid, i if i.ndim else int(i), j if j.ndim else int(j), as_text)
        if inside.all():
            return cells
        if as_text:
            return Texts([*cells.texts, ""], np.where(inside, cells.codes, len(cells.texts)))
        return np.where(inside, cells, grid.outside)

    def between(self, grid: Grid, x: Cells, y: Cells | None) -> Cells:
        """The cells interpolated linearly at coordinates; None is the cell's own y."""

        def neighbours(axis: str, places: Cells) -> tuple[tuple[Cells, Cells], ...]:
            first, step = grid.sampling(axis)
            positions = (places - first) / step
            before = np.floor(positions)
            return (before + 1, 1 - (positions - before)), (before + 2, positions - before)

        if not grid.has_rows and y is None:
            return grid.curve_at(x)
        rows: tuple[tuple[Cells, Cells], ...]
        if not grid.rows_are_channels:
            rows = neighbours("y", self.run.grid.coordinate("y", self.row) if y is None else y)
        elif y is None:
            rows = ((None if grid.follows_row else np.float64(1), 1.0),)
        elif (y % 1 == 0).all():
            rows = ((y, 1.0),)
        else:
            raise NotVectorizable
        columns = neighbours("x", x)
        return sum(
            row_weight * column_weight * self.read(grid, row, column, as_text=False)
            for row, row_weight in rows
            for column, column_weight in columns
        )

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
                raise NotVectorizable

    def _gather(self, grid: Grid, rows: Positions, columns: Positions, as_text: bool) -> Cells:
        if isinstance(grid, ArrayGrid) and not as_text:
            return grid.values[rows, columns]
        read = grid.text_at if as_text else grid.number_at
        if isinstance(rows, int) and isinstance(columns, int):
            return read(rows, columns) if as_text else np.float64(read(rows, columns))
        if not isinstance(columns, int):
            if isinstance(rows, slice) or isinstance(columns, slice):
                raise NotVectorizable
            places = np.broadcast(rows, columns)
            cells: list[Any] = [read(int(row), int(column)) for row, column in places]
            positions = np.arange(len(cells)).reshape(places.shape)
            return Texts(cells, positions) if as_text else np.array(cells)[positions]
        if not as_text:
            return grid.column_numbers(columns)[rows]
        texts, codes = grid.coded_texts(columns)
        return Texts(texts, (np.arange(len(texts)) if codes is None else codes)[rows])


def _lines(values: FloatArray, positions: FloatArray, outside: float) -> FloatArray:
    first, last = int(positions[0]), int(positions[-1])
    if first >= 0 and last < len(values) and (np.diff(positions) == 1).all():
        return values[first : last + 1]
    clipped = positions.clip(0, len(values) - 1)
    lines: FloatArray = values[clipped.astype(np.intp)]
    lines[clipped != positions] = outside
    return lines


def _numbers(positions: Positions) -> Cells:
    if isinstance(positions, slice):
        return np.arange(positions.start + 1.0, positions.stop + 1.0)
    return np.float64(positions + 1) if isinstance(positions, int) else positions + 1.0


def _rounded(numbers: Cells) -> Cells:
    if not np.isfinite(numbers).all():
        raise NotVectorizable  # Going cell by cell finds the cell, and words the error.
    return np.floor(numbers + 0.5)
