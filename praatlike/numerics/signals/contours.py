"""Statistics and changes of a pitch contour: a value per frame, with NaN where it is unvoiced."""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import integral, within_domain
from praatlike.numerics.signals.extrema import UNREFINED, Extremum, extremum
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two, through_spectrum


def curve_deviation(y: FloatArray, axis: Axis, low: float, high: float) -> float:
    """The standard deviation in a range, in which frames at its ends count in part."""
    area, duration = integral(y, axis, low, high)
    n_frames = duration / axis.step
    if abs(n_frames - 2) < 1e-6:
        n_frames = _rounded_as_praat(y, axis, *within_domain(axis, low, high))
    if n_frames < 2:
        return math.nan
    y, axis = around(y, axis, low, high)
    squares = integral(np.square(y - area / duration), axis, low, high)[0] / axis.step
    return math.sqrt(max(squares, 0) / (n_frames - 1))


def _rounded_as_praat(y: FloatArray, axis: Axis, low: float, high: float) -> float:
    """The defined length of a range, in frames. For one of two steps, the last bit matters."""
    window = axis.window(low, high, len(y))
    first, last = window.start, window.stop - 1
    length = float(len(_voiced(y[window])))
    ends = (
        (first, first - 1, axis.first + first * axis.step - low),
        (last, last + 1, high - (axis.first + last * axis.step)),
    )
    for inner, outer, distance in ends:
        phase, has_outer = distance / axis.step, 0 <= outer < len(y) and not math.isnan(y[outer])
        if not math.isnan(y[inner]):
            length = length - 0.5 + (phase if has_outer else min(phase, 0.5))
        elif has_outer:
            length += max(phase - 0.5, 0)
    return length


def around(y: FloatArray, axis: Axis, low: float, high: float) -> tuple[FloatArray, Axis]:
    """The frames on which the curve in a range depends, and their axis."""
    window = axis.window(low, high, len(y))
    start = window.start and window.start - 1
    return y[start : window.stop + 1], _from_frame(axis, start)


def extremum_beside_marks(
    y: FloatArray, axis: Axis, low: float, high: float, depth: int, sign: int, mark: float
) -> Extremum:
    """As `extremum`, but no interpolation runs through a frame whose value is only a `mark`."""
    unrefined, window = (
        extremum(y, axis, low, high, UNREFINED, sign),
        axis.window(low, high, len(y)),
    )
    if window.stop <= window.start:
        return extremum(y, axis, low, high, depth, sign)
    if depth == UNREFINED or unrefined.value == mark:
        return unrefined
    first = max(window.start - depth - 1, 0)
    is_value = y[first : window.stop + depth + 1] != mark
    runs = first + np.diff(is_value, prepend=False, append=False).nonzero()[0].reshape(-1, 2)
    found = [
        extremum(y[start:stop], _from_frame(axis, start), low, high, depth, sign)
        for start, stop in runs.tolist()
        if start < window.stop and stop > window.start
    ]
    return max(found, key=lambda best: sign * best.value, default=unrefined)


def mean_absolute_slope(y: FloatArray, step: float, modulus: float | None = None) -> float:
    """The change per second, up or down, from each voiced frame to the next.

    With a `modulus`, a change counts only as its distance to the nearest multiple of that.
    """
    voiced = _voiced(y)
    if len(voiced) < 2:
        return math.nan
    changes = np.diff(y[voiced])
    if modulus:
        changes -= modulus * np.round(changes / modulus)
    return float(np.abs(changes).sum() / ((voiced[-1] - voiced[0]) * step))


def interpolated(y: FloatArray, outside: float | None = math.nan) -> FloatArray:
    """With straight lines across the gaps. For an `outside` of None, the ends stay level."""
    voiced = _voiced(y)
    if not len(voiced):
        return y.copy()
    return np.interp(np.arange(len(y)), voiced, y[voiced], outside, outside)


def smoothed(y: FloatArray, step: float, bandwidth: float) -> FloatArray:
    """After a Gaussian low-pass filter. Unvoiced frames stay so."""
    n = len(y)
    extended = np.pad(interpolated(y, None), n, mode="edge")
    return np.where(np.isnan(y), y, gaussian_low_pass(extended, step, bandwidth)[n : 2 * n])


def gaussian_low_pass(y: FloatArray, step: float, bandwidth: float) -> FloatArray:
    """Pad `y` (n,) to a power of two, and multiply its spectrum by exp (-(f / bandwidth)^2)."""
    size = power_of_two(len(y))

    def attenuate(spectrum: ComplexArray, bins: range) -> None:
        ratios = np.arange(bins.start, bins.stop, bins.step) / max(size * step * bandwidth, 1e-100)
        # Gains that underflow are slow to compute with, and as good as 0.
        spectrum *= np.exp(np.maximum(-ratios * ratios, -200))

    return through_spectrum(y, size, attenuate)


def without_octave_jumps(hertz: FloatArray) -> FloatArray:
    """Each voiced frame within half an octave of the one before, in the octave of the majority."""
    voiced, result = _voiced(hertz), hertz.copy()
    if count := len(voiced):
        octaves = np.log2(hertz[voiced])
        shifts = np.round(-np.diff(octaves, prepend=octaves[0])).astype(np.intc).cumsum()
        net = int(shifts.sum())
        shifts -= int(math.copysign(-(-max(abs(net) - count // 2, 0) // count), net))
        with np.errstate(over="ignore"):
            result[voiced] = np.ldexp(hertz[voiced], shifts.astype(np.intc))
    return result


def trend(filled: FloatArray) -> FloatArray:
    """The least-squares line through a contour without inner gaps, 0 in the middle of its span."""
    voiced = _voiced(filled)
    if len(voiced) < 2:
        return np.zeros(len(filled))
    x = np.arange(len(filled)) - voiced.mean()
    line: FloatArray = x * (x[voiced] @ filled[voiced] / (x[voiced] @ x[voiced]))
    return line


def _from_frame(axis: Axis, start: int) -> Axis:
    return Axis(axis.low, axis.high, axis.step, axis.first + start * axis.step)


def _voiced(y: FloatArray) -> IntArray:
    return (~np.isnan(y)).nonzero()[0]
