"""The rows of a TableOfReal or a Configuration as points in a plane."""

from typing import Literal, NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.shared.plot_fields import Dimensions, IndexRange, Ranges
from praatlike.families.shared.plots import (
    extent,
    garnish_plot,
    garnish_side,
    label_points,
    part,
    set_plot_axes,
)
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import centred
from praatlike.numerics.linear import dominant_signs
from praatlike.objects.grid import checked_position
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, Word
from praatlike.runtime.session import Session


class _PointLabels(NamedTuple):
    label_size: Natural = 12
    use_row_labels: bool = False
    label: Word = "+"

    def write(self, picture: Picture, x: FloatArray, y: FloatArray, row_labels: list[str]) -> None:
        labels = row_labels if self.use_row_labels else self.label
        label_points(picture, x, y, labels, self.label_size)


@command("Draw scatter plot...", changes=False)
def scatter_plot(
    session: Session,
    table: TableOfReal,
    horizontal_axis_column_number: Natural = 1,
    vertical_axis_column_number: Natural = 2,
    row_number_range: IndexRange = IndexRange(),
    ranges: Ranges = Ranges(),
    labels: _PointLabels = _PointLabels(),
    garnish: bool = True,
) -> None:
    """Plot one column against another. A reversed range puts the other axis on the far side."""
    picture, (first, last) = session.part(Picture), row_number_range
    across = table.check_column(horizontal_axis_column_number)
    up = table.check_column(vertical_axis_column_number)
    rows = part(row_number_range if first < last or not last else IndexRange(), table.n_rows, "row")
    x, y = table.values[rows, across], table.values[rows, up]
    set_plot_axes(picture, ranges, x, y, may_reverse=True)
    labels.write(picture, x, y, table.row_labels[rows])
    if garnish:
        left, right, bottom, top = picture.axes
        titles = table.column_labels[across], table.column_labels[up]
        garnish_plot(
            picture,
            *titles,
            sides=("bottom" if bottom < top else "top", "left" if left < right else "right"),
        )


@command("Draw...", changes=False)
def draw_configuration(
    session: Session,
    points: Configuration,
    dimensions: Dimensions,
    ranges: Ranges,
    labels: _PointLabels,
    garnish: bool = True,
) -> None:
    """Plot the points in two of their dimensions, or along a line if they have only one."""
    picture, is_flat = session.part(Picture), points.n_columns == 1
    numbers = (1, 1) if is_flat else dimensions
    at = [checked_position(number, points.n_columns, "dimension") for number in numbers]
    x, y = (points.values[:, at] * points.weights[at] * (1, not is_flat)).T
    set_plot_axes(picture, ranges, x, np.array([-1.0, 1.0]) if is_flat else y)
    labels.write(picture, x, y, points.row_labels)
    if labels.use_row_labels and (count := points.row_labels.count("")):
        session.warn(f"{count} of the {points.n_rows} points do not show: they have no row label.")
    if garnish:
        margins.inner_box(picture)
        garnish_side(picture, "bottom", points.column_labels[at[0]])
        if not is_flat:
            garnish_side(picture, "left", points.column_labels[at[1]])


@command("Draw scatter plot matrix...", changes=False)
def scatter_plot_matrix(
    session: Session,
    table: TableOfReal,
    from_column: int = 0,
    to_column: int = 0,
    fraction_white: Positive = 0.1,
) -> None:
    """Plot each column against each other, with the row labels (or "+") as marks."""
    picture = session.part(Picture)
    columns = part((from_column, to_column), table.n_columns, "column")
    count = columns.stop - columns.start
    if count < 2:
        raise ScriptError("A scatter plot matrix needs at least two columns.")
    check_size(table.n_rows, count, count, limit=MAX_TEXT_CELLS, unit="points")
    values = table.values[:, columns]
    low, high = np.array([extent(column) for column in values.T]).T
    within = ((values - low) / (high - low) + fraction_white) / (1 + 2 * fraction_white)
    picture.set_axes(0, count, 0, count)
    edges = np.arange(count + 1.0)
    picture.line(0.0, edges, count, edges)
    picture.line(edges, 0.0, edges, count)
    titles = [
        table.column_labels[i] or f"Column {i + 1}" for i in range(columns.start, columns.stop)
    ]
    picture.text(edges[1:] - 0.5, edges[:0:-1] - 0.5, titles)
    down, across = np.nonzero(~np.eye(count, dtype=bool))
    x, y = across + within[:, across], count - 1 - down + within[:, down]
    picture.text(x.T, y.T, [label or "+" for label in table.row_labels] * len(down))


@command("Draw biplot...", changes=False)
def biplot(
    session: Session,
    table: TableOfReal,
    ranges: Ranges = Ranges(),
    split_factor: float = 0.5,
    label_size: int = 10,
    garnish: bool = True,
) -> None:
    """Plot rows and columns in the plane of the first two singular vectors of the centred table.

    The rows get the singular values to the power of the split factor, and the columns the rest.
    """
    picture = session.part(Picture)
    left, lengths, right = np.linalg.svd(centred(table.defined_cells(), 0), full_matrices=False)
    if len(lengths) < 2 or lengths[1] <= lengths[0] * 1e-14:
        raise ScriptError("A biplot needs at least two columns that vary independently.")
    lengths, signs = lengths[:2, np.newaxis], dominant_signs(right[:2])
    rows, columns = left[:, :2].T * lengths**split_factor, right[:2] * lengths ** (1 - split_factor)
    x, y = signs * np.hstack((rows, columns))
    set_plot_axes(picture, ranges, x, y)
    if label_size > 0:
        labels = [label or "?" for label in table.row_labels + table.column_labels]
        picture.text(x, y, labels, size=label_size)
    if garnish:
        garnish_plot(picture)


@command("Draw vectors...", changes=False)
def vectors(
    session: Session,
    table: TableOfReal,
    x1_column: Natural = 1,
    y1_column: Natural = 2,
    x2_column: Natural = 3,
    y2_column: Natural = 4,
    ranges: Ranges = Ranges(),
    vector_type: Literal["arrow", "double arrow", "line"] = "arrow",
    label_size: int = 10,
    garnish: bool = True,
) -> None:
    """Connect two points for each row, and write its label at the first."""
    picture = session.part(Picture)
    columns = list(map(table.check_column, (x1_column, y1_column, x2_column, y2_column)))
    x1, y1, x2, y2 = ends = table.values[:, columns].T
    set_plot_axes(picture, ranges, ends[::2], ends[1::2])
    if vector_type == "line":
        picture.line(x1, y1, x2, y2)
    else:
        picture.arrow(x1, y1, x2, y2, is_two_way=vector_type == "double arrow")
    if label_size > 0:
        picture.text(x1, y1, table.row_labels, size=label_size)
    if garnish:
        garnish_plot(picture)
