"""Each sample replaced by the mean of the linear curve (see `curves`) in a window around it."""

import functools
import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis

_TILE = 32


def moving_average(
    values: FloatArray, axis: Axis, window: float, part: slice = slice(None)
) -> FloatArray:
    """The rows `part` of `values` (n, columns), after each column is smoothed along `axis`.

    The window is cut to the domain and to the cells of the samples.
    """
    count = len(values)
    start, stop, _ = part.indices(count)
    reach = min(0.5 * window / axis.step, count)
    low = max((axis.low - axis.first) / axis.step, -0.5)
    high = min((axis.high - axis.first) / axis.step, count - 0.5)
    smooth = np.empty((stop - start, values.shape[1]))
    # Matrix products, since running sums would lose the small values after a very large one.
    for begin in range(start, stop, _TILE):
        end = min(begin + _TILE, stop)
        first, last = max(begin - math.ceil(reach), 0), min(end + math.ceil(reach), count)
        cut = max(low - first, -0.5), min(high - first, last - first - 0.5)
        weights = _weights(begin - first, end - begin, last - first, reach, *cut)
        np.matmul(weights, values[first:last], out=smooth[begin - start : end - start])
    return smooth


@functools.lru_cache(maxsize=16)
def _weights(
    first: int, n_means: int, count: int, reach: float, low: float, high: float
) -> FloatArray:
    """The weights (n_means, count) of the means around the samples from `first` on."""
    centres = np.arange(first, first + n_means)[:, None]
    ends = np.stack((centres - reach, centres + reach)).clip(low, high)
    # A sample adds a triangle to the curve. These are the areas of those up to each end.
    u = (ends - np.arange(-1, count + 1)).clip(-1, 1)
    areas = u - 0.5 * u * np.abs(u)
    weights: FloatArray = areas[1] - areas[0]
    # Beyond its outer samples the curve is flat, as if they were repeated.
    weights[:, 1] += weights[:, 0]
    weights[:, -2] += weights[:, -1]
    widths = ends[1] - ends[0]
    return weights[:, 1:-1] / np.where(widths > 0, widths, np.nan)
