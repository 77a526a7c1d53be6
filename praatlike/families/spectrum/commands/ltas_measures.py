"""The values, extremes and means of an Ltas."""

import math
from typing import Literal, NamedTuple, TypeAlias

from praatlike.errors import ScriptError
from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.sound.fields import DEPTHS, Interpolation, PeakInterpolation
from praatlike.families.spectrum.ltas import Ltas
from praatlike.numerics.signals.extrema import Extremum, extremum
from praatlike.numerics.signals.interpolation import value_at_time
from praatlike.numerics.signals.ltas import DECIBELS, ENERGY, SONES, level_spread, mean_level
from praatlike.runtime.registry.commands import command

Averaging: TypeAlias = Literal["energy", "sones", "dB"]
_BASES = {"energy": ENERGY, "sones": SONES, "dB": DECIBELS}
_RANGE = {"from_frequency": "From frequency (Hz)", "to_frequency": "To frequency (Hz)"}


class LevelSearch(NamedTuple):
    from_frequency: float = 0.0
    to_frequency: float = 0.0
    interpolation: PeakInterpolation = "none"

    def extremum(self, ltas: Ltas, sign: int) -> Extremum:
        low, high, interpolation = self
        return extremum(ltas.values[0], ltas.x, low, high, DEPTHS[interpolation], sign)


@command("Get value in bin...", old=["Get value in band..."], unit=" dB")
def value_in_bin(ltas: Ltas, bin_number: int = 100) -> float:
    """Give the level of a band; undefined if there is no such band."""
    return ltas.values.item(0, bin_number - 1) if 0 < bin_number <= ltas.n_columns else math.nan


@command("Get value at frequency...", unit=" dB", labels={"frequency": "Frequency (Hz)"})
def value_at_frequency(
    ltas: Ltas, frequency: float = 1500.0, interpolation: Interpolation = "nearest"
) -> float:
    """Give the level at a frequency; undefined beyond the bands."""
    return value_at_time(ltas.values[0], ltas.x, frequency, DEPTHS[interpolation])


@command("Get minimum...", unit=" dB", labels=_RANGE)
def minimum(ltas: Ltas, search: LevelSearch) -> float:
    """Give the lowest level in a range of frequencies; 0 and 0 mean all."""
    return search.extremum(ltas, -1).value


@command("Get maximum...", unit=" dB", labels=_RANGE)
def maximum(ltas: Ltas, search: LevelSearch) -> float:
    """Give the highest level in a range of frequencies; 0 and 0 mean all."""
    return search.extremum(ltas, 1).value


@command("Get frequency of minimum...", unit=" hertz", labels=_RANGE)
def frequency_of_minimum(ltas: Ltas, search: LevelSearch) -> float:
    """Give where in a range of frequencies the level is lowest."""
    return search.extremum(ltas, -1).time


@command("Get frequency of maximum...", unit=" hertz", labels=_RANGE)
def frequency_of_maximum(ltas: Ltas, search: LevelSearch) -> float:
    """Give where in a range of frequencies the level is highest."""
    return search.extremum(ltas, 1).time


@command("Get mean...", unit=" dB", labels=_RANGE)
def mean(
    ltas: Ltas,
    from_frequency: float = 0.0,
    to_frequency: float = 0.0,
    averaging_method: Averaging = "energy",
) -> float:
    """Give the mean over a range of frequencies: of the energy, the loudness or the levels."""
    return _mean(ltas, averaging_method, (from_frequency, to_frequency))


@command("Get standard deviation...", unit=" dB", labels=_RANGE)
def standard_deviation(
    ltas: Ltas,
    from_frequency: float = 0.0,
    to_frequency: float = 0.0,
    averaging_method: Averaging = "energy",
) -> float:
    """Give the spread over a range of frequencies. That of energy or loudness is put in dB."""
    base = _BASES[averaging_method]
    return level_spread(ltas.values[0], ltas.x, from_frequency, to_frequency, base)


@command("Get slope...", unit=" dB")
def slope(
    ltas: Ltas,
    low_band: Bounds = Bounds(0.0, 1000.0),
    high_band: Bounds = Bounds(1000.0, 4000.0),
    averaging_method: Averaging = "energy",
) -> float:
    """Give the mean level of the high band minus that of the low band. The edges are in hertz."""
    return _mean(ltas, averaging_method, high_band) - _mean(ltas, averaging_method, low_band)


@command("Get local peak height...", unit=" dB")
def local_peak_height(
    ltas: Ltas,
    environment: Bounds = Bounds(1700.0, 4200.0),
    peak: Bounds = Bounds(2400.0, 3200.0),
    averaging_method: Averaging = "energy",
) -> float:
    """Give by how much a band exceeds the average of the two flanks around it."""
    if not environment.left < peak.left < peak.right < environment.right:
        raise ScriptError(
            f"The peak, {peak.left:g} to {peak.right:g} Hz, should lie within its environment, "
            f"{environment.left:g} to {environment.right:g} Hz, with room on both sides."
        )
    flanks = (environment.left, peak.left), (peak.right, environment.right)
    return _mean(ltas, averaging_method, peak) - _mean(ltas, averaging_method, *flanks)


def _mean(ltas: Ltas, method: Averaging, *ranges: tuple[float, float]) -> float:
    return mean_level(ltas.values[0], ltas.x, list(ranges), _BASES[method])
