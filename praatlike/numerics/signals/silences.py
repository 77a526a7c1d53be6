"""Silent and sounding intervals, from an intensity contour."""

import numpy as np

from praatlike.numerics.arrays import BoolArray, FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.extrema import PARABOLIC, extremum


def level_range(levels: FloatArray, axis: Axis) -> tuple[float, float]:
    """The lowest and highest level of a contour, between the frames."""
    lowest, highest = (extremum(levels, axis, 0, 0, PARABOLIC, sign).value for sign in (-1, 1))
    return lowest, highest


def find_silences(
    levels: FloatArray, axis: Axis, threshold: float, min_silent: float, min_sounding: float
) -> tuple[FloatArray, BoolArray]:
    """The edges of the intervals, with both ends of the domain, and which intervals are silent.

    `threshold` is in dB relative to the highest level. Sounding intervals that are too short become
    silent first, and then silences that are too short become sounding.
    """
    if threshold >= 0:
        raise DataError(
            f"The silence threshold is relative to the loudest frame, so it must be negative, not "
            f"{threshold:g}. The standard value is -25."
        )
    is_silent = levels < level_range(levels, axis)[1] + threshold
    if min_silent > axis.high - axis.low:
        is_silent[:] = False
    starts = axis.centres(len(levels))
    edges, is_silent = _merged(np.concatenate(([axis.low], starts[1:], [axis.high])), is_silent)
    for kind, shortest in ((False, min_sounding), (True, min_silent)):
        if len(is_silent) > 1:
            is_short = (is_silent == kind) & (np.diff(edges) < shortest)
            edges, is_silent = _merged(edges, is_silent ^ is_short)
    return edges, is_silent


def _merged(edges: FloatArray, labels: BoolArray) -> tuple[FloatArray, BoolArray]:
    is_boundary = np.concatenate(([True], labels[1:] != labels[:-1], [True]))
    return edges[is_boundary], labels[is_boundary[:-1]]
