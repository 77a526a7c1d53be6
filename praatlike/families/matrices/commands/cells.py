"""Creating a Matrix, and reading and changing its cells and coordinates."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.conversions import defined_values
from praatlike.families.matrices.matrix import Matrix
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, RealMatrix, Word, written


@command("Create Matrix...")
def create(
    name: Word = "xy",
    xmin: float = 1.0,
    xmax: float = 1.0,
    number_of_columns: Natural = 1,
    dx: Positive = 1.0,
    x1: float = 1.0,
    ymin: float = 1.0,
    ymax: float = 1.0,
    number_of_rows: Natural = 1,
    dy: Positive = 1.0,
    y1: float = 1.0,
    formula: Formula = written("x*y"),
) -> Matrix:
    """Sample a formula: column j lies at x1 + (j - 1) dx, and row i at y1 + (i - 1) dy."""
    for letter, low, high in (("x", xmin, xmax), ("y", ymin, ymax)):
        if high < low:
            raise ScriptError(f"{letter}max ({high:g}) is less than {letter}min ({low:g}).")
    check_size(number_of_rows, number_of_columns)
    cells = np.zeros((number_of_rows, number_of_columns))
    matrix = Matrix(cells, Axis(xmin, xmax, dx, x1), Axis(ymin, ymax, dy, y1))
    formula.apply(matrix)
    return matrix


@command("Create simple Matrix...")
def create_simple(
    name: Word = "xy",
    number_of_rows: Natural = 10,
    number_of_columns: Natural = 10,
    formula: Formula = written("x*y"),
) -> Matrix:
    """Fill a matrix from a formula, in which x is the column number and y the row number."""
    check_size(number_of_rows, number_of_columns)
    matrix = Matrix(np.zeros((number_of_rows, number_of_columns)))
    formula.apply(matrix)
    return matrix


@command("Create simple Matrix from values...")
def create_from_values(
    name: Word = "xy",
    values: RealMatrix = written("{{10, 20, 30, 40}, {60, 70, 80, 90}, {170, 180, 190, -300}}"),
) -> Matrix:
    """Make a Matrix object from a matrix in the script."""
    return Matrix(values)


@command("Get number of rows", unit=" rows")
def number_of_rows(matrix: Matrix) -> int:
    """Count the rows."""
    return matrix.n_rows


@command("Get number of columns", unit=" columns")
def number_of_columns(matrix: Matrix) -> int:
    """Count the columns."""
    return matrix.n_columns


@command("Get value in cell...", unit=" (value in column {column_number} of row {row_number})")
def value_in_cell(matrix: Matrix, row_number: Natural = 1, column_number: Natural = 1) -> float:
    """Give the number in a cell."""
    return matrix.values.item(matrix.check_row(row_number), matrix.check_column(column_number))


@command("Get all values")
def all_values(matrix: Matrix) -> FloatArray:
    """Give the cells as a matrix."""
    return defined_values(matrix.values)


@command("Get all values in row...")
def values_in_row(matrix: Matrix, row_number: Natural = 1) -> FloatArray:
    """Give a row as a vector."""
    return defined_values(matrix.values[matrix.check_row(row_number)])


@command("Get all values in column...")
def values_in_column(matrix: Matrix, column_number: Natural = 1) -> FloatArray:
    """Give a column as a vector."""
    return defined_values(matrix.values[:, matrix.check_column(column_number)])


@command("Formula...")
def apply_formula(matrix: Matrix, formula: Formula = written("self")) -> None:
    """Give each cell the value of a formula, row by row."""
    formula.apply(matrix)


@command("Set value...")
def set_value(
    matrix: Matrix, row_number: Natural = 1, column_number: Natural = 1, new_value: float = 0.0
) -> None:
    """Put a number in a cell."""
    matrix.values[matrix.check_row(row_number), matrix.check_column(column_number)] = new_value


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
    return matrix.value_at(x, y)
