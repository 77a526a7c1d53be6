"""Formant frequencies and bandwidths, frame by frame."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Literal, Self, TypeAlias

import numpy as np

from praatlike.numerics.sampling import Axis
from praatlike.objects.timed import Framed

if TYPE_CHECKING:
    import pandas

    from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray

FormantUnit: TypeAlias = Literal["hertz", "bark"]


class Formant(Framed):
    """The resonances in each frame of a sound.

    `frequencies` and `bandwidths` are in hertz, with a row for each formant and a column for each
    frame. A frame has the first `counts[frame]` formants, and NaN for the others. `capacity` is the
    number of formants that was asked for.
    """

    public = "frequencies bandwidths intensities counts to_pandas"

    def __init__(
        self,
        x: Axis,
        frequencies: FloatArray,
        bandwidths: FloatArray,
        intensities: FloatArray,
        counts: IntArray,
        capacity: int,
    ) -> None:
        fullest = counts.item(counts.argmax())
        self.x, self.frequencies, self.bandwidths = x, frequencies[:fullest], bandwidths[:fullest]
        self.intensities, self.counts, self.capacity = intensities, counts, capacity

    @classmethod
    def found(
        cls, x: Axis, resonances: tuple[FloatArray, FloatArray], intensities: FloatArray, order: int
    ) -> Self:
        """The result of an analysis with `order` poles."""
        counts = np.add.reduce(resonances[0] == resonances[0], dtype=np.intp)
        return cls(x, *resonances, intensities, counts, (order + 1) // 2)

    @property
    def nx(self) -> int:
        return len(self.counts)

    @property
    def table_width(self) -> int:
        """The formants that a table needs room for. Real poles may outnumber the capacity."""
        return max(self.capacity, len(self.frequencies))

    def exists(self) -> BoolArray:
        """Whether each frame has each formant."""
        return np.arange(len(self.frequencies))[:, None] < self.counts

    def frequency_track(self, number: int, unit: FormantUnit = "hertz") -> FloatArray:
        """One formant's frequency in each frame; NaN where it is missing. Do not write to it."""
        if not 0 < number <= len(self.frequencies):
            return np.broadcast_to(np.nan, self.nx)
        track: FloatArray = (self.frequencies if unit == "hertz" else self._barks)[number - 1]
        return track

    def bandwidth_track(self, number: int, unit: FormantUnit = "hertz") -> FloatArray:
        """Like `frequency_track`. In bark it is the distance between the edges of the band."""
        if not 0 < number <= len(self.bandwidths):
            return np.broadcast_to(np.nan, self.nx)
        track: FloatArray = (self.bandwidths if unit == "hertz" else self._bark_widths)[number - 1]
        return track

    def change(self, frequencies: FloatArray, bandwidths: FloatArray) -> None:
        """Give the formants that exist other values."""
        self.frequencies, self.bandwidths = frequencies, bandwidths
        for cache in ("_barks", "_bark_widths"):
            vars(self).pop(cache, None)

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each frame: time, intensity, F1, B1, F2 and so on, with NaN in the gaps."""
        import pandas

        columns = {"time": self.xs(), "intensity": self.intensities}
        for number in range(1, self.table_width + 1):
            columns[f"F{number}"] = self.frequency_track(number)
            columns[f"B{number}"] = self.bandwidth_track(number)
        return pandas.DataFrame(columns)

    @cached_property
    def _barks(self) -> FloatArray:
        return _bark(self.frequencies)

    @cached_property
    def _bark_widths(self) -> FloatArray:
        halves = self.bandwidths / 2
        return _bark(self.frequencies + halves) - _bark(np.maximum(self.frequencies - halves, 0))


def _bark(hertz: FloatArray) -> FloatArray:
    from praatlike.functions.auditory_scales import hertz_to_bark

    return hertz_to_bark(hertz, m=np)  # type: ignore[arg-type, return-value]
