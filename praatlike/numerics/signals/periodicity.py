"""How well each frame of a sound resembles itself a lag later.

Boersma (1993), "Accurate short-term analysis of the fundamental frequency and the
harmonics-to-noise ratio of a sampled sound", IFA Proceedings 17.
"""

import functools
import math
from abc import ABC, abstractmethod
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import (
    cut_frames,
    frames_per_block,
    low_samples,
    place_frames,
)
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two
from praatlike.numerics.signals.windows import gaussian, raised_cosine

# Integer samples count steps of PCM_UNIT.
Samples = FloatArray | NDArray[np.int16]
PCM_UNIT = 2.0**-15

_Array = TypeVar("_Array", FloatArray, ComplexArray)


class Correlator(ABC):
    """The frames of one sound, with a window of `periods` periods of the pitch floor."""

    last_lag: int
    window: FloatArray | None = None

    def __init__(
        self, axis: Axis, n_samples: int, step: float, floor: float, periods: float, span: float
    ) -> None:
        duration = n_samples * axis.step
        lowest = math.ceil(100 * min(floor * span / duration, 1e12)) / 100
        remedy = f"a pitch floor of at least {lowest:g} Hz"
        self.frames, self.count = place_frames(axis, n_samples, span, step, remedy)
        self.times = self.frames.centres(self.count)
        self.period = math.floor(1 / axis.step / floor)
        self.half = math.floor(periods / floor / axis.step) // 2 - 1
        if self.half < 2 or self.period < 1:
            raise DataError(
                f"A pitch floor of {floor:g} Hz leaves too few samples in a frame, at a sampling "
                f"frequency of {1 / axis.step:g} Hz. Use a lower floor."
            )
        self.width = 2 * self.half
        self.lag_limit = min(math.floor(self.width / periods) + 2, self.width)
        # The first sample of the right half of each frame.
        self.middles = low_samples(axis, self.times) + 1

    def levels(self, samples: Samples, block: slice) -> tuple[FloatArray, FloatArray]:
        """The local means (channels, frames), and the largest deviations from them (frames,)."""
        period, reach = self.period, min(self.period // 2 + 1, self.half)
        around = _cut(samples, self.middles[block] - period, 2 * period)
        means = around.sum(axis=2) / (2 * period)
        deviations = around[..., period - reach : period + reach] - means[..., None]
        if self.window is not None:
            deviations *= self.window[self.half - reach : self.half + reach]
        return means, np.abs(deviations, out=deviations).max(axis=(0, 2))

    def correlations(self, samples: Samples, frames: IntArray, means: FloatArray) -> FloatArray:
        """The correlation (frames, last_lag + 1) of some frames, given their local means."""
        r = np.empty((len(frames), self.last_lag + 1))
        size = frames_per_block(2 * self.width * len(samples))
        for start in range(0, len(frames), size):
            part = slice(start, start + size)
            self._correlate(samples, frames[part], means[:, part, None], r[part])
        return r

    @abstractmethod
    def _correlate(
        self, samples: Samples, frames: IntArray, means: FloatArray, r: FloatArray
    ) -> None: ...


class Autocorrelator(Correlator):
    """The autocorrelation of the windowed frame, divided by that of the window."""

    window: FloatArray

    def __init__(
        self,
        axis: Axis,
        n_samples: int,
        step: float,
        floor: float,
        periods: float,
        is_gaussian: bool,
    ) -> None:
        super().__init__(axis, n_samples, step, floor, periods, periods / floor)
        self.last_lag = self.width // (4 if is_gaussian else 2)
        self.size = _fast_length(self.width + self.last_lag)
        self.window, self.correction = _window(self.width, is_gaussian, self.last_lag)

    def _correlate(
        self, samples: Samples, frames: IntArray, means: FloatArray, r: FloatArray
    ) -> None:
        segments = _cut(samples, self.middles[frames] - self.half, self.width)
        segments -= means
        padded = _blank(segments.shape, self.size)
        np.multiply(segments, self.window, out=padded[..., : self.width])
        spectra = np.fft.rfft(padded)
        spectra *= spectra.conj()
        sums = np.fft.irfft(_pooled(spectra), self.size, out=padded[0])
        np.multiply(sums[:, : r.shape[1]], self.correction, out=r)
        r *= 1 / np.maximum(sums[:, :1], 1e-300)


class CrossCorrelator(Correlator):
    """The normalised correlation of the frame with an equally long stretch a lag later."""

    def __init__(
        self, axis: Axis, n_samples: int, step: float, floor: float, periods: float
    ) -> None:
        span = 1 / floor + periods / floor
        super().__init__(axis, n_samples, step, floor, periods, span)
        self.last_lag = self.width
        self.size = _fast_length(self.width + self.lag_limit)
        self.starts = np.maximum(low_samples(axis, self.times - 0.5 * span), 0)

    def _correlate(
        self, samples: Samples, frames: IntArray, means: FloatArray, r: FloatArray
    ) -> None:
        width, lags = self.width, self.lag_limit + 1
        # What lies beyond the last stretch does not reach the lags that are kept.
        spans = _cut(samples, self.starts[frames], self.size)
        spans -= means
        padded = _blank((*spans.shape[:-1], width), self.size)
        padded[..., :width] = spans[..., :width]
        spectra = np.fft.rfft(padded)
        np.conj(spectra, out=spectra)
        spectra *= np.fft.rfft(spans)
        sums = np.fft.irfft(_pooled(spectra), self.size, out=padded[0])

        squares = _pooled(np.square(spans, out=spans))
        energies = np.empty((len(frames), lags))
        energies[:, 0] = squares[:, :width].sum(axis=1)
        np.subtract(squares[:, width : width + lags - 1], squares[:, : lags - 1], energies[:, 1:])
        np.cumsum(energies, axis=1, out=energies)
        # An energy that is lost in the rounding of the others stands for silence.
        energies[energies <= 1e-14 * energies.max(axis=1, keepdims=True)] = np.inf
        norms = np.sqrt(energies, out=energies)
        np.divide(sums[:, :lags], norms * norms[:, :1], out=r[:, :lags])
        r[:, 0], r[:, lags:] = 1, 0


def _cut(samples: Samples, starts: IntArray, length: int) -> FloatArray:
    frames = cut_frames(cast(FloatArray, samples), starts, length)
    return frames if samples.dtype == np.float64 else frames * PCM_UNIT


def _blank(shape: tuple[int, ...], size: int) -> FloatArray:
    """Room for an array, with zeros up to `size`: numpy's own padding slows its transforms."""
    padded = np.empty((*shape[:-1], size))
    padded[..., shape[-1] :] = 0
    return padded


def _pooled(channels: _Array) -> _Array:
    total: _Array = channels[0] if len(channels) == 1 else channels.sum(axis=0)
    return total


@functools.lru_cache(maxsize=16)
def _window(width: int, is_gaussian: bool, last_lag: int) -> tuple[FloatArray, FloatArray]:
    """The window, and the reciprocal of its normalised autocorrelation."""
    if is_gaussian:
        window = gaussian(width, width + 1)
    else:
        window = raised_cosine(2 * np.arange(1, width + 1) / (width + 1))
    size = _fast_length(width + last_lag)
    sums = np.fft.irfft(np.abs(np.fft.rfft(window, size)) ** 2, size)
    return window, sums[0] / sums[: last_lag + 1]


@functools.lru_cache(maxsize=64)
def _fast_length(count: int) -> int:
    """The shortest length from `count` on whose transform is quick."""
    return min(odd * power_of_two(-(-count // odd)) for odd in (1, 3, 5, 9, 15, 25, 27, 45, 75))
