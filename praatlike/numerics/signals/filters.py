"""Filters on samples (channels, n): bands through the spectrum, and recursive ones from rest."""

import functools
import math
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two, through_spectrum
from praatlike.numerics.signals.windows import raised_cosine

_RUN = 64
_BLOCK_RUNS = 1024


def hann_band(
    samples: FloatArray, step: float, low: float, high: float, smoothing: float, stop: bool = False
) -> FloatArray:
    """Pass, or `stop`, the band from `low` to `high` Hz; see `apply_hann_band`.

    The samples are padded to a power of two and no further, as in Praat, so the filter wraps
    around when their number is close to one.
    """
    size = power_of_two(samples.shape[1])

    def change(spectrum: ComplexArray, bins: range) -> None:
        apply_hann_band(spectrum, bins, 1 / (size * step), 0.5 / step, low, high, smoothing, stop)

    if len(samples) == 1:
        return through_spectrum(samples[0], size, change)[None]
    filtered = np.empty(samples.shape)
    for channel, y in enumerate(samples):
        filtered[channel] = through_spectrum(y, size, change)
    return filtered


def apply_hann_band(
    spectrum: ComplexArray | FloatArray,
    bins: range,
    bin_width: float,
    nyquist: float,
    low: float,
    high: float,
    smoothing: float,
    stop: bool = False,
    origin: float = 0.0,
) -> None:
    """Multiply `spectrum` (..., bins) in place by the gain of a band with raised-cosine flanks.

    A flank reaches `smoothing` Hz to each side of its edge, and flanks that overlap multiply. There
    is none at 0 Hz or at Nyquist, which a `high` of 0 stands for. Bin 0 lies at `origin` Hz.
    """
    high = high or nyquist

    def index(frequency: float) -> int:
        return bisect_left(bins, (frequency - origin) / bin_width)

    def flank(edge: float, direction: int) -> None:
        part = slice(index(edge - smoothing), index(edge + smoothing))
        passed[..., part] *= _flank(bins[part], bin_width, edge - origin, direction * smoothing)

    passed = spectrum.copy() if stop else spectrum
    if low > 0:
        passed[..., : index(low - smoothing)] = 0
        flank(low, 1)
    if high < nyquist:
        passed[..., index(high + smoothing) :] = 0
        flank(high, -1)
    if stop:
        np.subtract(spectrum, passed, out=spectrum)


@functools.lru_cache(maxsize=8)
def _flank(bins: range, bin_width: float, edge: float, reach: float) -> FloatArray:
    """The gains from 0 at `edge - reach` to 1 at `edge + reach`. Tokens ask for the same often."""
    frequencies = np.arange(bins.start, bins.stop, bins.step) * bin_width
    return raised_cosine(0.5 + (frequencies - edge) / (2 * reach))


def emphasis_factor(frequency: float, step: float) -> float:
    """The weight of the previous sample in a slope of 6 dB per octave above `frequency`."""
    return math.exp(min(-2 * math.pi * frequency * step, 700))


def pre_emphasize(samples: FloatArray, step: float, frequency: float) -> FloatArray:
    """Raise the spectrum of `samples` (..., n) by 6 dB per octave above `frequency`."""
    emphasized = np.empty(samples.shape)
    emphasized[..., 0] = 0
    np.multiply(samples[..., :-1], -emphasis_factor(frequency, step), out=emphasized[..., 1:])
    emphasized += samples
    return emphasized


def de_emphasize(samples: FloatArray, step: float, frequency: float) -> FloatArray:
    """Undo `pre_emphasize`."""
    return recursive(samples, [emphasis_factor(frequency, step)])


def resonate(samples: FloatArray, step: float, frequency: float, bandwidth: float) -> FloatArray:
    """Filter `samples` (..., n) with the two poles of one formant, without normalising the gain."""
    radius = math.exp(-math.pi * bandwidth * step)
    cosine = math.cos(2 * math.pi * frequency * step)
    return recursive(samples, [2 * radius * cosine, -radius * radius])


def gammatone(count: int, step: float, frequency: float, bandwidth: float) -> FloatArray:
    """The impulse response t^3 exp (-2 pi b t) cos (2 pi f t), with a gain of 1 at `frequency`."""
    times = (np.arange(count) + 0.5) * step
    decay = 2 * np.pi * bandwidth * times
    # The Fourier transform has a term for the positive frequency and one for the negative.
    ratio = bandwidth / np.complex128(bandwidth, 2 * frequency)
    gain = 3 * abs(1 + ratio**4) / (2 * np.pi * bandwidth * step)
    tone: FloatArray = decay**3 * np.exp(-decay) * np.cos(2 * np.pi * frequency * times) / gain
    return tone


def recursive(samples: FloatArray, feedback: Sequence[float]) -> FloatArray:
    """out[i] = samples[i] + feedback[0] out[i - 1] + feedback[1] out[i - 2] + ..., from rest.

    Runs of samples are filtered side by side, each from rest, by one matrix product. What a run
    inherits from those before it is then added. An unstable filter gives infinities or NaN.
    """
    order, count = len(feedback), samples.shape[-1]
    run = max(_RUN, order)
    runs = np.zeros((math.prod(samples.shape[:-1]), -(-count // run), run))
    flat = runs.reshape(len(runs), -1)[:, :count]
    flat[:] = samples.reshape(-1, count)
    impulse = [0.0] * (run - 1) + [1.0]
    for _ in range(run - 1):
        impulse.append(sum(a * impulse[-1 - lag] for lag, a in enumerate(feedback)))
    from_rest = np.array(impulse)[np.arange(run) - np.arange(run)[:, None] + run - 1]
    # The last outputs of a run act as extra input to the first samples of the next.
    as_input = np.zeros((order, order))
    for lag, a in enumerate(feedback):
        np.fill_diagonal(as_input[order - 1 - lag :], a)

    def filter_from_rest(block: slice) -> None:
        runs[:, block] = runs[:, block] @ from_rest

    def inherit(block: slice) -> None:
        runs[:, 1:][:, block] += ends[:, block] @ inherited

    with np.errstate(all="ignore"):
        inherited = as_input @ from_rest[:order]
        for_each_block(runs.shape[1], _BLOCK_RUNS, filter_from_rest)
        ends, carry, shift = runs[:, :-1, -order:].copy(), inherited[:, -order:], 1
        while shift < ends.shape[1] and np.abs(carry).max() > 1e-150:
            ends[:, shift:] += ends[:, :-shift] @ carry
            carry, shift = carry @ carry, 2 * shift
        for_each_block(ends.shape[1], _BLOCK_RUNS, inherit)
    return np.ascontiguousarray(flat).reshape(samples.shape)
