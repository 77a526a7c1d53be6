"""Linear prediction of a sound, frame by frame.

The coefficients a1 to ap of a frame are those of A(z) = 1 + a1 / z + ..., the filter that leaves
the least of it. What it leaves is the *gain*. The autocorrelation and the covariance method are
those of Markel and Gray (1976).
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.burg import along_diagonals, autocorrelations
from praatlike.numerics.signals.filters import pre_emphasize
from praatlike.numerics.signals.frames import (
    cut_frames,
    place_frames,
    require_defined,
    sliding,
)
from praatlike.numerics.signals.gaussian_frames import (
    frame_length,
    gaussian_weights,
    mono,
    standard_starts,
)
from praatlike.numerics.signals.poles import block_size
from praatlike.numerics.signals.transforms import ComplexArray

SHORTER_WINDOW = "a shorter window length"

# From frames (m, n) and an order to coefficients (m, order) and gains (m,).
Method = Callable[[FloatArray, int], tuple[FloatArray, FloatArray]]


class PredictionSettings(NamedTuple):
    order: int
    window_length: float
    time_step: float
    pre_emphasis: float


class Predictions(NamedTuple):
    axis: Axis
    coefficients: FloatArray  # (frames, order), with zeros where a frame has a lower order.
    gains: FloatArray


def predict(
    samples: FloatArray, axis: Axis, method: Method, settings: PredictionSettings
) -> Predictions:
    """The prediction in each frame of the mean of the channels of `samples` (channels, n)."""
    window, order = 2 * settings.window_length, settings.order
    check_order(order, axis, window)
    frames_axis, count = place_frames(
        axis, samples.shape[1], window, settings.time_step, SHORTER_WINDOW
    )
    require_defined(samples)
    channel, length = mono(samples), frame_length(axis, window)
    starts = standard_starts(axis, frames_axis.centres(count), window)
    result = Predictions(frames_axis, np.empty((count, order)), np.empty(count))

    def analyse(block: slice) -> None:
        emphasis = max(settings.pre_emphasis, 0)
        frames = emphasized_frames(channel, axis, starts[block], length, emphasis)
        frames *= gaussian_weights(length, length)
        result.coefficients[block], result.gains[block] = method(frames, order)

    with np.errstate(all="ignore"):
        for_each_block(count, block_size(order, length), analyse)
    return result


def check_order(order: int, axis: Axis, window: float) -> None:
    if window / axis.step < order + 1:
        raise DataError(
            f"The window holds {int(window / axis.step)} samples, too few for {order} poles. "
            f"Use a window length above {0.5 * (order + 1) * axis.step:.3g} s, or fewer poles."
        )


def emphasized_frames(
    channel: FloatArray, axis: Axis, starts: IntArray, length: int, frequency: float
) -> FloatArray:
    """Frames of the pre-emphasised channel, without a copy of all of it."""
    first = max(starts.item(0) - 1, 0)
    stretch = pre_emphasize(channel[first : starts.item(-1) + length], axis.step, frequency)
    return cut_frames(stretch, starts - first, length)


def autocorrelation_method(frames: FloatArray, order: int) -> tuple[FloatArray, FloatArray]:
    """Solve the Yule-Walker equations. A frame stops at the last order that leaves an error."""
    correlations = autocorrelations(frames, order)
    polynomials = np.zeros(correlations.shape)
    polynomials[0] = 1
    errors = correlations[0].copy()
    is_going = errors > 0
    with np.errstate(all="ignore"):
        for stage in range(1, order + 1):
            excess = np.einsum("jf,jf->f", polynomials[:stage], correlations[stage:0:-1])
            reflection = -excess / errors
            is_going &= np.abs(reflection) < 1
            reflection[~is_going] = 0
            polynomials[: stage + 1] += reflection * polynomials[stage::-1]
            errors *= 1 - reflection * reflection
    return polynomials[1:].T, errors


def covariance_method(frames: FloatArray, order: int) -> tuple[FloatArray, FloatArray]:
    """Minimise the squared errors of the samples that have `order` samples before them."""
    predicted = frames[:, None, order:]
    first_row = np.vecdot(predicted, sliding(frames, predicted.shape[2])).T[::-1]
    entering, leaving = frames[:, order - 1 :: -1].T, frames[:, : -order - 1 : -1].T
    changes = leaving[:, None] * leaving - entering[:, None] * entering
    return least_squares_prediction(along_diagonals(first_row, changes))


def least_squares_prediction(products: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Coefficients and gains from the sums of x[i - j] x[i - k], as (order + 1, order + 1, frames).

    Cholesky's factorisation adds one lag at a time, so a frame can stop at the last order that
    leaves an error.
    """
    # With the predicted sample last, the factor's last column is the right-hand side.
    matrix = np.roll(products, (-1, -1), (0, 1))
    order = len(matrix) - 1
    errors = matrix[-1, -1]
    is_going = errors > 0
    with np.errstate(all="ignore"):
        for lag in range(order):
            row = matrix[lag, lag:]
            row -= np.einsum("jf,jkf->kf", matrix[:lag, lag], matrix[:lag, lag:])
            row /= np.sqrt(row[0])
            is_going &= row[-1] * row[-1] < errors
            row[:, ~is_going] = 0
            row[0, ~is_going] = 1
            errors -= row[-1] * row[-1]
        coefficients = -matrix[:-1, -1]
        for lag in reversed(range(order)):
            coefficients[lag] /= matrix[lag, lag]
            coefficients[:lag] -= coefficients[lag] * matrix[:lag, lag]
    return coefficients.T + 0.0, errors


def frequency_response(
    coefficients: FloatArray, size: int, emphasis: float, growth: float
) -> ComplexArray:
    """1 / A on the bins of a `size`-point transform, with a zero at `emphasis` added to A.

    Coefficient j is multiplied by exp (j growth), which moves the poles outwards.
    """
    polynomial = np.convolve(np.append(1, coefficients), [1, -emphasis] if emphasis else [1])
    with np.errstate(all="ignore"):
        polynomial *= np.exp(growth * np.arange(len(polynomial)))
        return 1 / np.fft.rfft(polynomial, size)
