"""Histograms, box plots and quantile plots from the columns of a Table."""

from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.shared.plot_fields import Bins, Bounds, Frequencies, Ranges
from praatlike.families.shared.plots import (
    axis_range,
    garnish_named,
    garnish_plot,
    label_points,
    set_plot_axes,
)
from praatlike.families.shared.summaries import bar_layout, box_and_whiskers, histogram
from praatlike.families.tables.columns import in_group, matching, numbers, positions, rows_where
from praatlike.families.tables.plot_columns import PointLabel
from praatlike.families.tables.table import Table
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.descriptive import mean, quantile, standard_deviation
from praatlike.numerics.distributions import inv_gauss_q
from praatlike.picture.picture import Picture
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, StringArray, Word, written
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
        session.cancellation.poll()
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


class _NormalPlot(NamedTuple):
    column: str = "F1"
    number_of_quantiles: Natural = 100
    number_of_sigmas: float = 0.0
    mark: PointLabel = PointLabel()
    garnish: bool = True


@command("Normal probability plot...", changes=False)
def normal_plot(session: Session, table: Table, plot: _NormalPlot) -> None:
    """Plot the quantiles of a column against normal ones. With 0 sigmas, the axes hold them all."""
    picture = session.part(Picture)
    values = _sample(numbers(table, plot.column), f'Column "{plot.column}"')
    fractions = _fractions(min(plot.number_of_quantiles, len(values)))
    x, y = -np.array(list(map(inv_gauss_q, fractions))), _quantiles(values, fractions)
    reach = abs(plot.number_of_sigmas)
    centre, spread = mean(values), reach * standard_deviation(values)
    set_plot_axes(picture, ((-reach, reach), (centre - spread, centre + spread)), x, y)
    _draw(picture, x, y, plot.mark)
    if plot.garnish:
        garnish_plot(picture, "Normal distribution quantiles", plot.column)


@command("Normal probability plot where...", changes=False)
def normal_plot_where(
    session: Session,
    table: Table,
    plot: _NormalPlot = _NormalPlot("F0"),
    condition: Formula = written("1"),
) -> None:
    """Draw a normal probability plot of the rows for which a condition holds."""
    normal_plot(session, matching(table, condition), plot)


class _Comparison(NamedTuple):
    number_of_quantiles: Natural = 100
    ranges: Ranges = Ranges()
    mark: PointLabel = PointLabel()
    garnish: bool = True

    def draw(self, picture: Picture, x: FloatArray, y: FloatArray, *titles: str) -> None:
        """Plot the quantiles of two samples, by default on axes that span the samples."""
        set_plot_axes(picture, self.ranges, x, y, may_reverse=True)
        fractions = _fractions(min(self.number_of_quantiles, len(x), len(y)))
        _draw(picture, _quantiles(x, fractions), _quantiles(y, fractions), self.mark)
        if self.garnish:
            garnish_plot(picture, *titles)


@command("Quantile-quantile plot...", changes=False)
def between_columns(
    session: Session,
    table: Table,
    horizontal_axis_column: str = "",
    vertical_axis_column: str = "",
    plot: _Comparison = _Comparison(),
) -> None:
    """Plot the quantiles of one column against those of another."""
    titles = horizontal_axis_column, vertical_axis_column
    x, y = (_sample(numbers(table, title), f'Column "{title}"') for title in titles)
    plot.draw(session.part(Picture), x, y, *titles)


@command("Quantile-quantile plot (between levels)...", changes=False)
def between_levels(
    session: Session,
    table: Table,
    data_column: str = "F0",
    factor_column: str = "Sex",
    horizontal_factor_level: str = "",
    vertical_factor_level: str = "",
    plot: _Comparison = _Comparison(),
) -> None:
    """Plot the quantiles of a column at one level of a factor against those at another."""
    values, levels = numbers(table, data_column), (horizontal_factor_level, vertical_factor_level)
    x, y = (
        _sample(values[in_group(table, factor_column, level)], f'Level "{level}"')
        for level in levels
    )
    plot.draw(session.part(Picture), x, y, *(f"{data_column} ({level})" for level in levels))


def _sample(values: FloatArray, name: str) -> FloatArray:
    """The defined values, sorted."""
    values = np.sort(values[np.isfinite(values)])
    if len(values) < 2:
        raise ScriptError(f"{name} should have at least 2 defined values, not {len(values)}.")
    return values


def _fractions(count: int) -> list[float]:
    """The medians of the order statistics of a uniform sample.

    Filliben (1975), "The probability plot correlation coefficient test for normality",
    Technometrics 17, 111-117.
    """
    fractions = [(i - 0.3175) / (count + 0.365) for i in range(1, count + 1)]
    fractions[-1] = 0.5 ** (1 / count)
    fractions[0] = 1 - fractions[-1]
    return fractions


def _quantiles(values: FloatArray, fractions: list[float]) -> FloatArray:
    return np.array([quantile(values, fraction) for fraction in fractions])


def _draw(picture: Picture, x: FloatArray, y: FloatArray, mark: PointLabel) -> None:
    label_points(picture, x, y, mark.label, mark.label_size)
    left, right, bottom, top = picture.axes
    picture.line(left, bottom, right, top, picture.pen._replace(line_type="Dotted"))
