"""The values of a Matrix as points and as histograms."""

from praatlike.commands.drawing.fields import Bins, Frequencies, Mark, Ranges
from praatlike.commands.drawing.matrix.window import Levels, Window, garnish_with_zeros
from praatlike.commands.drawing.plots import garnish_plot, mark_points, set_plot_axes
from praatlike.commands.drawing.summaries import histogram
from praatlike.objects.matrix import Matrix
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.runtime.session import Session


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
