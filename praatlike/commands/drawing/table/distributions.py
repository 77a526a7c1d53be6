"""The columns of a Table as box plots and histograms."""

import numpy as np

from praatlike.commands.drawing.plots import (
    Range,
    axis_range,
    garnish_plot,
    garnish_side,
    name_positions,
)
from praatlike.commands.drawing.summaries import bar_layout, box_and_whiskers, histogram
from praatlike.commands.drawing.table.columns import matching
from praatlike.commands.table.picking import numbers, positions, rows_where
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import IntArray
from praatlike.objects.table import Table
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, StringArray, Word, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


@command("Box plots...", changes=False)
def box_plots(
    session: Session,
    table: Table,
    data_columns: StringArray = written("F1 F2"),
    factor_column: Word = "Sex",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw a box for each column and factor level, with whiskers, outliers and a dotted mean."""
    y_range = left_vertical_range, right_vertical_range
    _box_plots(
        session, table, np.arange(table.n_rows), data_columns, factor_column, y_range, garnish
    )


@command("Box plots where...", changes=False)
def box_plots_where(
    session: Session,
    table: Table,
    data_columns: StringArray = written("F1 F2"),
    factor_column: Word = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw box plots of the rows for which a condition holds, on the axes of the whole table."""
    y_range = left_vertical_range, right_vertical_range
    _box_plots(
        session, table, rows_where(table, condition), data_columns, factor_column, y_range, garnish
    )


def _box_plots(
    session: Session,
    table: Table,
    rows: IntArray,
    labels: list[str],
    factor: str,
    y_range: Range,
    garnish: bool,
) -> None:
    picture = session.part(Picture)
    columns = np.array(list(map(table.numeric_column, positions(table, labels, "to draw"))))
    levels, codes = table.block(table.position(factor)).text_groups
    if not levels:
        raise ScriptError("There is no row to draw.")
    picture.set_axes(0.5, len(levels) + 0.5, *axis_range(*y_range, columns, may_reverse=False))
    lefts, width = bar_layout(len(levels), len(columns), 0.375, 0.75, 0.25)
    centres, half = 0.5 + (lefts + width / 2) * len(levels), width * len(levels) / 2
    rows = rows[np.argsort(codes[rows], kind="stable")]
    groups = np.split(rows, np.searchsorted(codes[rows], np.arange(1, len(levels))))
    for group, places in zip(groups, centres.T.tolist(), strict=True):
        session.watch.poll()
        for x, column in zip(places, columns, strict=True):
            box_and_whiskers(picture, x, column[group], half, half / 3)
    if garnish:
        margins.inner_box(picture)
        name_positions(picture, "bottom", np.arange(1.0, len(levels) + 1), levels, True)
        garnish_side(picture, "left")


@command("Distribution plot...", changes=False)
def distribution_plot(
    session: Session,
    table: Table,
    data_column: str = "data",
    minimum_value: float = 0.0,
    maximum_value: float = 0.0,
    number_of_bins: Natural = 10,
    minimum_frequency: float = 0.0,
    maximum_frequency: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw how many values of a column fall in each of some equal bins."""
    picture, values = session.part(Picture), numbers(table, data_column)
    frequencies = minimum_frequency, maximum_frequency
    histogram(picture, values, (minimum_value, maximum_value), number_of_bins, frequencies)
    if garnish:
        garnish_plot(picture, data_column, "Number / bin")


@command("Distribution plot where...", changes=False)
def distribution_plot_where(
    session: Session,
    table: Table,
    data_column: str = "data",
    minimum_value: float = 0.0,
    maximum_value: float = 0.0,
    number_of_bins: Natural = 10,
    minimum_frequency: float = 0.0,
    maximum_frequency: float = 0.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw a distribution plot of the rows for which a condition holds."""
    bins = minimum_value, maximum_value, number_of_bins, minimum_frequency, maximum_frequency
    distribution_plot(session, matching(table, condition), data_column, *bins, garnish)
