"""What the plots of objects share: their ranges, their box and marks, and clipping of points."""

from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.shared.plot_fields import Mark
from praatlike.numerics.arrays import BoolArray, FloatArray
from praatlike.objects.picking import take
from praatlike.picture import margins
from praatlike.picture.margins import Side
from praatlike.picture.picture import Picture

Ends = tuple[float, float]


def extent(values: FloatArray) -> Ends:
    """The range that the defined values span, which is never empty."""
    defined = values[np.isfinite(values)]
    if not defined.size:
        raise ScriptError(
            "There is nothing to draw: no value is defined.",
            hint="Check the data, or give the range of the axis.",
        )
    low, high = float(defined.min()), float(defined.max())
    room = max(0.5, abs(low) * 1e-3) if low == high else 0.0
    return low - room, high + room


def axis_range(given: Ends, values: FloatArray, may_reverse: bool = False) -> Ends:
    """The range that a user gave or, if that is empty, the extent of the values."""
    low, high = given
    return given if low < high or (may_reverse and low > high) else extent(values)


def set_plot_axes(
    picture: Picture,
    ranges: tuple[Ends, Ends],
    x: FloatArray,
    y: FloatArray,
    may_reverse: bool = False,
) -> None:
    """Set the axes to a horizontal and a vertical range, or around the points."""
    picture.set_axes(*axis_range(ranges[0], x, may_reverse), *axis_range(ranges[1], y, may_reverse))


def part(numbers: tuple[int, int], count: int, noun: str) -> slice:
    """The positions from a first number to a last, as far as they exist; 0 means the edge."""
    first, last = numbers
    if not count:
        raise ScriptError(f"There is no {noun} to draw.")
    if first > count:
        raise ScriptError(f"There is no {noun} {first}.", f"Give a number from 1 to {count}.")
    first = max(first, 1)
    return slice(first - 1, min(last, count) if last >= first else count)


def numbers_of(positions: slice) -> FloatArray:
    """The numbers, counted from 1, of a `part`."""
    return np.arange(positions.start + 1.0, positions.stop + 1.0)


def set_cell_axes(picture: Picture, columns: slice, vertical: Ends) -> None:
    """Axes on which column i lies at i, with half a column of room at both ends."""
    picture.set_axes(columns.start + 0.5, columns.stop + 0.5, *vertical)


def within_axes(picture: Picture, x: FloatArray, y: FloatArray) -> BoolArray:
    (left, right), (bottom, top) = sorted(picture.axes[:2]), sorted(picture.axes[2:])
    return (x >= left) & (x <= right) & (y >= bottom) & (y <= top)


def label_points(
    picture: Picture, x: FloatArray, y: FloatArray, labels: str | list[str], size: float
) -> None:
    """Write a label on each point that lies within the axes."""
    shown = within_axes(picture, x, y)
    if not shown.all():
        x, y = x[shown], y[shown]
        labels = labels if isinstance(labels, str) else take(labels, np.flatnonzero(shown))
    picture.text(x, y, labels, size=size)


def mark_points(picture: Picture, x: FloatArray, y: FloatArray, mark: Mark) -> None:
    """Put a mark on each point that lies within the axes."""
    shown = within_axes(picture, x, y)
    picture.marks(x[shown], y[shown], *mark)


def garnish_plot(
    picture: Picture,
    x_title: str = "",
    y_title: str = "",
    *,
    sides: tuple[Side, Side] = ("bottom", "left"),
) -> None:
    """The box, and for both axes a title and marks at the ends."""
    margins.inner_box(picture)
    for side, title in zip(sides, (x_title, y_title), strict=True):
        garnish_side(picture, side, title)


def garnish_side(picture: Picture, side: Side, title: str = "") -> None:
    """A title, and marks at the ends of one axis."""
    margins.marks(picture, side)
    if title:
        margins.margin_text(picture, side, title)


def name_positions(
    picture: Picture, side: Side, positions: FloatArray, labels: Sequence[str], ticks: bool
) -> None:
    """Mark the positions that have a label."""
    named = [i for i, label in enumerate(labels) if label]
    margins.marks_at(picture, side, positions[named].tolist(), [labels[i] for i in named], ticks)


def garnish_named(picture: Picture, x: FloatArray, labels: Sequence[str], ticks: bool) -> None:
    """The box, with labels along the bottom and marks at the ends of the left side."""
    margins.inner_box(picture)
    name_positions(picture, "bottom", x, labels, ticks)
    garnish_side(picture, "left")


def mark_zero(picture: Picture, side: Side) -> None:
    """A dotted line where a rising axis passes through 0."""
    low, high = margins.axis_ends(picture, side)
    if low < 0 < high:
        margins.marks_at(picture, side, [0.0], ["0"], dotted=True)
