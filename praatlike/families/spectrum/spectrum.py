"""The spectrum of a sound, and what it shares with other types that lie along frequency."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from praatlike.errors import ScriptError
from praatlike.numerics.sampling import Axis
from praatlike.objects.base import PraatObject
from praatlike.objects.sampled import SampledGrid
from praatlike.text.numbers import format_number
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray

_PARTS = Axis(1.0, 2.0, 1.0, 1.0)


class Binned(SampledGrid, family=True):
    """A function of frequency or quefrency, with a column for each bin."""

    public = "xs to_pandas"

    def xs(self) -> FloatArray:
        """The centre of each bin."""
        return self.x.centres(self.n_columns)

    def bins_in(self, low: float, high: float) -> tuple[tuple[float, float], slice]:
        """A range as a user gave it, with the whole domain for an empty one, and its bins."""
        ends = (low, high) if low < high else (self.x.low, self.x.high)
        return ends, self.x.window(low, high, self.n_columns)

    def _require_rows(self, count: int, meaning: str) -> None:
        if self.n_rows != count:
            kind, rows = type(self).__name__, counted(count, "row")
            raise ScriptError(f"A {kind} has {rows}, {meaning}, but this has {self.n_rows}.")


class Spectrum(Binned):
    """Complex amplitudes in Pa/Hz against frequency: a row of real and one of imaginary parts."""

    def __init__(self, values: ArrayLike, x: Axis | None = None, y: Axis | None = None) -> None:
        super().__init__(values, x, y or _PARTS)
        self._require_rows(2, "the real and the imaginary parts")

    def to_pandas(self) -> pd.DataFrame:
        """A row for each bin, with its frequency and its real and imaginary part."""
        import pandas as pd

        real, imaginary = self.values
        return pd.DataFrame({"frequency": self.xs(), "real": real, "imaginary": imaginary})

    def summary(self) -> str:
        return f"{self.x.low:.6g} to {self.x.high:.6g} Hz, {counted(self.n_columns, 'bin')}"

    def info_lines(self) -> list[str]:
        from praatlike.numerics.signals.spectra import band_energy

        energy, _ = band_energy(self.values, self.x, 0, 0)
        return [
            *frequency_lines(self.x, self.n_columns),
            f"Total energy: {rounded(energy)} Pa2 sec",
        ]


class SpectrumTier(PraatObject):
    """Levels in dB/Hz at single frequencies, such as the peaks of a spectrum."""

    public = "xmin xmax frequencies levels to_pandas"

    def __init__(self, xmin: float, xmax: float, frequencies: ArrayLike, levels: ArrayLike) -> None:
        self.xmin, self.xmax = xmin, xmax
        self.frequencies = np.array(frequencies, np.float64)
        self.levels = np.array(levels, np.float64)

    def to_pandas(self) -> pd.DataFrame:
        """A row for each point, with its frequency and its level."""
        import pandas as pd

        return pd.DataFrame({"frequency": self.frequencies, "level": self.levels})

    def attribute(self, name: str) -> float:
        if name in ("xmin", "xmax"):
            return self.xmin if name == "xmin" else self.xmax
        return super().attribute(name)

    def summary(self) -> str:
        return f"{self.xmin:.6g} to {self.xmax:.6g} Hz, {counted(len(self.levels), 'point')}"

    def info_lines(self) -> list[str]:
        levels = self.levels.tolist()
        return [
            *domain_lines(self.xmin, self.xmax),
            f"Number of points: {len(levels)}",
            f"Minimum power value: {format_number(min(levels, default=math.nan))} dB/Hz",
            f"Maximum power value: {format_number(max(levels, default=math.nan))} dB/Hz",
        ]


def domain_lines(low: float, high: float, width: str = "bandwidth") -> list[str]:
    return [
        "Frequency domain:",
        f"   Lowest frequency: {format_number(low)} Hz",
        f"   Highest frequency: {format_number(high)} Hz",
        f"   Total {width}: {format_number(high - low)} Hz",
    ]


def frequency_lines(axis: Axis, count: int) -> list[str]:
    return [
        *domain_lines(axis.low, axis.high),
        "Frequency sampling:",
        f"   Number of frequency bands (bins): {count}",
        f"   Frequency step (bin width): {format_number(axis.step)} Hz",
        f"   First frequency band around (bin centre at): {format_number(axis.first)} Hz",
    ]


def rounded(number: float) -> str:
    """Nine significant digits, as `Info` shows a total."""
    return f"{number:.9g}" if math.isfinite(number) else format_number(math.nan)
