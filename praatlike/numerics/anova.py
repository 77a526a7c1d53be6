"""Analysis of variance. Values are defined, and each group or cell has at least one."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics import by_group
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.descriptive import total
from praatlike.numerics.distributions import fisher_q, tukey_q

_DEGREE = 32


class Variation(NamedTuple):
    """A line of the table. `f` and `p` are undefined for a source that is not tested."""

    squares: float
    df: int
    f: float = math.nan
    p: float = math.nan

    @property
    def mean_square(self) -> float:
        return self.squares / self.df

    def tested_against(self, error: "Variation") -> "Variation":
        ratio = self.mean_square / error.mean_square if error.squares else self.squares * math.inf
        return self._replace(f=ratio, p=float(fisher_q(ratio, self.df, error.df)))


class OneWay(NamedTuple):
    between: Variation
    within: Variation
    total: Variation
    means: FloatArray
    sizes: IntArray


class TwoWay(NamedTuple):
    first: Variation
    second: Variation
    interaction: Variation
    error: Variation | None  # with one value in each cell, the interaction serves as the error
    total: Variation
    means: FloatArray  # a row for each level of the first factor
    sizes: IntArray


def one_way(values: FloatArray, groups: IntArray, n_groups: int) -> OneWay:
    n, origin = len(values), values[0]
    sizes, means, deviations = by_group.moments(values - origin, groups)
    within = Variation(total(deviations**2), n - n_groups)
    between = Variation(total(sizes * (means - sizes @ means / n) ** 2), n_groups - 1)
    whole = Variation(between.squares + within.squares, n - 1)
    return OneWay(
        between.tested_against(within), within, whole, by_group.means(values, groups), sizes
    )


def two_way(values: FloatArray, cells: IntArray, shape: tuple[int, int]) -> TwoWay:
    """Unequal cells are analysed by unweighted means, as if each had their harmonic mean size.

    `cells` counts row by row. Winer (1971), Statistical principles in experimental design.
    """
    (a, b), n, shifted = shape, len(values), values - values[0]
    sizes, means, deviations = by_group.moments(shifted, cells)
    size, grand = a * b / total(1 / sizes), means.mean()
    effects = (means - grand).reshape(shape)
    rows, columns = effects.mean(axis=1, keepdims=True), effects.mean(axis=0, keepdims=True)
    interaction = Variation(size * total((effects - rows - columns) ** 2), (a - 1) * (b - 1))
    error = Variation(total(deviations**2), n - a * b) if n > a * b else None
    return TwoWay(
        Variation(size * b * total(rows**2), a - 1).tested_against(error or interaction),
        Variation(size * a * total(columns**2), b - 1).tested_against(error or interaction),
        interaction.tested_against(error) if error else interaction,
        error,
        Variation(total((shifted - grand) ** 2), n - 1),
        by_group.means(values, cells).reshape(shape),
        sizes.reshape(shape),
    )


def tukey_probabilities(
    differences: FloatArray,
    sizes: tuple[IntArray, IntArray],
    analysis: OneWay,
    poll: Callable[[], None],
) -> FloatArray:
    """The Tukey-Kramer probabilities of differences between pairs of groups of the given sizes."""
    errors = np.sqrt(analysis.within.mean_square / 2 * (1 / sizes[0] + 1 / sizes[1]))

    def probability(q: float) -> float:
        poll()
        return 0.0 if q == math.inf else tukey_q(q, len(analysis.means), analysis.within.df)

    return _by_interpolation(np.vectorize(probability, otypes=[float]), differences / errors)


def _by_interpolation(tail: Callable[[FloatArray], FloatArray], q: FloatArray) -> FloatArray:
    """A smooth tail at many points, from few evaluations: its logarithm is nearly a polynomial."""
    if len(q) <= 3 * _DEGREE or not np.isfinite(q).all():
        return tail(q)
    low, high = q.min(), q.max()
    top, bottom = tail(np.array([low, high]))
    if top == bottom:
        return np.full(len(q), top)
    if bottom > 1e-290:
        curve = np.polynomial.Chebyshev.interpolate(lambda x: np.log(tail(x)), _DEGREE, (low, high))
        if np.abs(curve.coef[-3:]).max() < 1e-11:
            return np.asarray(np.minimum(np.exp(curve(q)), 1.0))
    result, is_low = np.empty(len(q)), q <= min((low + high) / 2, np.nextafter(high, 0))
    for half in (is_low, ~is_low):
        result[half] = _by_interpolation(tail, q[half])
    return result
