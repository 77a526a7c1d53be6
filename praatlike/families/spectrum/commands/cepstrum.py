"""The PowerCepstrum of a spectrum: its bins, its peak and its trend."""

import numpy as np

from praatlike.families.sound.fields import PeakInterpolation
from praatlike.families.spectrum.cepstral_fields import (
    PLAIN_LINE,
    USUAL_LINE,
    PitchRange,
    TrendLine,
)
from praatlike.families.spectrum.cepstrum import PowerCepstrogram, PowerCepstrum
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.numerics.parallel import progress
from praatlike.numerics.signals.cepstra import cepstral_levels, power_cepstrum
from praatlike.numerics.signals.cepstral_peaks import (
    highest_peaks,
    prominences,
    require_within,
    subtract_trends,
)
from praatlike.numerics.signals.moving_average import moving_average
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import Natural
from praatlike.text.numbers import format_number

_PITCHES = PitchRange(60.0, 333.3)
_QUEFRENCY = {"quefrency": "Quefrency (s)"}
_WINDOW = {"quefrency_averaging_window": "Quefrency averaging window (s)"}


@command("To PowerCepstrum")
def to_cepstrum(spectrum: Spectrum) -> PowerCepstrum:
    """Transform the logarithm of the power spectrum back, and square the result."""
    return PowerCepstrum(*power_cepstrum(spectrum.values, spectrum.x))


@command("Get number of quefrency bins", unit=" samples")
def number_of_bins(cepstrum: PowerCepstrum) -> int:
    """Count the bins."""
    return cepstrum.n_columns


@command("Get quefrency step", unit=" seconds")
def quefrency_step(cepstrum: PowerCepstrum) -> float:
    """Give the distance from one bin to the next."""
    return cepstrum.x.step


@command("Get quefrency from index...", unit=" seconds")
def quefrency_from_index(cepstrum: PowerCepstrum, quefrency_index: Natural = 1) -> float:
    """Give the quefrency at which a bin lies, or would lie."""
    return cepstrum.x.first + (quefrency_index - 1) * cepstrum.x.step


@command(
    "Get index from quefrency...",
    unit=" (index at quefrency {quefrency} seconds)",
    labels=_QUEFRENCY,
)
def index_from_quefrency(cepstrum: PowerCepstrum, quefrency: float = 0.01) -> float:
    """Give the position of a quefrency among the bins, as a real number that counts from 1."""
    return (quefrency - cepstrum.x.first) / cepstrum.x.step + 1


@command("Get value in bin...", unit=" (value in bin {bin_number})")
def value_in_bin(cepstrum: PowerCepstrum, bin_number: Natural = 100) -> float:
    """Give the level of a bin, in dB."""
    position = checked_position(bin_number, cepstrum.n_columns, "bin")
    return cepstral_levels(cepstrum.values[:, position]).item()


@command("Get peak...", unit=" dB")
def peak(
    cepstrum: PowerCepstrum,
    search_peak_in_pitch_range: PitchRange = _PITCHES,
    interpolation: PeakInterpolation = "parabolic",
) -> float:
    """Give the highest level among the periods of a range of pitches in hertz."""
    return _peak(cepstrum, search_peak_in_pitch_range, interpolation)[0]


@command("Get quefrency of peak...")
def quefrency_of_peak(
    cepstrum: PowerCepstrum,
    search_peak_in_pitch_range: PitchRange = _PITCHES,
    interpolation: PeakInterpolation = "parabolic",
) -> Measured:
    """Give the period with the highest level, within a range of pitches in hertz."""
    _, quefrency = _peak(cepstrum, search_peak_in_pitch_range, interpolation)
    return Measured(quefrency, f" seconds (f = {_pitch(quefrency)} Hz)")


def _peak(
    cepstrum: PowerCepstrum, pitches: PitchRange, interpolation: PeakInterpolation
) -> tuple[float, float]:
    search = pitches.search(interpolation)
    require_within(cepstrum.x, search.low, search.high, "peak")
    heights, quefrencies = highest_peaks(cepstral_levels(cepstrum.values), cepstrum.x, search)
    return heights.item(), quefrencies.item()


def _pitch(quefrency: float) -> str:
    return format_number(1 / quefrency if quefrency else np.nan)


