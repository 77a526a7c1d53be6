"""Contours in decibels: the intensity and the harmonicity of a sound."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

import numpy as np

from praatlike.numerics.sampling import Axis
from praatlike.objects.sampled import SampledGrid
from praatlike.objects.timed import Framed

if TYPE_CHECKING:
    import pandas

    from praatlike.numerics.arrays import FloatArray

UNVOICED = -200.0  # the harmonicity of a frame without a period

_ONE_ROW = Axis(1.0, 1.0, 1.0, 1.0)


class LevelContour(SampledGrid, Framed, family=True):
    """A level in dB for each frame, as a matrix of one row."""

    public = "levels to_pandas"
    rows_are_channels = True  # Scripts index it like a mono Sound.

    @classmethod
    def on(cls, levels: FloatArray, x: Axis) -> Self:
        """One that takes over `levels` (n,), which lie along `x`."""
        contour = object.__new__(cls)
        contour.values, contour.x, contour.y = levels[np.newaxis], x, _ONE_ROW
        return contour

    @property
    def nx(self) -> int:
        return self.n_columns

    @property
    def levels(self) -> FloatArray:
        """The level of each frame: a view of the cells."""
        row: FloatArray = self.values[0]
        return row

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each frame, with its time and its level in dB."""
        import pandas

        return pandas.DataFrame({"time": self.xs(), type(self).__name__.lower(): self.levels})

    def info_lines(self) -> list[str]:
        return Framed.info_lines(self)

    def summary(self) -> str:
        return Framed.summary(self)


class Intensity(LevelContour):
    """The sound pressure level of each frame, in dB above 20 micropascal."""


class Harmonicity(LevelContour):
    """The ratio of periodic to other energy in each frame, in dB; -200 where there is no period."""

    def sounding(self, start: float = 0.0, end: float = 0.0) -> FloatArray:
        """The levels of the frames in a time range that have a period."""
        levels = self.levels[self.x.window(start, end, self.nx)]
        return levels.compress(levels != UNVOICED)

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each frame, with its time and its level in dB: NaN where there is no period."""
        frame = super().to_pandas()
        frame.loc[self.levels == UNVOICED, "harmonicity"] = np.nan
        return frame

    def info_lines(self) -> list[str]:
        from praatlike.families.pitch.reports import counting_frames, harmonicity_statistics

        levels = self.sounding()
        lines = counting_frames(super().info_lines(), f"{len(levels)} sounding")
        return lines + harmonicity_statistics(levels)
