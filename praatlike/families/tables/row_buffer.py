"""Rows with room to spare, so that a loop can insert and remove them cheaply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from praatlike.lazy import np

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray


class RowBuffer:
    """Takes over an array. Each change moves the rows on the shorter side, and gives a new view."""

    def __init__(self, rows: FloatArray) -> None:
        self._rows = np.require(rows, requirements=["C", "W"])
        # numpy moves overlapping parts without a temporary copy only in one dimension.
        self._cells = self._rows.reshape(-1)
        self._width = rows.shape[1]
        self._start, self._stop = 0, rows.size

    def holds(self, rows: FloatArray) -> bool:
        """Whether `rows` is the view that was given last."""
        return rows is self._rows

    def insert(self, position: int) -> FloatArray:
        """Insert a row of zeros."""
        width, before = self._width, position * self._width
        moves_front = 2 * before < self._stop - self._start
        if (self._start if moves_front else len(self._cells) - self._stop) < width:
            self._grow()
        gap = self._start + before
        if moves_front:
            self._move(self._start, gap, -width)
            self._start -= width
            gap -= width
        else:
            self._move(gap, self._stop, width)
            self._stop += width
        self._cells[gap : gap + width] = 0.0
        return self._view()

    def remove(self, position: int) -> FloatArray:
        width, before = self._width, position * self._width
        if 2 * before < self._stop - self._start:
            self._move(self._start, self._start + before, width)
            self._start += width
        else:
            self._move(self._start + before + width, self._stop, -width)
            self._stop -= width
        return self._view()

    def _move(self, start: int, stop: int, distance: int) -> None:
        if start < stop:
            self._cells[start + distance : stop + distance] = self._cells[start:stop]

    def _grow(self) -> None:
        rows = self._cells[self._start : self._stop]
        margin = (len(rows) // self._width // 8 + 1) * self._width
        self._cells = np.empty(len(rows) + 2 * margin)
        self._start, self._stop = margin, margin + len(rows)
        self._cells[self._start : self._stop] = rows

    def _view(self) -> FloatArray:
        self._rows = self._cells[self._start : self._stop].reshape(-1, self._width)
        return self._rows
