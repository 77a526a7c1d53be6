"""The values of a TableOfReal as box plots and histograms."""

import numpy as np

from praatlike.commands.drawing.plots import (
    axis_range,
    garnish_plot,
    garnish_side,
    name_positions,
    numbers_of,
    part,
    set_cell_axes,
)
from praatlike.commands.drawing.summaries import bar_layout, bars, box_and_whiskers, histogram
from praatlike.commands.ranges import positions
from praatlike.objects.table_of_real import TableOfReal
from praatlike.picture import margins
from praatlike.picture.colours import grey
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, NaturalVector, RealVector, written
from praatlike.runtime.session import Session


@command("Draw box plots...", changes=False)
def box_plots(
    session: Session,
    table: TableOfReal,
    from_row: int = 0,
    to_row: int = 0,
    from_column: int = 0,
    to_column: int = 0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw each column's quartiles as a box, with whiskers, outliers and a dotted mean."""
    picture, columns = (
        session.part(Picture),
        part(from_column, to_column, table.n_columns, "column"),
    )
    values = table.values[part(from_row, to_row, table.n_rows, "row"), columns]
    vertical = axis_range(left_vertical_range, right_vertical_range, values, may_reverse=False)
    set_cell_axes(picture, columns, vertical)
    for number, column in zip(numbers_of(columns).tolist(), values.T, strict=True):
        session.watch.poll()
        box_and_whiskers(picture, number, column)
    if garnish:
        margins.inner_box(picture)
        name_positions(picture, "bottom", numbers_of(columns), table.column_labels[columns], True)
        garnish_side(picture, "left")


@command("Draw rows as histogram...", each=False, changes=False)
def rows_as_histogram(
    session: Session,
    table: TableOfReal,
    row_numbers: NaturalVector = written("1 2"),
    left_column_range: int = 0,
    right_column_range: int = 0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    horizontal_offset: float = 1.0,
    distance_between_bar_groups: float = 1.0,
    distance_between_bars: float = 0.0,
    grey_values: RealVector = written("1.0 1.0"),
    garnish: bool = True,
) -> None:
    """Draw a group of bars for each column, a bar for each row. Distances are in bar widths."""
    picture = session.part(Picture)
    columns = part(left_column_range, right_column_range, table.n_columns, "column")
    values = table.values[positions(row_numbers, table.n_rows, "row"), columns]
    vertical = axis_range(left_vertical_range, right_vertical_range, values, may_reverse=False)
    picture.set_axes(0, 1, *vertical)
    gaps = horizontal_offset, distance_between_bar_groups, distance_between_bars
    lefts, width = bar_layout(values.shape[1], len(values), *gaps)
    greys = np.nan_to_num(grey_values).tolist() or [1.0]
    for row, heights in enumerate(values):
        bars(picture, lefts[row], width, heights, grey(greys[min(row, len(greys) - 1)]))
    if garnish:
        margins.inner_box(picture)
        centres = lefts.mean(axis=0) + width / 2
        name_positions(picture, "bottom", centres, table.column_labels[columns], False)
        garnish_side(picture, "left")


@command("Draw row as histogram...", each=False, changes=False)
def row_as_histogram(
    session: Session,
    table: TableOfReal,
    row_number: Natural = 1,
    left_column_range: int = 0,
    right_column_range: int = 0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    horizontal_offset: float = 0.5,
    distance_between_bars: float = 1.0,
    grey_value: float = 0.7,
    garnish: bool = True,
) -> None:
    """Draw a bar for each cell of a row. Distances are in bar widths, and a grey of 1 is white."""
    columns = left_column_range, right_column_range
    vertical = left_vertical_range, right_vertical_range
    gaps = horizontal_offset, distance_between_bars, 0.0
    rows, greys = np.array([row_number]), np.array([grey_value])
    rows_as_histogram(session, table, rows, *columns, *vertical, *gaps, greys, garnish)


@command("Draw column as distribution...", each=False, changes=False)
def column_as_distribution(
    session: Session,
    table: TableOfReal,
    column_number: Natural = 1,
    left_value_range: float = 0.0,
    right_value_range: float = 0.0,
    left_frequency_range: float = 0.0,
    right_frequency_range: float = 0.0,
    number_of_bins: Natural = 10,
    garnish: bool = True,
) -> None:
    """Draw how many values of a column fall in each of some equal bins."""
    picture, column = session.part(Picture), table.check_column(column_number)
    values = left_value_range, right_value_range
    frequencies = left_frequency_range, right_frequency_range
    histogram(picture, table.values[:, column], values, number_of_bins, frequencies)
    if garnish:
        garnish_plot(picture, table.column_labels[column], "Number/bin")
