"""The part of a Matrix that a plot shows."""

from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.plots import Ends, axis_range, garnish_plot, mark_zero
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.picture.picture import Picture

_ALMOST_HALF = 0.49999  # of a cell: one that only touches a range is left out


class Area(NamedTuple):
    from_x: float = 0.0
    to_x: float = 0.0
    from_y: float = 0.0
    to_y: float = 0.0

    @property
    def ranges(self) -> tuple[Ends, Ends]:
        return self[:2], self[2:]


class Levels(NamedTuple):
    minimum: float = 0.0
    maximum: float = 0.0


class Window(NamedTuple):
    """Cells (rows, columns) with the coordinates of their centres, and the ranges to show."""

    values: FloatArray
    x: FloatArray
    y: FloatArray
    x_range: Ends
    y_range: Ends

    @classmethod
    def of(cls, matrix: Matrix, ranges: tuple[Ends, Ends], partly: bool = False) -> "Window":
        """The cells whose centres lie in the ranges, or that lie there at least `partly`."""
        x_range, columns, x = _along(matrix.x, matrix.n_columns, ranges[0], partly, "column")
        y_range, rows, y = _along(matrix.y, matrix.n_rows, ranges[1], partly, "row")
        return cls(matrix.values[rows, columns], x, y, x_range, y_range)

    def set_axes(self, picture: Picture) -> None:
        picture.set_axes(*self.x_range, *self.y_range)

    def draw_frame(self, picture: Picture) -> None:
        picture.rectangle(*self.x_range, *self.y_range)


def garnish_with_zeros(picture: Picture) -> None:
    """The box with its marks, and a dotted line where an axis passes through 0."""
    garnish_plot(picture)
    mark_zero(picture, "bottom")
    mark_zero(picture, "left")


def _along(
    axis: Axis, count: int, ends: Ends, partly: bool, noun: str
) -> tuple[Ends, slice, FloatArray]:
    low, high = ends if ends[0] < ends[1] else (axis.low, axis.high)
    room = _ALMOST_HALF * axis.step * partly
    cells = axis.window(low - room, high + room, count)
    if cells.start >= cells.stop:
        raise ScriptError(
            f"No {noun} of the Matrix lies between {low:.15g} and {high:.15g}.",
            hint=f"Its {noun}s span {axis.low:.15g} to {axis.high:.15g}; 0 to 0 takes them all.",
        )
    centres = axis.first + axis.step * np.arange(cells.start, cells.stop, dtype=np.float64)
    return axis_range((low, high), centres, may_reverse=True), cells, centres
