"""Tiers of (time, value) points: a pitch, an intensity, an amplitude or a relative duration."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING, Self

import numpy as np

from praatlike.errors import ScriptError
from praatlike.numerics.signals.tiers import value_at
from praatlike.objects.grid import Grid
from praatlike.objects.timed import PointTier
from praatlike.text.numbers import UNDEFINED, format_number

if TYPE_CHECKING:
    import pandas as pd

    from praatlike.families.tables.table import Table
    from praatlike.numerics.arrays import FloatArray


class RealTier(PointTier, Grid, family=True):
    """A curve through the points in the lists `times` and `values`, level beyond the outer ones.

    Expressions see one row, with a column for each point.
    """

    public = "times values to_pandas"
    has_rows = False
    quantity = "value"  # the label of the values in a DataFrame
    unit = ""  # what follows a printed value

    def __init__(
        self,
        xmin: float,
        xmax: float,
        times: list[float] | None = None,
        values: list[float] | None = None,
    ) -> None:
        self.xmin, self.xmax, self.times, self.values = xmin, xmax, times or [], values or []

    @classmethod
    def of(cls, xmin: float, xmax: float, times: FloatArray, values: FloatArray) -> Self:
        """One from arrays. Of points at one time the first counts, and undefined ones do not."""
        kept = np.isfinite(values)
        kept[1:] &= times[1:] > times[:-1]
        return cls(xmin, xmax, times[kept].tolist(), values[kept].tolist())

    def arrays(self, points: slice = slice(None)) -> tuple[FloatArray, FloatArray]:
        """The times and the values."""
        return np.array(self.times[points], float), np.array(self.values[points], float)

    def value_at(self, time: float) -> float:
        """The curve at a time; undefined if there are no points."""
        return value_at(self.times, self.values, time)

    def insert(self, time: float, value: float) -> None:
        """Add a point, unless there is one at that time."""
        place = bisect_left(self.times, time)
        if place == len(self.times) or self.times[place] != time:
            self.times.insert(place, time)
            self.values.insert(place, value)

    def set_values(self, points: slice, values: FloatArray) -> None:
        """Change the values of some points, unless one would be undefined."""
        if not (defined := np.isfinite(values)).all():
            time = self.times[points][defined.argmin()]
            raise ScriptError(
                f"The point at {time:.15g} s would be undefined, which a tier cannot hold.",
                hint="Remove that point first.",
            )
        self.values[points] = values.tolist()

    def delete(self, points: slice) -> None:
        del self.times[points], self.values[points]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each point."""
        import pandas as pd

        return pd.DataFrame(dict(zip(("time", self.quantity), self.arrays(), strict=True)))

    def _shown_table(self) -> Table:
        from praatlike.families.tables.table import Table

        return Table.from_columns(["time", self.quantity], [x.round(6) for x in self.arrays()])

    @property
    def shape(self) -> tuple[int, int]:
        return 1, len(self.times)

    def number_at(self, row: int, column: int) -> float:
        return self.values[column]

    def column_numbers(self, column: int) -> FloatArray:
        return np.array([self.values[column]])

    def interpolate(self, x: float, y: float) -> float:
        return self.value_at(x)

    def curve_at(self, x: FloatArray) -> FloatArray:
        return np.interp(x, *self.arrays()) if self.times else np.full(np.shape(x), UNDEFINED)

    def attribute(self, name: str) -> float:
        return float(len(self.times)) if name == "nx" else super().attribute(name)

    def info_lines(self) -> list[str]:
        return [*self.bare_domain_lines(), *self._point_lines("value")]

    def _point_lines(self, noun: str, unit: str = "") -> list[str]:
        return [
            f"Number of points: {len(self.times)}",
            f"Minimum {noun}: {format_number(min(self.values, default=UNDEFINED))}{unit}",
            f"Maximum {noun}: {format_number(max(self.values, default=UNDEFINED))}{unit}",
        ]


class PitchTier(RealTier):
    """A pitch contour in Hz, without voiceless stretches."""

    quantity, unit = "frequency", " Hz"

    def info_lines(self) -> list[str]:
        return [*PointTier.info_lines(self), *self._point_lines("pitch value", " Hz")]


class IntensityTier(RealTier):
    """An intensity contour, or a gain, in dB."""

    quantity, unit = "intensity", " dB"


class AmplitudeTier(RealTier):
    """A sound pressure in pascal, or a gain as a factor."""

    quantity, unit = "amplitude", " Pa"


class DurationTier(RealTier):
    """How many times as long each moment of a sound is to become."""

    quantity, unit = "relative_duration", " (relative duration)"

    def info_lines(self) -> list[str]:
        domain = [line.replace("Total", "Total original") for line in PointTier.info_lines(self)]
        return [*domain, *self._point_lines("relative duration value")]
