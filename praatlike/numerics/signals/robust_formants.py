"""Formants by a prediction that gives less weight to its largest errors, at the glottal pulses.

Lee (1988), with Huber's (1964) estimates of the location and the scale of the errors.
"""

from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.robust_location import huber_rows
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.formants import Formants, FormantSettings, below_ceiling
from praatlike.numerics.signals.frames import padded_part, place_frames, sliding
from praatlike.numerics.signals.gaussian_frames import (
    frame_length,
    gaussian_weights,
    standard_starts,
)
from praatlike.numerics.signals.poles import Resonances, block_size
from praatlike.numerics.signals.prediction import (
    SHORTER_WINDOW,
    autocorrelation_method,
    emphasized_frames,
    least_squares_prediction,
)

_MOST_ITERATIONS = 1000  # Far more than any frame needs, and an end for those that never settle.
_HUBER_ITERATIONS = 5


class Robustness(NamedTuple):
    n_deviations: float  # Errors within so many standard deviations keep their full weight.
    max_iterations: int
    tolerance: float


def robust_formants(
    samples: FloatArray, axis: Axis, settings: FormantSettings, robustness: Robustness
) -> Formants:
    """The formants of `samples` (channels, n) by a prediction that discounts the largest errors.

    The intensity of a frame is the gain of its ordinary prediction.
    """
    channel, axis = below_ceiling(samples, axis, settings)
    window, order = 2 * settings.window_length, settings.order
    frames_axis, count = place_frames(axis, len(channel), window, settings.step, SHORTER_WINDOW)
    starts = standard_starts(axis, frames_axis.centres(count), window)
    length = frame_length(axis, window)
    result = Formants(frames_axis, Resonances.for_order(order, count, False), np.empty(count))

    def analyse(block: slice) -> None:
        frames = emphasized_frames(channel, axis, starts[block], length, settings.pre_emphasis)
        frames -= frames.mean(axis=1, keepdims=True)
        frames *= gaussian_weights(length, length + 1)
        coefficients, result.intensities[block] = _robust_prediction(frames, order, robustness)
        result.resonances.fill(block, coefficients, 1 / axis.step, False)

    with np.errstate(all="ignore"):
        for_each_block(count, block_size(order, 10 * length), analyse)
    return result


def _robust_prediction(
    frames: FloatArray, order: int, robustness: Robustness
) -> tuple[FloatArray, FloatArray]:
    """The coefficients (frames, order), and the gains of the prediction that they started from."""
    limit, max_iterations, tolerance = robustness
    coefficients, gains = autocorrelation_method(frames, order)
    going = np.flatnonzero(gains > 0)
    padded = padded_part(frames, -order, frames.shape[1])[going]
    previous = np.full(len(going), np.inf)
    for _ in range(min(max_iterations, _MOST_ITERATIONS)):
        if not len(going):
            break
        # Row j has the samples delayed by order - j, so the last row is the frame itself.
        delayed = sliding(padded, frames.shape[1])
        errors = delayed[:, -1] + np.einsum(
            "fj,fji->fi", coefficients[going, ::-1], delayed[:, :-1]
        )
        locations, scales = huber_rows(errors, limit, tolerance, _HUBER_ITERATIONS)
        distances = np.abs(errors[:, order:] - locations[:, None])
        weights = np.fmin((limit * scales)[:, None] / distances, 1)
        weighted = delayed[:, :, order:] * np.sqrt(weights)[:, None]
        products = (weighted @ weighted.mT).T[::-1, ::-1]
        coefficients[going] = least_squares_prediction(products)[0]
        has_moved = np.abs(scales - previous) > tolerance * scales
        going, padded, previous = going[has_moved], padded[has_moved], scales[has_moved]
    return coefficients, gains
