"""Mel-frequency cepstral coefficients, after Davis and Mermelstein (1980)."""

import functools
import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.fourier import frame_powers
from praatlike.numerics.signals.frames import frames_per_block
from praatlike.numerics.signals.gaussian_frames import (
    frame_length,
    frames_around,
    gaussian_weights,
    mono,
)
from praatlike.numerics.signals.spectra import decibels
from praatlike.numerics.signals.transforms import power_of_two

_MAX_WEIGHTS = 50_000_000


class MelBank(NamedTuple):
    """Triangular filters with centres `first`, `first + distance` and so on, all in mel."""

    first: float
    distance: float
    top: float
    n_filters: int


def mel_bank(step: float, first: float, distance: float, maximum: float) -> MelBank:
    """The filters below a maximum; one that is not positive, or too high, stands for Nyquist."""
    nyquist = _mel(0.5 / step)
    top = maximum if 0 < maximum <= nyquist else nyquist
    if top <= first:
        first, top = _mel(100), nyquist
    count = math.floor(min((top - first) / distance + 0.5, _MAX_WEIGHTS))
    if count < 2:
        raise DataError(
            f"From {first:.6g} to {top:.6g} mel there is no room for two filters that are "
            f"{distance:.6g} mel apart. Use a smaller distance or a higher maximum frequency."
        )
    return MelBank(first, distance, top, count)


def mel_cepstra(
    samples: FloatArray, axis: Axis, times: FloatArray, window: float, bank: MelBank, highest: int
) -> FloatArray:
    """The coefficients c0 to c`highest` (frames, highest + 1) of the mean of the channels.

    They are the cosine transform of the filters' levels, in Gaussian frames that span `window`.
    """
    length = frame_length(axis, window)
    if length < 2:
        raise DataError(
            f"A window length of {window / 2:.6g} s holds too few samples. Use a longer one."
        )
    size, channel = power_of_two(length), mono(samples)
    if size // 2 * bank.n_filters > _MAX_WEIGHTS:
        raise DataError(
            "So many filters on so long a window need too much memory. "
            "Use a larger distance between filters, or a shorter window."
        )
    scale = 2 * axis.step / (size * window * _mean_square(length))
    weights = gaussian_weights(length, length) * math.sqrt(scale)
    filters, cosines = _filters(bank, size, axis.step), _cosines(bank.n_filters, highest)
    coefficients = np.empty((len(times), highest + 1))

    def analyse(block: slice) -> None:
        frames = frames_around(channel, axis, times[block], window)
        levels = decibels(frame_powers(frames, weights, size, len(filters)) @ filters)
        np.matmul(levels, cosines, out=coefficients[block])

    for_each_block(len(times), frames_per_block(size), analyse, blocks_per_thread=6)
    return coefficients


def _mel(hertz: float) -> float:
    return 2595 * math.log10(1 + hertz / 700)


@functools.lru_cache(maxsize=4)
def _filters(bank: MelBank, size: int, step: float) -> FloatArray:
    """The weights (bins, filters): triangles in hertz, each reaching its neighbours' centres."""
    mels = bank.first + np.arange(-1, bank.n_filters + 1) * bank.distance
    corners = 700 * (10 ** (np.maximum(mels, 0) / 2595) - 1)
    frequencies = np.arange(size // 2 + 1)[:, None] / (size * step)
    widths = np.diff(corners)
    rising = (frequencies - corners[:-2]) / widths[:-1]
    falling = (corners[2:] - frequencies) / widths[1:]
    filters: FloatArray = np.maximum(np.minimum(rising, falling), 0)
    filters[[0, -1]] /= 2  # These two bins have no mirror image.
    return filters


@functools.lru_cache(maxsize=4)
def _cosines(n_filters: int, highest: int) -> FloatArray:
    return np.cos(np.pi / n_filters * np.outer(np.arange(n_filters) + 0.5, np.arange(highest + 1)))


def _mean_square(length: int) -> float:
    """The mean square of the Gaussian window, by the integral that Praat takes for it."""
    r, edge = (length - 1) / (length + 1), math.exp(-12)
    squares = math.sqrt(6 * math.pi) * math.erf(2 * math.sqrt(6) * r)
    products = 4 * math.sqrt(3 * math.pi) * edge * math.erf(2 * math.sqrt(3) * r)
    return ((squares - products) / r + 24 * edge**2) / (24 * (1 - edge) ** 2)
