"""The values of a TableOfReal as box plots and histograms."""

import numpy as np

from praatlike.families.shared.plot_fields import Bins, Bounds, IndexRange
from praatlike.families.shared.plots import (
    axis_range,
    garnish_named,
    garnish_plot,
    numbers_of,
    part,
    set_cell_axes,
)
from praatlike.families.shared.ranges import positions
from praatlike.families.shared.summaries import bar_layout, bars, box_and_whiskers, histogram
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.picture.colours import grey
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, NaturalVector, RealVector, written
from praatlike.runtime.session import Session


@command("Draw box plots...", changes=False)
def box_plots(
    session: Session,
    table: TableOfReal,
    from_row: int = 0,
    to_row: int = 0,
    from_column: int = 0,
    to_column: int = 0,
    vertical_range: Bounds = Bounds(),
    garnish: bool = True,
) -> None:
    """Draw each column's quartiles as a box, with whiskers, outliers and a dotted mean."""
    picture = session.part(Picture)
    columns = part((from_column, to_column), table.n_columns, "column")
    values = table.values[part((from_row, to_row), table.n_rows, "row"), columns]
    set_cell_axes(picture, columns, axis_range(vertical_range, values))
    for number, column in zip(numbers_of(columns).tolist(), values.T, strict=True):
        session.cancellation.poll()
        box_and_whiskers(picture, number, column)
    if garnish:
        garnish_named(picture, numbers_of(columns), table.column_labels[columns], ticks=True)


@command("Draw rows as histogram...", each=False, changes=False)
def rows_as_histogram(
    session: Session,
    table: TableOfReal,
    row_numbers: NaturalVector = written("1 2"),
    column_range: IndexRange = IndexRange(),
    vertical_range: Bounds = Bounds(),
    horizontal_offset: float = 1.0,
    distance_between_bar_groups: float = 1.0,
    distance_between_bars: float = 0.0,
    grey_values: RealVector = written("1.0 1.0"),
    garnish: bool = True,
) -> None:
    """Draw a group of bars for each column, a bar for each row. Distances are in bar widths."""
    picture = session.part(Picture)
    columns = part(column_range, table.n_columns, "column")
    values = table.values[positions(row_numbers, table.n_rows, "row"), columns]
    picture.set_axes(0, 1, *axis_range(vertical_range, values))
    gaps = horizontal_offset, distance_between_bar_groups, distance_between_bars
    lefts, width = bar_layout(values.shape[1], len(values), *gaps)
    greys = np.nan_to_num(grey_values).tolist() or [1.0]
    for row, heights in enumerate(values):
        bars(picture, lefts[row], width, heights, grey(greys[min(row, len(greys) - 1)]))
    if garnish:
        centres = lefts.mean(axis=0) + width / 2
        garnish_named(picture, centres, table.column_labels[columns], ticks=False)


@command("Draw row as histogram...", each=False, changes=False)
def row_as_histogram(
    session: Session,
    table: TableOfReal,
    row_number: Natural = 1,
    column_range: IndexRange = IndexRange(),
    vertical_range: Bounds = Bounds(),
    horizontal_offset: float = 0.5,
    distance_between_bars: float = 1.0,
    grey_value: float = 0.7,
    garnish: bool = True,
) -> None:
    """Draw a bar for each cell of a row. Distances are in bar widths, and a grey of 1 is white."""
    gaps = horizontal_offset, distance_between_bars, 0.0
    rows, greys = np.array([row_number]), np.array([grey_value])
    rows_as_histogram(session, table, rows, column_range, vertical_range, *gaps, greys, garnish)


@command("Draw column as distribution...", each=False, changes=False)
def column_as_distribution(
    session: Session,
    table: TableOfReal,
    column_number: Natural = 1,
    value_range: Bounds = Bounds(),
    frequency_range: Bounds = Bounds(),
    number_of_bins: Natural = 10,
    garnish: bool = True,
) -> None:
    """Draw how many values of a column fall in each of some equal bins."""
    picture, column = session.part(Picture), table.check_column(column_number)
    histogram(picture, table.values[:, column], Bins(*value_range, number_of_bins), frequency_range)
    if garnish:
        garnish_plot(picture, table.column_labels[column], "Number/bin")
