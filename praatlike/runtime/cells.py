"""Reading objects from expressions: `object [id, row, col]`, `Table_t$ [1, "word"]`, `self [2]`."""

from typing import Any

from praatlike.errors import ScriptError, suggestion
from praatlike.objects.grid import Grid
from praatlike.runtime.operations import whole
from praatlike.runtime.store import ObjectStore

Place = float | str  # a number that counts from 1, or a label


def checked_place(value: object) -> Place:
    if isinstance(value, float | str):
        return value
    raise ScriptError("An object, row or column is given by a number or by a string.")


def find_grid(store: ObjectStore, reference: Place) -> Grid:
    item = store.find(reference)
    if isinstance(item, Grid):
        return item
    raise ScriptError(f"A {type(item).__name__} has no rows and columns for an expression to read.")


def position_on(grid: Grid, axis: int, place: Place) -> int:
    """The position, counting from 0, which may lie outside the grid."""
    if not isinstance(place, str):
        return whole(place) - 1
    labels = grid.labels(axis)
    try:
        return labels.index(place)
    except ValueError:
        cause = f'The {type(grid).__name__} has no {("row", "column")[axis]} labelled "{place}".'
        raise ScriptError(cause, suggestion(place, labels), place) from None


def cell_number(grid: Grid, row: Place, column: Place) -> float:
    i, j = position_on(grid, 0, row), position_on(grid, 1, column)
    n_rows, n_columns = grid.shape
    return grid.number_at(i, j) if 0 <= i < n_rows and 0 <= j < n_columns else grid.outside


def cell_by_numbers(grid: Grid, row: float, column: float) -> float:
    """`cell_number` without labels, in half the time."""
    n_rows, n_columns = grid.shape
    if 0.5 <= row <= n_rows and 0.5 <= column <= n_columns:
        return grid.number_at(int(row - 0.5), int(column - 0.5))
    return cell_number(grid, row, column)


def cell_text(grid: Grid, row: Place, column: Place) -> str:
    i, j = position_on(grid, 0, row), position_on(grid, 1, column)
    n_rows, n_columns = grid.shape
    return grid.text_at(i, j) if 0 <= i < n_rows and 0 <= j < n_columns else ""


def implied_row(grid: Grid, current: float | None) -> float:
    """The row that goes with a single index. Outside a formula there is no current one."""
    if current is not None and grid.has_rows:
        return current
    if grid.n_rows != 1:
        raise ScriptError(f"Give both a row and a column of this {type(grid).__name__}.")
    return 1.0


def label(grid: Grid, axis: int, number: float) -> str:
    labels, index = grid.labels(axis), whole(number) - 1
    return labels[index] if 0 <= index < len(labels) else ""


def coordinate(grid: Grid, axis: str, number: Any) -> Any:
    """The "x" of a column or the "y" of a row, or of an array of them."""
    first, step = grid.sampling(axis)
    return first + (number - 1) * step
