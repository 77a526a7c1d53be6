"""Checking the ranges, numbers and sizes of rows, columns and the like."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from praatlike.errors import ScriptError
from praatlike.objects.grid import Grid, checked_position

if TYPE_CHECKING:
    from praatlike.families.lists.strings import Categories
    from praatlike.numerics.arrays import IntArray


def span(first: int, last: int, count: int, noun: str) -> slice:
    """The positions from number `first` to number `last` of `count`, where 0 means the edge."""
    start = checked_position(first or 1, count, noun)
    stop = checked_position(last or count, count, noun) + 1
    if stop <= start:
        raise ScriptError(
            f"The {noun} range from {first} to {last} is empty.",
            hint="Give the lower number first, or 0 and 0 for all.",
        )
    return slice(start, stop)


def positions(numbers: IntArray, count: int, noun: str) -> IntArray:
    """The positions for at least one number, all of them known to be positive."""
    if not len(numbers):
        raise ScriptError(f"Give at least one {noun} number.")
    checked_position(int(numbers.max()), count, noun)
    return numbers - 1


def check_equal_sizes(grids: Sequence[Grid], axis: int) -> None:
    """Refuse objects that differ in their number of rows (axis 0) or columns (axis 1)."""
    first = grids[0]
    for other in grids:
        if other.shape[axis] != first.shape[axis]:
            noun = ("rows", "columns")[axis]
            raise ScriptError(
                f'The numbers of {noun} should be equal, but "{first.name}" has '
                f'{first.shape[axis]} and "{other.name}" has {other.shape[axis]}.'
            )


def check_category_count(categories: Categories, grid: Grid, noun: str = "pattern") -> None:
    """Refuse categories that are not one for each row."""
    if len(categories.items) != grid.n_rows:
        raise ScriptError(
            f"There are {len(categories.items)} categories, but {grid.n_rows} {noun}s.",
            hint=f"Each {noun} needs one category.",
        )
