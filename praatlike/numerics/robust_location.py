"""Estimates of location and scale that resist outliers. Values are defined, and there are some."""

import math
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import mean, quantile, standard_deviation
from praatlike.numerics.distributions import gauss_q

_MAD_TO_SIGMA = 1.4826


def median_and_deviation(values: FloatArray) -> tuple[float, float]:
    """The median, and the median absolute deviation scaled to estimate a standard deviation."""
    median = quantile(np.sort(values), 0.5)
    if len(values) == 1:
        return median, math.nan
    return median, _MAD_TO_SIGMA * quantile(np.sort(np.abs(values - median)), 0.5)


def huber(
    values: FloatArray, k: float, tolerance: float, max_iterations: int, poll: Callable[[], None]
) -> tuple[float, float]:
    """Location and scale by Huber's proposal 2: values are pulled in to `k` standard deviations.

    Huber (1964), "Robust estimation of a location parameter", Annals of Mathematical Statistics
    35, 73-101.
    """
    location, scale = median_and_deviation(values)
    k = min(k, 1e100)
    # The variance of a standard normal variable that is pulled in likewise.
    outside, density = 2 * gauss_q(k), math.exp(-k * k / 2) / math.sqrt(math.tau)
    variance = max(1 - outside - 2 * k * density, 0) + k * k * outside
    for _ in range(max_iterations if scale > 0 else 0):
        poll()
        pulled = np.clip(values, location - k * scale, location + k * scale)
        before = location, scale
        location = mean(pulled)
        scale = standard_deviation(pulled) / math.sqrt(variance) if variance else math.nan
        if not max(abs(scale - before[1]), abs(location - before[0])) > tolerance * scale:
            break
    return location, scale
