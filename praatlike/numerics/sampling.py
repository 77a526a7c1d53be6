"""Where evenly spaced samples lie."""

import math
from typing import TYPE_CHECKING, NamedTuple

from praatlike.lazy import np

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray


class Axis(NamedTuple):
    """The domain of one direction, with the step and the coordinate of the first sample."""

    low: float
    high: float
    step: float
    first: float

    @classmethod
    def counting(cls, count: int) -> "Axis":
        """The axis on which sample i lies at i."""
        return cls(0.5, count + 0.5, 1.0, 1.0)

    def centres(self, count: int) -> "FloatArray":
        """The coordinates of the first `count` samples."""
        return self.first + np.arange(count) * self.step

    def window(self, low: float, high: float, count: int) -> slice:
        """The samples that lie in a range; an empty range means the whole domain."""
        whole_low, whole_high, step, first = self
        if high <= low:
            low, high = whole_low, whole_high
        low, high = (low - first) / step, (high - first) / step
        # Every query of a range comes here, and `min` and `max` would treble the time.
        start = 0 if low < 0 else count if low > count else math.ceil(low)
        return slice(start, 0 if high < 0 else count if high >= count else math.floor(high) + 1)
