"""Straight lines, cut off at the axes."""

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture


def clipped_lines(picture: Picture, starts: FloatArray, ends: FloatArray) -> None:
    """Draw what lies within the axes of lines between points, given as (2, n): x above y.

    Liang & Barsky (1984), "A new concept and method for line clipping", ACM Transactions on
    Graphics 3, 1-22.
    """
    low, high = np.sort(np.reshape(picture.axes, (2, 2, 1)), axis=1).transpose(1, 0, 2)
    steps = ends - starts
    # The fractions of each line at which it meets the edges. One along an edge gives NaN: inside.
    at_low, at_high = (low - starts) / steps, (high - starts) / steps
    entry = np.fmax.reduce(np.minimum(at_low, at_high), axis=0, initial=0)
    leave = np.fmin.reduce(np.maximum(at_low, at_high), axis=0, initial=1)
    shown = (entry <= leave) & np.isfinite(steps).all(axis=0)
    (x1, y1), (x2, y2) = ((starts + steps * fraction)[:, shown] for fraction in (entry, leave))
    picture.line(x1, y1, x2, y2)
