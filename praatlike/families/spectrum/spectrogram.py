"""The types that hold a column of powers for each frame in time."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from praatlike.families.spectrum.spectrum import frequency_lines
from praatlike.objects.sampled import SampledGrid
from praatlike.objects.timed import Framed, Timed
from praatlike.text.numbers import format_number
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    import pandas as pd

    from praatlike.numerics.arrays import FloatArray


class FramedPowers(SampledGrid, Framed, family=True):
    """Powers with time along x, and frequency or quefrency along y."""

    public = "ys to_pandas"

    @property
    def nx(self) -> int:
        return self.n_columns

    def ys(self) -> FloatArray:
        """The centre of each bin."""
        return self.y.centres(self.n_rows)

    def nearest_frame(self, time: float) -> FloatArray:
        """A view of the powers at a time; before or after all frames, those of the outermost."""
        number = min(max(self.number_of(time), 1), self.nx)
        return self.values[:, math.floor(number + 0.5) - 1]

    def summary(self) -> str:
        return f"{Framed.summary(self)}, {counted(self.n_rows, 'bin')}"

    def _cell_by_cell(self, y_label: str) -> pd.DataFrame:
        import pandas as pd

        times, bins = self.xs().repeat(self.n_rows), np.tile(self.ys(), self.nx)
        return pd.DataFrame({"time": times, y_label: bins, "power": self.values.T.ravel()})


class Spectrogram(FramedPowers):
    """The power of a sound against time and frequency: a column for each frame."""

    def to_pandas(self) -> pd.DataFrame:
        """A row for each band of each frame, with its time, frequency and power."""
        return self._cell_by_cell("frequency")

    def info_lines(self) -> list[str]:
        return [
            *Timed.info_lines(self),
            "Time sampling:",
            f"   Number of time slices (frames): {self.nx}",
            f"   Time step (frame distance): {format_number(self.x.step)} seconds",
            f"   First time slice (frame centre) at: {format_number(self.x.first)} seconds",
            *frequency_lines(self.y, self.n_rows),
        ]