@command("Get peak prominence...")
def peak_prominence(
    cepstrum: PowerCepstrum,
    search_peak_in_pitch_range: PitchRange = _PITCHES,
    interpolation: PeakInterpolation = "parabolic",
    line: TrendLine = USUAL_LINE,
) -> Measured:
    """Give the height of the peak above the trend line: the cepstral peak prominence (CPP)."""
    search = search_peak_in_pitch_range.search(interpolation)
    height, quefrency = (a.item() for a in prominences(*cepstrum.cepstra, search, line.trend))
    remark = f" dB; quefrency={format_number(quefrency)} s (f={_pitch(quefrency)} Hz)."
    return Measured(height, remark)


@command("Get peak prominence (hillenbrand)...")
def plain_peak_prominence(
    cepstrum: PowerCepstrum, search_peak_in_pitch_range: PitchRange = _PITCHES
) -> Measured:
    """Give the height of the highest bin above a straight least-squares line."""
    return peak_prominence(cepstrum, search_peak_in_pitch_range, "none", PLAIN_LINE)


@command("Get trend line slope...", old=["Get tilt line slope..."])
def trend_slope(cepstrum: PowerCepstrum, line: TrendLine) -> Measured:
    """Give the slope of a line through the levels, against quefrency or against its logarithm."""
    slopes, _ = line.trend.lines(cepstral_levels(cepstrum.values), cepstrum.x)
    return Measured(slopes.item(), " dB / ln (s)" if line.trend.is_logarithmic else " dB / s")


@command("Get trend line intercept...", old=["Get tilt line intercept..."], unit=" dB (intercept)")
def trend_intercept(cepstrum: PowerCepstrum, line: TrendLine) -> float:
    """Give the level of the trend line at a quefrency of 0, or for exponential decay at 1 s."""
    return line.trend.lines(cepstral_levels(cepstrum.values), cepstrum.x)[1].item()


@command("Get trend line value...", unit=" dB (quefrency = {quefrency} s)", labels=_QUEFRENCY)
def trend_value(
    cepstrum: PowerCepstrum, quefrency: float = 0.001, line: TrendLine = USUAL_LINE
) -> float:
    """Give the level of the trend line at a quefrency."""
    return line.levels_at(cepstrum, np.array([quefrency])).item()


@command("Subtract trend...", old=["Subtract tilt..."], name="{cepstrum}_minusTrend")
def subtract_trend(
    cepstrum: PowerCepstrum | PowerCepstrogram, line: TrendLine
) -> PowerCepstrum | PowerCepstrogram:
    """Give the levels above the trend line of each cepstrum, and 0 dB where they are below it."""
    powers = subtract_trends(*cepstrum.cepstra, line.trend)
    return type(cepstrum)(powers.reshape(cepstrum.shape), cepstrum.x, cepstrum.y)


@command(
    "Subtract trend (in-place)...",
    old=["Subtract tilt (in-line)...", "Subtract tilt (in-place)..."],
)
def subtract_trend_in_place(cepstrum: PowerCepstrum | PowerCepstrogram, line: TrendLine) -> None:
    """Keep the levels above the trend line of each cepstrum, and 0 dB where they are below it."""
    cepstrum.values = subtract_trend(cepstrum, line).values


@command("Smooth...", name="{cepstrum}_smooth", labels=_WINDOW)
def smooth(
    cepstrum: PowerCepstrum,
    quefrency_averaging_window: float = 0.0005,
    number_of_iterations: Natural = 1,
) -> PowerCepstrum:
    """Average the powers over a window, so many times. A window of one step does nothing."""
    powers, axis = cepstrum.cepstra
    if quefrency_averaging_window / axis.step > 1:
        for iteration in range(number_of_iterations):
            progress.get()(iteration / number_of_iterations)
            powers = moving_average(powers, axis, quefrency_averaging_window)
    return PowerCepstrum(powers.T.copy(), axis)


@command("Smooth (in-place)...", old=["Smooth (in-line)..."], labels=_WINDOW)
def smooth_in_place(
    cepstrum: PowerCepstrum,
    quefrency_averaging_window: float = 0.0005,
    number_of_iterations: Natural = 1,
) -> None:
    """Replace the powers by their averages over a window, so many times."""
    cepstrum.values = smooth(cepstrum, quefrency_averaging_window, number_of_iterations).values
