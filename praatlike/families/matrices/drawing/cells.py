"""Drawing the cells of a Matrix, and plots of their values."""

from praatlike.families.matrices.matrix import Matrix
from praatlike.families.matrices.painting import greys, paint_greys
from praatlike.families.matrices.plot_window import Area, Levels, Window, garnish_with_zeros
from praatlike.families.shared.plot_fields import Bins, Frequencies, Mark, Ranges
from praatlike.families.shared.plots import (
    axis_range,
    garnish_plot,
    mark_points,
    set_plot_axes,
)
from praatlike.families.shared.summaries import histogram
from praatlike.families.tables.squares import draw_squares
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session


@command("Paint cells...", changes=False)
def paint_cells(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Paint each cell in a grey, from white at the minimum to black at the maximum."""
    _paint(session.part(Picture), matrix, area, levels, is_smooth=False)


@command("Paint image...", changes=False)
def paint_image(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Paint the cells in greys that run into each other, with black at the maximum."""
    _paint(session.part(Picture), matrix, area, levels, is_smooth=True)


def _paint(picture: Picture, matrix: Matrix, area: Area, levels: Levels, is_smooth: bool) -> None:
    window = Window.of(matrix, area.ranges, partly=True)
    low, high = axis_range(levels, window.values)
    window.set_axes(picture)
    corner = float(window.x[0]), float(window.y[0])
    steps = matrix.x.step, matrix.y.step
    paint_greys(picture, greys(window.values, low, high), corner, steps, is_smooth)
    window.draw_frame(picture)


@command("Draw as squares...", changes=False)
def as_squares(session: Session, matrix: Matrix, ranges: Ranges, garnish: bool = True) -> None:
    """Draw each cell as a square with an area that shows its size, solid if it is negative."""
    picture, window = session.part(Picture), Window.of(matrix, ranges)
    largest = max(abs(matrix.minimum()), abs(matrix.maximum())) or 1.0
    dx, dy = matrix.x.step, matrix.y.step
    picture.set_axes(*(x / dx for x in window.x_range), *(y / dy for y in window.y_range))
    draw_squares(picture, window.x / dx, window.y / dy, window.values / largest)
    window.set_axes(picture)
    if garnish:
        garnish_with_zeros(picture)


@command("Scatter plot...", changes=False)
def scatter_plot(
    session: Session,
    matrix: Matrix,
    column_for_x_axis: Natural = 1,
    column_for_y_axis: Natural = 2,
    ranges: Ranges = Ranges(),
    mark: Mark = Mark(),
    garnish: bool = True,
) -> None:
    """Plot one column against another."""
    picture, columns = session.part(Picture), (column_for_x_axis, column_for_y_axis)
    x, y = (matrix.values[:, matrix.check_column(n)] for n in columns)
    set_plot_axes(picture, ranges, x, y)
    mark_points(picture, x, y, mark)
    if garnish:
        garnish_with_zeros(picture)


@command("Draw distribution...", changes=False)
def distribution(
    session: Session,
    matrix: Matrix,
    ranges: Ranges,
    bins: Bins,
    frequencies: Frequencies,
    garnish: bool = True,
) -> None:
    """Draw how many of the cells within the ranges fall in each of some equal bins."""
    picture = session.part(Picture)
    histogram(picture, Window.of(matrix, ranges).values, bins, frequencies)
    if garnish:
        garnish_plot(picture, "", "Number/bin")


@command("Draw cumulative distribution...", changes=False)
def cumulative_distribution(
    session: Session,
    matrix: Matrix,
    ranges: Ranges,
    bins: Bins,
    levels: Levels,
    garnish: bool = True,
) -> None:
    """Draw the fraction of the cells within the ranges that falls in each bin or a lower one."""
    picture = session.part(Picture)
    histogram(picture, Window.of(matrix, ranges).values, bins, levels, is_cumulative=True)
    if garnish:
        garnish_plot(picture)
