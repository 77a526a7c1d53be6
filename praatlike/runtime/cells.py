"""Reading objects from expressions: `object [id, row, col]`, `Table_t$ [1, "word"]`, `self [2]`."""

from math import floor
from typing import Any

from praatlike.errors import ScriptError, suggestion
from praatlike.objects.grid import ArrayGrid, Grid
from praatlike.runtime.operations import whole
from praatlike.runtime.store import ObjectStore
from praatlike.text.numbers import UNDEFINED, defined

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
        return floor(place - 0.5) if 0.5 <= place < 1e15 else whole(place) - 1
    position = grid.find_label(axis, place)
    if position is None:
        cause = f'The {type(grid).__name__} has no {("row", "column")[axis]} labelled "{place}".'
        raise ScriptError(cause, suggestion(place, grid.labels(axis)), place)
    return position


def cell_number(grid: Grid, row: Place, column: Place) -> float:
    i, j = position_on(grid, 0, row), position_on(grid, 1, column)
    n_rows, n_columns = grid.shape
    if 0 <= i < n_rows and 0 <= j < n_columns:
        return grid.number_at(i, j)
    if i == -1 and grid.rows_are_channels and 0 <= j < n_columns:
        return sum(grid.number_at(channel, j) for channel in range(n_rows)) / n_rows
    return grid.outside


def value_between(grid: Grid, x: float, y: float) -> float:
    """`Matrix_m (x, y)`. Where rows are channels, `y` is the number of one."""
    if not grid.rows_are_channels:
        return defined(grid.interpolate(x, y))
    first, step = grid.sampling("x")
    left, part = divmod((x - first) / step, 1)
    if part != part or y % 1 != 0:
        return UNDEFINED if part != part else grid.outside
    left = -2 if left < -2 else left if left < 1e14 else 1e14
    before, after = cell_number(grid, y, left + 1), cell_number(grid, y, left + 2)
    return defined((1 - part) * before + part * after)


def implied_y(grid: Grid, own: Grid | None, row: float | None) -> float:
    """The `y` that goes with a lone `x`, in a row of a formula's `own` grid or outside any."""
    if grid.rows_are_channels or not grid.has_rows:
        return implied_row(grid, row)
    if own is None:
        raise ScriptError("Give an x and a y between the parentheses.")
    return float(coordinate(own, "y", row))


def number_in(store: ObjectStore, reference: Place, row: float | None, column: float) -> float:
    """`cell_number` for the commonest cases, in a third of the time. A lone index has no row."""
    item = store.find(reference)
    if isinstance(item, ArrayGrid) and column >= 0.5:
        try:
            if row is None and len(values := item.values) == 1:
                return values.item(floor(column - 0.5))
            if row is not None and row >= 0.5:
                return item.values.item(floor(row - 0.5), floor(column - 0.5))
        except (IndexError, OverflowError):
            pass
    grid = item if isinstance(item, Grid) else find_grid(store, reference)
    return cell_number(grid, implied_row(grid, None) if row is None else row, column)


def cell_text(grid: Grid, row: Place, column: Place) -> str:
    i, j = position_on(grid, 0, row), position_on(grid, 1, column)
    n_rows, n_columns = grid.shape
    return grid.text_at(i, j) if 0 <= i < n_rows and 0 <= j < n_columns else ""


def implied_row(grid: Grid, current: float | None) -> float:
    """The row that goes with a single index. Outside a formula there is no current one."""
    if current is not None and grid.follows_row:
        return current
    if grid.n_rows != 1:
        if grid.rows_are_channels:
            return 0.0
        raise ScriptError(f"Give both a row and a column of this {type(grid).__name__}.")
    return 1.0


def label(grid: Grid, axis: int, number: float) -> str:
    labels, index = grid.labels(axis), whole(number) - 1
    return labels[index] if 0 <= index < len(labels) else ""


def coordinate(grid: Grid, axis: str, number: Any) -> Any:
    """The "x" of a column or the "y" of a row, or of an array of them."""
    return grid.coordinate(axis, number)
