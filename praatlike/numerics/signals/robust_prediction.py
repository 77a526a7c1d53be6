"""Linear prediction that gives less weight to the largest errors, which the glottal pulses cause.

Lee (1988), with Huber's (1964) estimates of the location and the scale of the errors.
"""

from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.robust_location import huber_rows
from praatlike.numerics.signals.frames import padded_part, sliding
from praatlike.numerics.signals.prediction import autocorrelation_method, least_squares_prediction

_HUBER_ITERATIONS = 5


class Robustness(NamedTuple):
    n_deviations: float  # Errors within so many standard deviations keep their full weight.
    max_iterations: int
    tolerance: float


def robust_prediction(
    frames: FloatArray, order: int, robustness: Robustness
) -> tuple[FloatArray, FloatArray]:
    """The coefficients (frames, order), and the gains of the prediction that they started from."""
    limit, max_iterations, tolerance = robustness
    coefficients, gains = autocorrelation_method(frames, order)
    going = np.flatnonzero(gains > 0)
    padded = padded_part(frames, -order, frames.shape[1])[going]
    previous = np.full(len(going), np.inf)
    for _ in range(max_iterations):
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
