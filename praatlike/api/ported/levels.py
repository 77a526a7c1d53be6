"""Intensity and Harmonicity."""

from __future__ import annotations

from praatlike.api.calling import call
from praatlike.api.ported import enumerations
from praatlike.api.ported.axes import given_range
from praatlike.api.ported.data import Members
from praatlike.numerics.signals.interpolation import cubic_at_time


class LevelMembers(Members):
    def get_value_at_time(self, time: float = 0.5, interpolation: str | None = None) -> float:
        """Give the level at a time; by default with cubic interpolation."""
        # Programs call this for every frame, so the usual case skips the checks of the command.
        if interpolation is None and isinstance(time, float):
            return cubic_at_time(self.values, self.x, float(time))
        return call(self, "Get value at time", time, interpolation)

    get_value = get_value_at_time


class IntensityMembers(Members):
    AveragingMethod = enumerations.AveragingMethod

    def get_average(
        self,
        from_time: float | None = None,
        to_time: float | None = None,
        averaging_method: str = "ENERGY",
    ) -> float:
        """Give the "MEDIAN" level in a time range, or the mean by "ENERGY", "SONES" or "DB"."""
        times = given_range(self, from_time, to_time)
        if averaging_method.upper() == "MEDIAN":
            return self.get_quantile(*times, 0.5)
        return self.get_mean(*times, averaging_method)
