"""Straight lines through many sets of points that share their x.

`x` (n,) ascends, and `y` is (rows, n). Each fit gives the slopes and the intercepts, both (rows,).
"""

from collections.abc import Callable

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.robust_slopes import median_slopes, repeated_median_slopes

Lines = tuple[FloatArray, FloatArray]
LineFit = Callable[[FloatArray, FloatArray], Lines]


def least_squares(x: FloatArray, y: FloatArray) -> Lines:
    middle = x.mean()
    offsets, means = x - middle, y.mean(axis=1)
    slopes = (y - means[:, None]) @ offsets / offsets.dot(offsets)
    return slopes, means - slopes * middle


def short_theil(x: FloatArray, y: FloatArray) -> Lines:
    """Theil's (1950) short method: the median slope from each point to the one half a set on."""
    half = (len(x) + 1) // 2
    return _through_medians(x, y, _medians((y[:, half:] - y[:, :-half]) / (x[half:] - x[:-half])))


def theil_sen(x: FloatArray, y: FloatArray) -> Lines:
    """The median of the slopes of all pairs (Theil 1950, Sen 1968)."""
    return _through_medians(x, y, median_slopes(x, y))


def repeated_median(x: FloatArray, y: FloatArray) -> Lines:
    """Siegel's (1982) repeated median, as Praat's clinical measures define it.

    The last point is a partner of all the others, but its own median slope has no vote.
    """
    return _through_medians(x, y, repeated_median_slopes(x, y, len(x) - 1))


def _through_medians(x: FloatArray, y: FloatArray, slopes: FloatArray) -> Lines:
    return slopes, _medians(y - slopes[:, None] * x)


def _medians(values: FloatArray) -> FloatArray:
    """The median of each row, which is left sorted. A sort is quicker than `numpy.median`."""
    values.sort(axis=1)
    count = values.shape[1]
    return (values[:, (count - 1) // 2] + values[:, count // 2]) / 2
