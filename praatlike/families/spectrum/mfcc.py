"""Mel-frequency cepstral coefficients."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from praatlike.numerics.sampling import Axis
from praatlike.objects.timed import Framed
from praatlike.text.numbers import format_number
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    import pandas as pd

    from praatlike.numerics.arrays import FloatArray, IntArray


@dataclass(eq=False, repr=False)
class MFCC(Framed):
    """Mel-frequency cepstral coefficients: for each frame c0, and then c1, c2 and so on."""

    public = "coefficients to_pandas"

    x: Axis
    coefficients: FloatArray  # (frames, 1 + the largest count), with 0 beyond a frame's count
    counts: IntArray  # (frames,), without c0
    fmin: float  # in mel
    fmax: float
    max_n_coefficients: int  # what the filters would allow

    @property
    def nx(self) -> int:
        return len(self.counts)

    def coefficient(self, frame_number: int, index: int) -> float:
        """c0 for an `index` of 0; undefined if the frame or the coefficient does not exist."""
        if 1 <= frame_number <= self.nx and index <= self.counts.item(frame_number - 1):
            return self.coefficients.item(frame_number - 1, index)
        return np.nan

    def to_pandas(self) -> pd.DataFrame:
        """A row for each frame, with its time and the columns c0, c1 and so on."""
        import pandas as pd

        columns = {
            f"c{index}": np.where(self.counts >= index, column, np.nan)
            for index, column in enumerate(self.coefficients.T)
        }
        return pd.DataFrame({"time": self.xs(), **columns})

    def summary(self) -> str:
        return f"{super().summary()}, {counted(int(self.counts.max()), 'coefficient')}"

    def info_lines(self) -> list[str]:
        return [
            f"Time domain:{format_number(self.xmin)} to {format_number(self.xmax)} seconds",
            f"Number of frames: {self.nx}",
            f"Time step: {format_number(self.x.step)} seconds",
            f"First frame at: {format_number(self.x.first)} seconds",
            f"Maximum number of coefficients possible: {self.max_n_coefficients}",
            f"Maximum number of coefficients used: {self.counts.max()}",
            f"Minimum frequency: {format_number(self.fmin)} mel",
            f"Maximum frequency: {format_number(self.fmax)} mel",
        ]
