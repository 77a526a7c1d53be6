"""Long-term average spectra: a level in dB/Hz for each of a row of frequency bands."""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import curve_mean, integral
from praatlike.numerics.signals.fourier import frame_powers, to_spectrum
from praatlike.numerics.signals.frames import cut_frames
from praatlike.numerics.signals.spectra import decibels, squared_magnitudes

# How levels are averaged: as the quantity that grows by this factor in 10 dB, or else as they are.
ENERGY, SONES, DECIBELS = 10.0, 2.0, 0.0


def band_levels(spectrum: FloatArray, axis: Axis, bandwidth: float) -> tuple[FloatArray, Axis]:
    """The level of the mean power in each band. A bin on an edge is shared out."""
    return _band_levels(squared_magnitudes(spectrum), axis, bandwidth)


def _band_levels(energies: FloatArray, axis: Axis, bandwidth: float) -> tuple[FloatArray, Axis]:
    """`band_levels` from the squared magnitudes, which it spoils."""
    if bandwidth <= axis.step:
        raise DataError(
            f"The bandwidth, {bandwidth:.6g} Hz, is not above the spectrum's bin width of "
            f"{axis.step:.6g} Hz. Use wider bands or a longer sound, or To Ltas (1-to-1)."
        )
    count = math.ceil((axis.high - axis.low) / bandwidth)
    # Counted so that bin i reaches from i to i + 1.
    edges = np.minimum(axis.low + np.arange(count + 1) * bandwidth, axis.high)
    edges = ((edges - axis.first) / axis.step + 0.5).clip(0, len(energies))
    shared = np.minimum(edges.astype(np.intp), len(energies) - 1)
    at_edges = energies[shared]
    # No energy is ever subtracted, or a weak band would drown in the rounding of a strong one.
    energies[shared] = 0
    sums = np.add.reduceat(energies, shared)[:-1]
    first_ends = np.minimum(edges[1:], shared[:-1] + 1)
    sums += at_edges[:-1] * (first_ends - edges[:-1])
    sums += at_edges[1:] * (edges[1:] - np.maximum(shared[1:], first_ends))
    widths = np.diff(edges)
    levels = decibels(sums * (2 * axis.step) / np.where(widths > 0, widths, np.nan))
    return levels, Axis(axis.low, axis.high, bandwidth, axis.low + 0.5 * bandwidth)


def long_term_levels(samples: FloatArray, step: float, bandwidth: float) -> tuple[FloatArray, Axis]:
    """The `band_levels` of a sound, as if its fast transform had added no silence."""
    spectrum, axis = to_spectrum(samples, step)
    np.square(spectrum, out=spectrum)
    spectrum[0] += spectrum[1]
    levels, bands = _band_levels(spectrum[0], axis, bandwidth)
    levels -= 10 * math.log10(axis.step * samples.shape[1] * step)
    return levels, bands


def regular_periods(
    pulses: FloatArray, shortest: float, longest: float, factor: float
) -> tuple[FloatArray, FloatArray]:
    """The starts and ends of the periods around the pulses that lie between two like intervals."""
    intervals = np.diff(pulses)
    before, after, middle = intervals[:-1], intervals[1:], pulses[1:-1]
    shorter, longer = np.minimum(before, after), np.maximum(before, after)
    is_regular = (shorter >= shortest) & (longer <= longest) & (longer / shorter <= factor)
    return (middle - 0.5 * before)[is_regular], (middle + 0.5 * after)[is_regular]


def pitch_corrected_levels(
    channel: FloatArray,
    axis: Axis,
    periods: tuple[FloatArray, FloatArray],
    n_bands: int,
    bandwidth: float,
) -> FloatArray:
    """The mean spectrum of single periods, which has no ripple from the harmonics.

    A band that no harmonic falls in is interpolated. Boersma and Kovacic (2006).
    """
    starts = np.ceil((periods[0] - axis.first) / axis.step).astype(np.intp)
    lengths = np.floor((periods[1] - axis.first) / axis.step).astype(np.intp) - starts + 1
    energies, counts = np.zeros(n_bands + 1), np.zeros(n_bands + 1)
    for length in sorted(set(lengths[lengths > 1].tolist())):
        frames = cut_frames(channel, starts[lengths == length], length)
        bin_width = 1 / (axis.step * length)
        bands = np.ceil(np.arange(length // 2 + 1) * bin_width / bandwidth)
        bands = bands[bands <= n_bands].astype(np.intp)
        powers = frame_powers(frames, np.full(length, axis.step), length, len(bands))
        np.add.at(energies, bands, 2 * bin_width * powers.sum(axis=0))
        np.add.at(counts, bands, len(frames))
    filled = np.flatnonzero(counts[1:]) + 1
    if not len(filled):
        raise DataError(
            "The sound has no regular periods with a harmonic below the maximum frequency. "
            "Use a voiced sound, or widen the limits of the pitch and the periods."
        )
    scale = counts[1:].sum() / n_bands / bandwidth / (axis.high - axis.low)
    levels = decibels(energies[filled] / counts[filled] * scale)
    return np.interp(np.arange(1, n_bands + 1), filled, levels)


def mean_level(
    levels: FloatArray, axis: Axis, ranges: list[tuple[float, float]], base: float
) -> float:
    """The average, in dB, of the means over some ranges, which may cut through bands."""
    amounts = _amounts(levels, base)
    means = [curve_mean(amounts, axis, low, high, linear=False) for low, high in ranges]
    return _level(sum(means) / len(means), base)


def level_spread(levels: FloatArray, axis: Axis, low: float, high: float, base: float) -> float:
    """The standard deviation in a range, turned into dB as a mean would be."""
    amounts = _amounts(levels, base)
    deviations = amounts - curve_mean(amounts, axis, low, high, linear=False)
    area, width = integral(deviations, axis, low, high, squared=True)
    if width < 2 * axis.step * (1 - 1e-12):
        return math.nan
    return _level(math.sqrt(area / (width - axis.step)), base)


def _amounts(levels: FloatArray, base: float) -> FloatArray:
    return np.exp(levels * (math.log(base) / 10)) if base else levels


def _level(amount: float, base: float) -> float:
    if not base:
        return amount
    return 10 * math.log(amount, base) if amount > 0 else math.nan
