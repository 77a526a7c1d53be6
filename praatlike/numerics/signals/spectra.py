"""Measures and smoothed versions of one spectrum (2, bins), as `fourier` makes it."""

import functools
import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.burg import burg
from praatlike.numerics.signals.curves import integral
from praatlike.numerics.signals.extrema import local_peaks, parabolic_peak
from praatlike.numerics.signals.filters import pre_emphasize
from praatlike.numerics.signals.fourier import to_samples, to_spectrum
from praatlike.numerics.signals.hearing import AUDITORY_THRESHOLD

SILENCE = -300.0  # The level, in dB, that stands for no power at all.
_LONGEST_CACHED = 1 << 14


def squared_magnitudes(spectrum: FloatArray) -> FloatArray:
    squares: FloatArray = spectrum[0] * spectrum[0]
    squares += spectrum[1] * spectrum[1]
    return squares


def decibels(powers: FloatArray) -> FloatArray:
    """The sound pressure levels of powers in Pa²."""
    ratios = powers / AUDITORY_THRESHOLD
    ratios[ratios == 0] = 10 ** (SILENCE / 10)
    np.log10(ratios, out=ratios)
    ratios *= 10
    return ratios


def bin_levels(spectrum: FloatArray, axis: Axis) -> FloatArray:
    """The power density of each bin in dB/Hz, with its mirror image at negative frequencies."""
    return decibels(squared_magnitudes(spectrum) * (2 * axis.step))


def band_energy(spectrum: FloatArray, axis: Axis, low: float, high: float) -> tuple[float, float]:
    """The energy in a band, in Pa² s, and the width of the part of the band that has bins."""
    real, width = integral(spectrum[0], axis, low, high, squared=True)
    imaginary, _ = integral(spectrum[1], axis, low, high, squared=True)
    return 2 * (real + imaginary), width


def centre_of_gravity(spectrum: FloatArray, axis: Axis, power: float) -> float:
    """The mean frequency, when each bin weighs as its magnitude to a power; NaN for silence."""
    weights = _weights(spectrum, power)
    total, moment = _bin_powers(len(weights)).dot(weights).tolist()
    return axis.first + axis.step * moment / total if total > 0 else math.nan


def central_moments(spectrum: FloatArray, axis: Axis, power: float, order: int) -> list[float]:
    """The moments 2 to `order` around the `centre_of_gravity`."""
    weights, offsets, total = _around_centre(spectrum, power)
    moments, unit = [], axis.step
    for _ in range(1, order):
        weights *= offsets
        unit *= axis.step
        moments.append(float(weights.dot(offsets)) * unit / total)
    return moments


def central_moment(spectrum: FloatArray, axis: Axis, power: float, order: float) -> float:
    """One moment around the `centre_of_gravity`. Only whole orders have one."""
    weights, offsets, total = _around_centre(spectrum, power)
    with np.errstate(invalid="ignore", over="ignore"):
        return float(weights.dot((offsets * axis.step) ** order)) / total


def _around_centre(spectrum: FloatArray, power: float) -> tuple[FloatArray, FloatArray, float]:
    """The weights, the distances in bins from their centre, and their sum or else NaN."""
    weights = _weights(spectrum, power)
    powers = _bin_powers(len(weights))
    total, moment = powers.dot(weights).tolist()
    total = total or math.nan
    return weights, powers[1] - moment / total, total


def _weights(spectrum: FloatArray, power: float) -> FloatArray:
    squares = squared_magnitudes(spectrum)
    if power == 2:
        return squares
    # Scaled, since a high power of a small magnitude would be 0.
    squares /= squares.max() or 1
    squares **= power / 2
    return squares


def _bin_powers(count: int) -> FloatArray:
    """A row of ones, and a row of bin numbers from 0."""
    return (_cached_bin_powers if count <= _LONGEST_CACHED else _new_bin_powers)(count)


def _new_bin_powers(count: int) -> FloatArray:
    return np.stack((np.ones(count), np.arange(count, dtype=np.float64)))


_cached_bin_powers = functools.lru_cache(maxsize=16)(_new_bin_powers)


def level_peaks(levels: FloatArray, axis: Axis, start: int = 0) -> tuple[FloatArray, FloatArray]:
    """The frequencies and heights of the parabolas through the local maxima of `levels` (n,).

    They are those of the bins from `start` on. Of two equal bins at a top, the later one counts.
    """
    peaks = len(levels) - 1 - local_peaks(levels[::-1])[::-1]
    offsets, heights = parabolic_peak(levels[peaks - 1], levels[peaks], levels[peaks + 1])
    return axis.first + (start + peaks + offsets) * axis.step, heights


def nearest_peak(spectrum: FloatArray, axis: Axis, frequency: float) -> tuple[float, float] | None:
    """The one of the `level_peaks` that is nearest to a frequency, the higher one at a tie."""
    count, reach = spectrum.shape[1], 32
    middle = int(min(max((frequency - axis.first) / axis.step, 0), count - 1))
    while True:
        start = max(middle - reach, 0)
        levels = bin_levels(spectrum[:, start : middle + reach], axis)
        frequencies, heights = level_peaks(levels, axis, start)
        if len(frequencies):
            best = len(frequencies) - 1 - int(np.abs(frequencies - frequency)[::-1].argmin())
            # A peak beyond the bins that were searched could be nearer than one at their edge.
            position = (frequencies.item(best) - axis.first) / axis.step
            if abs(position - middle) < reach - 4 or reach > count:
                return frequencies.item(best), heights.item(best)
        elif reach > count:
            return None
        reach *= 16


def smooth_cepstrally(
    spectrum: FloatArray, axis: Axis, bandwidth: float
) -> tuple[FloatArray, Axis]:
    """The magnitudes without the ripple that is finer than `bandwidth` Hz, and with phase 0.

    The result has the bins of a fast spectrum.
    """
    cepstrum, quefrencies = to_samples(np.log(squared_magnitudes(spectrum) + 1e-308)[None], axis)
    cepstrum *= np.exp(-np.square(np.arange(cepstrum.size) * (quefrencies.step * bandwidth)))
    cepstrum[0, 1:] *= 2
    smooth, smooth_axis = to_spectrum(cepstrum, quefrencies.step)
    smooth[0], smooth[1] = np.exp(0.5 * smooth[0]), 0
    return smooth, smooth_axis


def smooth_by_prediction(
    spectrum: FloatArray, axis: Axis, n_peaks: int, emphasis_frequency: float
) -> FloatArray:
    """The magnitudes of an all-pole model with two poles for each peak, and with phase 0."""
    samples, times = to_samples(spectrum, axis)
    order, count = 2 * n_peaks, spectrum.shape[1]
    if order >= 2 * (count - 1):
        raise DataError(
            f"A spectrum of {count} bins cannot have {n_peaks} peaks. Ask for fewer peaks."
        )
    coefficients, gains = burg(pre_emphasize(samples, times.step, emphasis_frequency), order)
    response = np.abs(np.fft.rfft(np.append(1, coefficients), 2 * (count - 1)))
    response *= 1 + np.arange(count) * (axis.step / emphasis_frequency)
    smooth = np.zeros((2, count))
    smooth[0] = 10 * math.sqrt(max(gains.item(), 0) / samples.size) / order / response
    return smooth
