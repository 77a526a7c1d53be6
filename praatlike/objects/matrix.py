"""Matrices whose rows and columns lie at regular coordinates."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.objects.grid import ArrayGrid

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Axis(NamedTuple):
    """The domain of one direction, with the coordinate of its first cell and the step."""

    low: float
    high: float
    step: float
    first: float

    @classmethod
    def counting(cls, count: int) -> Axis:
        """The axis on which cell i lies at i."""
        return cls(0.5, count + 0.5, 1.0, 1.0)


class SampledGrid(ArrayGrid, family=True):
    outside = 0.0

    def __init__(self, values: ArrayLike, x: Axis | None = None, y: Axis | None = None) -> None:
        self.values = np.asarray(values, dtype=np.float64)
        if self.values.ndim != 2:
            raise ScriptError(f"The cells need two dimensions, not {self.values.ndim}.")
        self.x = x or Axis.counting(self.n_columns)
        self.y = y or Axis.counting(self.n_rows)

    def attribute(self, name: str) -> float:
        for letter, axis, count in (("x", self.x, self.n_columns), ("y", self.y, self.n_rows)):
            names = (f"{letter}min", f"{letter}max", f"d{letter}", f"n{letter}")
            if name in names:
                return float((axis.low, axis.high, axis.step, count)[names.index(name)])
        return super().attribute(name)

    def sampling(self, axis: str) -> tuple[float, float]:
        sampled = self.x if axis == "x" else self.y
        return sampled.first, sampled.step

    def interpolate(self, x: float, y: float) -> float:
        """Bilinear between the cells, which are 0 beyond the edge."""
        row, row_part = divmod((y - self.y.first) / self.y.step, 1)
        column, column_part = divmod((x - self.x.first) / self.x.step, 1)
        total = 0.0
        for i, row_weight in ((row, 1 - row_part), (row + 1, row_part)):
            for j, column_weight in ((column, 1 - column_part), (column + 1, column_part)):
                inside = 0 <= i < self.n_rows and 0 <= j < self.n_columns
                cell = self.number_at(int(i), int(j)) if inside else 0.0
                total += row_weight * column_weight * cell
        return total


class Matrix(SampledGrid):
    """A function of x and y, sampled on a regular grid."""


class PatternList(SampledGrid):
    """The inputs of a neural net, a pattern in each row."""


class ActivationList(SampledGrid):
    """The activations of one layer of a neural net, a row for each pattern."""
