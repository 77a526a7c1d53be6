"""The quantiles of a column against those of another, or of the normal distribution."""

import numpy as np

from praatlike.commands.drawing.plots import Range, axis_range, garnish_plot, label_points
from praatlike.commands.drawing.table.columns import matching
from praatlike.commands.table.picking import in_group, numbers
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


@command("Normal probability plot...", changes=False)
def normal_plot(
    session: Session,
    table: Table,
    column: str = "F1",
    number_of_quantiles: Natural = 100,
    number_of_sigmas: float = 0.0,
    label_size: Natural = 12,
    label: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the quantiles of a column against normal ones. With 0 sigmas, the axes hold them all."""
    picture, values = session.part(Picture), _sample(numbers(table, column), f'Column "{column}"')
    fractions = _fractions(min(number_of_quantiles, len(values)))
    x, y = -np.array(list(map(inv_gauss_q, fractions))), _quantiles(values, fractions)
    reach = abs(number_of_sigmas)
    centre, spread = mean(values), reach * standard_deviation(values)
    picture.set_axes(
        *axis_range(-reach, reach, x), *axis_range(centre - spread, centre + spread, y)
    )
    _draw(picture, x, y, label, label_size)
    if garnish:
        garnish_plot(picture, "Normal distribution quantiles", column)


@command("Normal probability plot where...", changes=False)
def normal_plot_where(
    session: Session,
    table: Table,
    column: str = "F0",
    number_of_quantiles: Natural = 100,
    number_of_sigmas: float = 0.0,
    label_size: Natural = 12,
    label: str = "+",
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw a normal probability plot of the rows for which a condition holds."""
    extent = number_of_quantiles, number_of_sigmas
    normal_plot(session, matching(table, condition), column, *extent, label_size, label, garnish)


@command("Quantile-quantile plot...", changes=False)
def between_columns(
    session: Session,
    table: Table,
    horizontal_axis_column: str = "",
    vertical_axis_column: str = "",
    number_of_quantiles: Natural = 100,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Natural = 12,
    label: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the quantiles of one column against those of another."""
    picture, titles = session.part(Picture), (horizontal_axis_column, vertical_axis_column)
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    x, y = (_sample(numbers(table, title), f'Column "{title}"') for title in titles)
    points = _quantile_pairs(picture, x, y, number_of_quantiles, x_range, y_range)
    _draw(picture, *points, label, label_size)
    if garnish:
        garnish_plot(picture, *titles)


@command("Quantile-quantile plot (between levels)...", changes=False)
def between_levels(
    session: Session,
    table: Table,
    data_column: str = "F0",
    factor_column: str = "Sex",
    horizontal_factor_level: str = "",
    vertical_factor_level: str = "",
    number_of_quantiles: Natural = 100,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Natural = 12,
    label: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the quantiles of a column at one level of a factor against those at another."""
    picture, levels = session.part(Picture), (horizontal_factor_level, vertical_factor_level)
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    values = numbers(table, data_column)
    x, y = (
        _sample(values[in_group(table, factor_column, level)], f'Level "{level}"')
        for level in levels
    )
    points = _quantile_pairs(picture, x, y, number_of_quantiles, x_range, y_range)
    _draw(picture, *points, label, label_size)
    if garnish:
        garnish_plot(picture, f"{data_column} ({levels[0]})", f"{data_column} ({levels[1]})")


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


def _quantile_pairs(
    picture: Picture, x: FloatArray, y: FloatArray, count: int, x_range: Range, y_range: Range
) -> tuple[FloatArray, FloatArray]:
    """Set the axes for two samples, and give their quantiles."""
    picture.set_axes(*axis_range(*x_range, x), *axis_range(*y_range, y))
    fractions = _fractions(min(count, len(x), len(y)))
    return _quantiles(x, fractions), _quantiles(y, fractions)


def _draw(picture: Picture, x: FloatArray, y: FloatArray, label: str, size: float) -> None:
    label_points(picture, x, y, label, size)
    left, right, bottom, top = picture.axes
    picture.line(left, bottom, right, top, picture.pen._replace(line_type="Dotted"))
