"""A grid whose rows and columns lie at regular coordinates."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

from praatlike.lazy import np
from praatlike.numerics.sampling import Axis
from praatlike.objects.checked_grid import CheckedGrid
from praatlike.text.numbers import UNDEFINED, format_number

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class SampledGrid(CheckedGrid, family=True):
    outside = 0.0

    def __init__(self, values: ArrayLike, x: Axis | None = None, y: Axis | None = None) -> None:
        super().__init__(values)
        self.x = x or Axis.counting(self.n_columns)
        self.y = y or Axis.counting(self.n_rows)

    @classmethod
    def of(cls, values: ArrayLike) -> Self:
        """One whose domain runs from the first cell to the last, as that of a PatternList does."""
        grid = cls(values)
        grid.y, grid.x = (Axis(1.0, float(count), 1.0, 1.0) for count in grid.shape)
        return grid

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

    def value_at(self, x: float, y: float) -> float:
        """Bilinear between the cells, level in their outer halves, and undefined beyond."""
        rows = _neighbours(self.y, self.n_rows, y)
        columns = _neighbours(self.x, self.n_columns, x)
        if not rows or not columns:
            return UNDEFINED
        cell = self.number_at
        return sum(up * across * cell(i, j) for j, across in columns for i, up in rows)

    def minimum(self) -> float:
        """The lowest of the defined cells."""
        return float(np.fmin.reduce(self.values, None))

    def maximum(self) -> float:
        return float(np.fmax.reduce(self.values, None))

    def info_lines(self) -> list[str]:
        lines = []
        axes = (("x", self.x, "columns", self.n_columns), ("y", self.y, "rows", self.n_rows))
        for letter, axis, noun, count in axes:
            low, high, step, first = (format_number(float(number)) for number in axis)
            lines += [
                f"{letter}min: {low}",
                f"{letter}max: {high}",
                f"Number of {noun}: {count}",
                f"d{letter}: {step} (-> sampling rate {format_number(1 / axis.step)} )",
                f"{letter}1: {first}",
            ]
        return [
            *lines,
            f"Minimum value: {format_number(self.minimum())}",
            f"Maximum value: {format_number(self.maximum())}",
        ]


def _neighbours(axis: Axis, count: int, coordinate: float) -> list[tuple[int, float]]:
    """The positions of the cells around a coordinate, with their weights."""
    number = (coordinate - axis.first) / axis.step + 1
    if not 0.5 <= number <= count + 0.5:
        return []
    whole, part = divmod(min(max(number, 1), count), 1)
    return [(int(whole) - 1, 1 - part), (int(whole), part)] if part else [(int(whole) - 1, 1.0)]


class TensorGrid(SampledGrid, family=True):
    """A script's vector or matrix, for a formula to fill. Loops make these by the thousand."""

    def __init__(self, tensor: Any) -> None:
        self.values = tensor if tensor.ndim == 2 else tensor[None]

    @property
    def x(self) -> Axis:  # type: ignore[override]
        return Axis.counting(self.n_columns)

    @property
    def y(self) -> Axis:  # type: ignore[override]
        return Axis.counting(self.n_rows)
