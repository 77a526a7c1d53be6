"""The quantiles of a column against those of another, or of the normal distribution."""

from typing import NamedTuple

import numpy as np

from praatlike.commands.drawing.fields import Ranges
from praatlike.commands.drawing.plots import garnish_plot, label_points, set_plot_axes
from praatlike.commands.drawing.table.columns import Label
from praatlike.commands.table.picking import in_group, matching, numbers
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import mean, quantile, standard_deviation
from praatlike.numerics.distributions import inv_gauss_q
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


class _NormalPlot(NamedTuple):
    column: str = "F1"
    number_of_quantiles: Natural = 100
    number_of_sigmas: float = 0.0
    mark: Label = Label()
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
    mark: Label = Label()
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


def _draw(picture: Picture, x: FloatArray, y: FloatArray, mark: Label) -> None:
    label_points(picture, x, y, mark.label, mark.label_size)
    left, right, bottom, top = picture.axes
    picture.line(left, bottom, right, top, picture.pen._replace(line_type="Dotted"))
