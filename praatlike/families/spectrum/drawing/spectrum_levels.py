"""What the plots of levels against frequency or quefrency share."""

import numpy as np

from praatlike.families.shared.plots import Ends
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture

_COLUMNS_PER_INCH = 600


def level_extent(levels: FloatArray) -> Ends:
    """The extremes of the defined levels, or 1 dB to both sides if there is only one level."""
    defined = levels[np.isfinite(levels)]
    low, high = (float(defined.min()), float(defined.max())) if len(defined) else (0.0, 0.0)
    return (low, high) if low < high else (low - 1, high + 1)


def level_curve(picture: Picture, x: FloatArray, levels: FloatArray) -> None:
    """A curve along a rising `x`. Of points that lie too close to be told apart, the extremes."""
    n_columns = int(picture.inner.width * _COLUMNS_PER_INCH) + 1
    if len(x) > 4 * n_columns:
        firsts = x.searchsorted(np.linspace(x[0], x[-1], n_columns, endpoint=False))
        firsts = firsts[np.diff(firsts, append=len(x)) > 0]
        extremes = [extreme.reduceat(levels, firsts) for extreme in (np.fmin, np.fmax)]
        x, levels = x[firsts].repeat(2), np.ravel(extremes, "F")
    picture.graph(x, levels)
