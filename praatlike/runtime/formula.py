"""A formula, as commands see it. The compiler supplies the implementation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray
    from praatlike.objects.grid import Grid


class Formula(ABC):
    """`columns` and `rows` hold positions that count from 0; the default is all of them."""

    @abstractmethod
    def apply(self, grid: Grid, columns: range | None = None, rows: range | None = None) -> None:
        """Give each cell the formula's value, as if row by row and storing each result at once."""

    @abstractmethod
    def evaluate(self, grid: Grid, columns: range | None = None) -> FloatArray:
        """The formula's number for each cell, leaving the grid alone.

        The result is read-only. It has a single column if the formula gives the same value all
        along a row, so that it broadcasts to (rows, columns).
        """
