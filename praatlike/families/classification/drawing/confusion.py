"""Confusions as arrows between categories, whose places a Matrix gives."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.commands.confusion import marginals
from praatlike.families.classification.tables import Confusion
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.plot_fields import Ranges, Rows
from praatlike.families.shared.plots import axis_range, garnish_plot
from praatlike.families.tables.number_grid import NumberFormat, lay_out, write_cells
from praatlike.objects.grid import checked_position
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


@command("Draw as numbers...", changes=False)
def confusion_as_numbers(
    session: Session,
    confusion: Confusion,
    draw_marginals: bool = True,
    notation: NumberFormat = NumberFormat(),
) -> None:
    """Write the counts as a table, and if asked the sums of its rows and columns."""
    table = marginals(confusion) if draw_marginals else confusion
    write_cells(lay_out(session, table, Rows()), table, notation)


_LARGEST_RADIUS = 0.1  # of the horizontal range
_CLEARANCE = 1.1  # radii between the centre of a circle and an arrow
# The outline of an arrow: along its length, and across in widths.
_ALONG = 0, 0.9, 1, 0.9, 0, 0, math.nan
_ACROSS = -0.5, -0.5, 0, 0.5, 0.5, -0.5, math.nan


@command("Draw confusion...", changes=False)
def draw_confusion(
    session: Session,
    confusion: Confusion,
    places: Matrix,
    category_position: int = 0,
    lower_level: float = 0.0,
    ranges: Ranges = Ranges(),
    garnish: bool = True,
) -> None:
    """Draw a circle for the right responses to one stimulus or (0) all, and arrows for the others.

    Each row of the Matrix holds a category's x and y. The size of a circle and the width of an
    arrow show their share; confusions below the lower level, a percentage, are left out.
    """
    picture, count = session.part(Picture), confusion.n_rows
    if confusion.n_columns != count:
        raise ScriptError("The Confusion should have as many responses as stimuli.")
    if places.n_rows != count or places.n_columns < 2:
        raise ScriptError(f"The Matrix should have {count} rows, each with a category's x and y.")
    stimuli = (
        [checked_position(category_position, count, "category")]
        if category_position
        else range(count)
    )
    x, y = places.values[:, :2].T
    left, right = axis_range(ranges.horizontal_range, x)
    bottom, top = axis_range(ranges.vertical_range, y)
    largest = (right - left) * _LARGEST_RADIUS
    picture.set_axes(left - largest, right + largest, bottom - largest, top + largest)
    picture.text(x, y, [label or "?" for label in confusion.row_labels])
    shares = confusion.values / confusion.values.sum(axis=1, keepdims=True)
    radii, points = np.nan_to_num(largest * shares.diagonal()), x + 1j * y
    for i in stimuli:
        picture.circle(x[i], y[i], radii[i])
        steps = points - points[i]
        lengths = np.abs(steps) - _CLEARANCE * (radii[i] + radii)
        shown = (shares[i] > 0) & (100 * shares[i] >= lower_level) & (lengths > 0)
        along = _CLEARANCE * radii[i] + np.outer(lengths[shown], _ALONG)
        across = np.outer(largest * shares[i, shown], _ACROSS)
        directions = np.exp(1j * np.angle(steps[shown]))[:, np.newaxis]
        outlines = points[i] + (along + 1j * across) * directions
        picture.curve(outlines.real, outlines.imag)
    if garnish:
        garnish_plot(picture)
