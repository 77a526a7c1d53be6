"""Where the rows and columns of a Matrix lie."""

from praatlike.numerics.sampling import Axis
from praatlike.objects.matrix import Matrix
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.text.numbers import UNDEFINED


@command("Get lowest x", unit=" (xmin)")
def lowest_x(matrix: Matrix) -> float:
    """Give the left edge of the domain."""
    return matrix.x.low


@command("Get highest x", unit=" (xmax)")
def highest_x(matrix: Matrix) -> float:
    """Give the right edge of the domain."""
    return matrix.x.high


@command("Get lowest y", unit=" (ymin)")
def lowest_y(matrix: Matrix) -> float:
    """Give the bottom edge of the domain."""
    return matrix.y.low


@command("Get highest y", unit=" (xmax)")  # Praat prints "xmax" here.
def highest_y(matrix: Matrix) -> float:
    """Give the top edge of the domain."""
    return matrix.y.high


@command("Get row distance", unit=" (row distance)")
def row_distance(matrix: Matrix) -> float:
    """Give dy, the step in y from one row to the next."""
    return matrix.y.step


@command("Get column distance", unit=" (column distance)")
def column_distance(matrix: Matrix) -> float:
    """Give dx, the step in x from one column to the next."""
    return matrix.x.step


@command("Get y of row...", unit=" (y of row {row_number})")
def y_of_row(matrix: Matrix, row_number: Natural = 1) -> float:
    """Give the y at which a row lies, or would lie."""
    return matrix.y.first + (row_number - 1) * matrix.y.step


@command("Get x of column...", unit=" (x of column {column_number})")
def x_of_column(matrix: Matrix, column_number: Natural = 1) -> float:
    """Give the x at which a column lies, or would lie."""
    return matrix.x.first + (column_number - 1) * matrix.x.step


@command("Get value at xy...", unit=" (at x = {x} and y = {y})")
def value_at_xy(matrix: Matrix, x: float = 0.0, y: float = 0.0) -> float:
    """Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."""
    rows = _neighbours(matrix.y, matrix.n_rows, y)
    columns = _neighbours(matrix.x, matrix.n_columns, x)
    if not rows or not columns:
        return UNDEFINED
    cell = matrix.number_at
    return sum(up * across * cell(i, j) for j, across in columns for i, up in rows)


def _neighbours(axis: Axis, count: int, coordinate: float) -> list[tuple[int, float]]:
    """The positions of the cells around a coordinate, with their weights."""
    number = (coordinate - axis.first) / axis.step + 1
    if not 0.5 <= number <= count + 0.5:
        return []
    whole, part = divmod(min(max(number, 1), count), 1)
    return [(int(whole) - 1, 1 - part), (int(whole), part)] if part else [(int(whole) - 1, 1.0)]
