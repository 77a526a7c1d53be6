"""The long-term average spectrum."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from praatlike.families.spectrum.spectrum import Binned, domain_lines, rounded
from praatlike.numerics.sampling import Axis
from praatlike.text.numbers import format_number
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import ArrayLike


class Ltas(Binned):
    """A long-term average spectrum: one row with a level in dB/Hz for each frequency band."""

    rows_are_channels = True  # Scripts index it like a mono Sound.

    def __init__(self, values: ArrayLike, x: Axis | None = None, y: Axis | None = None) -> None:
        super().__init__(np.atleast_2d(values), x, y or Axis(1.0, 1.0, 1.0, 1.0))
        self._require_rows(1, "the levels")

    def to_pandas(self) -> pd.DataFrame:
        """A row for each band, with its centre frequency and its level."""
        import pandas as pd

        return pd.DataFrame({"frequency": self.xs(), "level": self.values[0]})

    def summary(self) -> str:
        return f"{self.x.low:.6g} to {self.x.high:.6g} Hz, {counted(self.n_columns, 'band')}"

    def info_lines(self) -> list[str]:
        from praatlike.numerics.signals.ltas import ENERGY, mean_level

        low, high, step, first = self.x
        total = mean_level(self.values[0], self.x, [(0, 0)], ENERGY) + 10 * np.log10(high - low)
        return [
            *domain_lines(low, high, "frequency domain"),
            "Frequency sampling:",
            f"   Number of frequency bands: {self.n_columns}",
            f"   Width of each band: {format_number(step)} Hz",
            f"   First band centred at: {format_number(first)} Hz",
            f"Total SPL: {rounded(total)} dB",
        ]
