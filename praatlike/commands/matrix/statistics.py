"""Summaries of the cells of a Matrix."""

from praatlike.commands.drawing.fields import Ranges
from praatlike.numerics import descriptive
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.matrix import Matrix
from praatlike.runtime.commands import command


@command("Get minimum", unit=" (minimum)")
def minimum(matrix: Matrix) -> float:
    """Give the lowest value, passing over undefined cells."""
    return matrix.minimum()


@command("Get maximum", unit=" (maximum)")
def maximum(matrix: Matrix) -> float:
    """Give the highest value, passing over undefined cells."""
    return matrix.maximum()


@command("Get sum", unit=" (sum)")
def total(matrix: Matrix) -> float:
    """Add up all the cells."""
    return descriptive.total(matrix.values)


@command("Get mean...", unit=" (mean)", each=True)
def mean(matrix: Matrix, ranges: Ranges) -> float:
    """Give the mean of the cells whose centres lie in the ranges of x and y (0, 0: all)."""
    return descriptive.mean(_window(matrix, ranges))


@command("Get standard deviation...", unit=" (std dev)", each=True)
def standard_deviation(matrix: Matrix, ranges: Ranges) -> float:
    """Give the standard deviation of the cells whose centres lie in the ranges (0, 0: all)."""
    return descriptive.standard_deviation(_window(matrix, ranges))


@command("Get norm...", unit=" (norm with power = {power})", each=True)
def norm(matrix: Matrix, power: float = 2.0) -> float:
    """Give (sum of |cell| ^ power) ^ (1 / power)."""
    return descriptive.norm(matrix.values.ravel(), power)


def _window(matrix: Matrix, ranges: Ranges) -> FloatArray:
    rows = matrix.y.window(*ranges.vertical_range, matrix.n_rows)
    return matrix.values[rows, matrix.x.window(*ranges.horizontal_range, matrix.n_columns)]
