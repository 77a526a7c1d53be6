"""The columns of a Table as box plots and histograms."""

from typing import NamedTuple

import numpy as np

from praatlike.commands.drawing.fields import Bins, Bounds, Frequencies
from praatlike.commands.drawing.plots import axis_range, garnish_named, garnish_plot
from praatlike.commands.drawing.summaries import bar_layout, box_and_whiskers, histogram
from praatlike.commands.table.picking import matching, numbers, positions, rows_where
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import IntArray
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import StringArray, Word, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


class _Boxes(NamedTuple):
    data_columns: StringArray = written("F1 F2")
    factor_column: Word = ""
    vertical_range: Bounds = Bounds()
    garnish: bool = True


@command("Box plots...", changes=False)
def box_plots(session: Session, table: Table, plot: _Boxes = _Boxes(factor_column="Sex")) -> None:
    """Draw a box for each column and factor level, with whiskers, outliers and a dotted mean."""
    _box_plots(session, table, np.arange(table.n_rows), plot)


@command("Box plots where...", changes=False)
def box_plots_where(
    session: Session, table: Table, plot: _Boxes, condition: Formula = written("1")
) -> None:
    """Draw box plots of the rows for which a condition holds, on the axes of the whole table."""
    _box_plots(session, table, rows_where(table, condition), plot)


def _box_plots(session: Session, table: Table, rows: IntArray, plot: _Boxes) -> None:
    picture, drawn = session.part(Picture), positions(table, plot.data_columns, "to draw")
    columns = np.array(list(map(table.numeric_column, drawn)))
    levels, codes = table.block(table.position(plot.factor_column)).text_groups
    if not levels:
        raise ScriptError("There is no row to draw.")
    picture.set_axes(0.5, len(levels) + 0.5, *axis_range(plot.vertical_range, columns))
    lefts, width = bar_layout(len(levels), len(columns), 0.375, 0.75, 0.25)
    centres, half = 0.5 + (lefts + width / 2) * len(levels), width * len(levels) / 2
    rows = rows[np.argsort(codes[rows], kind="stable")]
    groups = np.split(rows, np.searchsorted(codes[rows], np.arange(1, len(levels))))
    for group, places in zip(groups, centres.T.tolist(), strict=True):
        session.watch.poll()
        for x, column in zip(places, columns, strict=True):
            box_and_whiskers(picture, x, column[group], half, half / 3)
    if plot.garnish:
        garnish_named(picture, np.arange(1.0, len(levels) + 1), levels, ticks=True)


class _Distribution(NamedTuple):
    data_column: str = "data"
    bins: Bins = Bins()
    frequencies: Frequencies = Frequencies()
    garnish: bool = True


@command("Distribution plot...", changes=False)
def distribution_plot(session: Session, table: Table, plot: _Distribution) -> None:
    """Draw how many values of a column fall in each of some equal bins."""
    picture = session.part(Picture)
    histogram(picture, numbers(table, plot.data_column), plot.bins, plot.frequencies)
    if plot.garnish:
        garnish_plot(picture, plot.data_column, "Number / bin")


@command("Distribution plot where...", changes=False)
def distribution_plot_where(
    session: Session, table: Table, plot: _Distribution, condition: Formula = written("1")
) -> None:
    """Draw a distribution plot of the rows for which a condition holds."""
    distribution_plot(session, matching(table, condition), plot)
