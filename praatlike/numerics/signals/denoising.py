"""Spectral subtraction: taking the spectrum of a steady noise out of overlapping frames."""

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import progress
from praatlike.numerics.signals.frames import cut_frames, frames_per_block
from praatlike.numerics.signals.hearing import AUDITORY_THRESHOLD
from praatlike.numerics.signals.ltas import long_term_levels
from praatlike.numerics.signals.windows import window

OVERLAPS = 4  # frames that hold each sample
_LEAST_GAIN = 1e-6


def noise_amplitudes(noise: FloatArray, step: float, length: int) -> FloatArray:
    """What to subtract from each bin of a frame of `length` samples, given windowed noise (n,)."""
    n_bins = length // 2 + 1
    levels, _ = long_term_levels(noise[None], step, 0.5 / step / (n_bins - 0.5))
    amplitudes: FloatArray = np.sqrt(0.5 * AUDITORY_THRESHOLD * 10 ** (levels[:n_bins] / 10)) / step
    return amplitudes


def subtract_noise(samples: FloatArray, amplitudes: FloatArray, length: int) -> FloatArray:
    """Lower the magnitudes in each frame of `samples` (n,), and add up the windowed frames."""
    hop, weights = length // OVERLAPS, window("Hanning", length) * (2 / OVERLAPS)
    starts, size = np.arange(len(samples) // hop) * hop, frames_per_block(length)
    result, report = np.zeros(len(samples) + length), progress.get()
    for first in range(0, len(starts), size):
        report(first / len(starts))
        block = starts[first : first + size]
        spectra = np.fft.rfft(cut_frames(samples, block, length))
        spectra *= np.maximum(1 - amplitudes / np.abs(spectra).clip(1e-200), _LEAST_GAIN)
        frames = np.fft.irfft(spectra, length) * weights
        sums = np.bincount((block[:, None] - block[0] + np.arange(length)).ravel(), frames.ravel())
        result[block[0] : block[0] + len(sums)] += sums
    return result[: len(samples)]
