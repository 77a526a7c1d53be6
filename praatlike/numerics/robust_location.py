"""Estimates of location and scale that resist outliers. Values are defined, and there are some."""

import math
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import lengths
from praatlike.numerics.distributions import gauss_q

_MAD_TO_SIGMA = 1.4826


def median_and_deviation(values: FloatArray) -> tuple[float, float]:
    """The median, and the median absolute deviation scaled to estimate a standard deviation."""
    medians, deviations = _medians_and_deviations(values[None])
    return medians.item(), deviations.item()


def huber(
    values: FloatArray, k: float, tolerance: float, max_iterations: int, poll: Callable[[], None]
) -> tuple[float, float]:
    """`huber_rows` for a single series."""
    locations, scales = huber_rows(values[None], k, tolerance, max_iterations, poll)
    return locations.item(), scales.item()


def huber_rows(
    rows: FloatArray,
    k: float,
    tolerance: float,
    max_iterations: int,
    poll: Callable[[], None] = lambda: None,
) -> tuple[FloatArray, FloatArray]:
    """Location and scale by Huber's proposal 2: values are pulled in to `k` standard deviations.

    Huber (1964), "Robust estimation of a location parameter", Annals of Mathematical Statistics
    35, 73-101.
    """
    locations, scales = _medians_and_deviations(rows)
    k = min(k, 1e100)
    # The variance of a standard normal variable that is pulled in likewise.
    outside, density = 2 * gauss_q(k), math.exp(-k * k / 2) / math.sqrt(math.tau)
    variance = max(1 - outside - 2 * k * density, 0) + k * k * outside
    divisor = math.sqrt(variance * (rows.shape[1] - 1)) or math.nan
    is_going, pulled = scales > 0, np.empty(rows.shape)
    for _ in range(max_iterations):
        if not is_going.any():
            break
        poll()
        rows.clip((locations - k * scales)[:, None], (locations + k * scales)[:, None], pulled)
        means = pulled.mean(axis=1)
        pulled -= means[:, None]
        spreads = lengths(pulled, 1)[:, 0] / divisor
        change = np.maximum(np.abs(spreads - scales), np.abs(means - locations))
        locations[is_going], scales[is_going] = means[is_going], spreads[is_going]
        is_going &= change > tolerance * scales
    return locations, scales


def _medians_and_deviations(rows: FloatArray) -> tuple[FloatArray, FloatArray]:
    medians = _medians(rows)
    if rows.shape[1] == 1:
        return medians, np.full(len(rows), np.nan)
    return medians, _MAD_TO_SIGMA * _medians(np.abs(rows - medians[:, None]))


def _medians(rows: FloatArray) -> FloatArray:
    ordered = np.sort(rows)
    lower, upper = ordered[:, (rows.shape[1] - 1) // 2], ordered[:, rows.shape[1] // 2]
    return lower + 0.5 * (upper - lower)
