"""Formants at points in time."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import TYPE_CHECKING

import numpy as np

from praatlike.objects.timed import PointTier
from praatlike.text.numbers import UNDEFINED

if TYPE_CHECKING:
    import pandas


class FormantTier(PointTier):
    """For each of the `times`, a list of `frequencies` and one of as many `bandwidths`, in Hz."""

    public = "times frequencies bandwidths to_pandas"

    def __init__(
        self,
        xmin: float,
        xmax: float,
        times: list[float],
        frequencies: list[list[float]],
        bandwidths: list[list[float]],
    ) -> None:
        self.xmin, self.xmax, self.times = xmin, xmax, times
        self.frequencies, self.bandwidths = frequencies, bandwidths

    def insert(self, time: float, frequencies: list[float], bandwidths: list[float]) -> None:
        """Add a point, unless there is one at that time."""
        place = bisect_left(self.times, time)
        if place == len(self.times) or self.times[place] != time:
            self.times.insert(place, time)
            self.frequencies.insert(place, frequencies)
            self.bandwidths.insert(place, bandwidths)

    def delete(self, points: slice) -> None:
        del self.times[points], self.frequencies[points], self.bandwidths[points]

    def value_at(self, points: list[list[float]], number: int, time: float) -> float:
        """One formant of `points`, linear between the two around a time, or of the one with it."""
        right = bisect_right(self.times, time)
        around = [
            i for i in (right - 1, right) if 0 <= i < len(points) and len(points[i]) >= number
        ]
        if not around:
            return UNDEFINED
        times, values = [self.times[i] for i in around], [points[i][number - 1] for i in around]
        return float(np.interp(time, times, values))

    def columns(self, missing: float) -> dict[str, list[float]]:
        """F1, B1, F2 and so on for each point, with `missing` where it has fewer formants."""
        return {
            f"{letter}{i + 1}": [point[i] if i < len(point) else missing for point in points]
            for i in range(max(map(len, self.frequencies), default=0))
            for letter, points in (("F", self.frequencies), ("B", self.bandwidths))
        }

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each point: time, F1, B1, F2 and so on, with NaN in the gaps."""
        import pandas

        return pandas.DataFrame({"time": self.times, **self.columns(UNDEFINED)})

    def info_lines(self) -> list[str]:
        return self.bare_domain_lines()
