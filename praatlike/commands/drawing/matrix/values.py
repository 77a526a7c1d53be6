"""The values of a Matrix as points and as histograms."""

from praatlike.commands.drawing.matrix.window import Window, garnish_with_zeros
from praatlike.commands.drawing.plots import axis_range, garnish_plot, mark_points
from praatlike.commands.drawing.summaries import histogram
from praatlike.objects.grid import checked_position
from praatlike.objects.matrix import Matrix
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive
from praatlike.runtime.session import Session


@command("Scatter plot...", changes=False)
def scatter_plot(
    session: Session,
    matrix: Matrix,
    column_for_x_axis: Natural = 1,
    column_for_y_axis: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot one column against another."""
    picture, columns = session.part(Picture), (column_for_x_axis, column_for_y_axis)
    x, y = (matrix.values[:, checked_position(n, matrix.n_columns, "column")] for n in columns)
    picture.set_axes(
        *axis_range(left_horizontal_range, right_horizontal_range, x, may_reverse=False),
        *axis_range(left_vertical_range, right_vertical_range, y, may_reverse=False),
    )
    mark_points(picture, x, y, mark_size, mark_string)
    if garnish:
        garnish_with_zeros(picture)


@command("Draw distribution...", changes=False)
def distribution(
    session: Session,
    matrix: Matrix,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    minimum_value: float = 0.0,
    maximum_value: float = 0.0,
    number_of_bins: Natural = 10,
    minimum_frequency: float = 0.0,
    maximum_frequency: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw how many of the cells within the ranges fall in each of some equal bins."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    picture, values = session.part(Picture), Window.of(matrix, x_range, y_range).values
    frequencies = minimum_frequency, maximum_frequency
    histogram(picture, values, (minimum_value, maximum_value), number_of_bins, frequencies)
    if garnish:
        garnish_plot(picture, "", "Number/bin")


@command("Draw cumulative distribution...", changes=False)
def cumulative_distribution(
    session: Session,
    matrix: Matrix,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    minimum_value: float = 0.0,
    maximum_value: float = 0.0,
    number_of_bins: Natural = 10,
    minimum: float = 0.0,
    maximum: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw the fraction of the cells within the ranges that falls in each bin or a lower one."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    picture, values = session.part(Picture), Window.of(matrix, x_range, y_range).values
    bins = (minimum_value, maximum_value), number_of_bins
    histogram(picture, values, *bins, (minimum, maximum), is_cumulative=True)
    if garnish:
        garnish_plot(picture)
