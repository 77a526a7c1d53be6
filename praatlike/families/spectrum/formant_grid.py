"""Formant frequencies and bandwidths as curves through points."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from praatlike.families.pitch.real_tiers import RealTier
from praatlike.objects.timed import Timed
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    import pandas


class FormantGrid(Timed):
    """For each formant, a tier of `frequencies` and a tier of `bandwidths`, in hertz."""

    public = "to_pandas"

    xmin: float
    xmax: float

    def __init__(
        self, xmin: float, xmax: float, frequencies: list[RealTier], bandwidths: list[RealTier]
    ) -> None:
        self.xmin, self.xmax = xmin, xmax
        self.frequencies, self.bandwidths = frequencies, bandwidths

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        self.xmin, self.xmax = moved(self.xmin), moved(self.xmax)
        for tier in self.frequencies + self.bandwidths:
            tier.move_times(moved, factor)

    def info_lines(self) -> list[str]:
        return self.bare_domain_lines()

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self.frequencies), 'formant')}"

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each point: its formant, "frequency" or "bandwidth", its time and its value."""
        import pandas

        rows = [
            (number, quantity, time, value)
            for quantity, tiers in (("frequency", self.frequencies), ("bandwidth", self.bandwidths))
            for number, tier in enumerate(tiers, 1)
            for time, value in zip(tier.times, tier.values, strict=True)
        ]
        return pandas.DataFrame(rows, columns=["formant", "quantity", "time", "value"])
