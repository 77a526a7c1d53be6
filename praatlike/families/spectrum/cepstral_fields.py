"""The fields that commands on cepstra share."""

from typing import Literal, NamedTuple

from praatlike.errors import ScriptError
from praatlike.families.sound.fields import DEPTHS, PeakInterpolation
from praatlike.families.spectrum.cepstrum import PowerCepstrum
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals import trends
from praatlike.numerics.signals.cepstra import cepstral_levels
from praatlike.numerics.signals.cepstral_peaks import PeakSearch, Trend

_FITS = {
    "Robust": trends.repeated_median,
    "Least squares": trends.least_squares,
    "Robust slow": trends.theil_sen,
}


class _TrendRange(NamedTuple):
    left: float = 0.001
    right: float = 0.05


class TrendLine(NamedTuple):
    trend_line_quefrency_range: _TrendRange = _TrendRange()
    trend_type: Literal["Straight", "Exponential decay"] = "Exponential decay"
    fit_method: Literal["Robust", "Least squares", "Robust slow"] = "Robust slow"

    @property
    def trend(self) -> Trend:
        is_logarithmic = self.trend_type != "Straight"
        return Trend(*self.trend_line_quefrency_range, is_logarithmic, _FITS[self.fit_method])

    def levels_at(self, cepstrum: PowerCepstrum, quefrencies: FloatArray) -> FloatArray:
        slopes, intercepts = self.trend.lines(cepstral_levels(cepstrum.values), cepstrum.x)
        return intercepts + slopes * self.trend.x(quefrencies, cepstrum.x)


class PitchRange(NamedTuple):
    left: float = 60.0
    right: float = 330.0

    def search(self, interpolation: PeakInterpolation) -> PeakSearch:
        if min(self) <= 0:
            raise ScriptError(
                f"A peak cannot be sought from {self.left:g} to {self.right:g} Hz.",
                hint="Give a range of pitches above 0, such as 60 to 330.",
            )
        return PeakSearch(1 / self.right, 1 / self.left, DEPTHS[interpolation])


USUAL_LINE, USUAL_PITCHES = TrendLine(), PitchRange()
PLAIN_LINE = TrendLine(_TrendRange(0.001, 0.0), "Straight", "Least squares")
