"""Window functions. A window spans the cells of its samples, so that no weight is 0."""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block

_BLOCK_SAMPLES = 16_384


def window(shape: str, count: int) -> FloatArray:
    """The weights of rectangular, triangular, parabolic, Hanning, Hamming, Gaussian1 to
    Gaussian5, Kaiser1 or Kaiser2."""
    if shape.startswith("Gaussian"):
        return gaussian(count, count, 3 * int(shape.removeprefix("Gaussian")) ** 2)
    weights = np.empty(count)

    def fill(block: slice) -> None:
        u = 1 - np.arange(2.0 * block.start + 1, 2 * block.stop, 2) / count
        weights[block] = weights[::-1][block] = _weights(shape, u)

    for_each_block((count + 1) // 2, _BLOCK_SAMPLES, fill)
    return weights


def _weights(shape: str, u: FloatArray) -> FloatArray:
    """`u` runs from 0 in the middle to 1 at an end."""
    match shape:
        case "rectangular":
            return np.ones(len(u))
        case "triangular":
            return 1 - u
        case "parabolic":
            return 1 - u * u
        case "Hanning":
            return 0.5 + 0.5 * np.cos(np.pi * u)
        case "Hamming":
            return 0.54 + 0.46 * np.cos(np.pi * u)
    beta = {"Kaiser1": 2 * np.pi, "Kaiser2": 2 * np.pi**2 + 0.5}[shape]
    # The power series of the Bessel function I0, whose terms are all positive.
    terms = np.cumprod((beta / 2 / np.arange(1, beta + 16)) ** 2)
    squares, total = 1 - u * u, np.zeros(len(u))
    for term in terms[::-1].tolist():
        total += term
        total *= squares
    return np.asarray((1 + total) / (1 + terms.sum()))


def gaussian(count: int, span: float, steepness: float = 12) -> FloatArray:
    """A Gaussian over `count` samples, lowered so that it reaches 0 at a width of `span` samples.

    Before that it has fallen to exp(-steepness) there.
    """
    u = np.arange(1.0 - count, count, 2) / span
    edge = math.exp(-steepness)
    return (np.exp(-steepness * u * u) - edge) / (1 - edge)


def raised_cosine(phases: FloatArray) -> FloatArray:
    """A smooth rise from 0 at phase 0 to 1 at phase 1."""
    return 0.5 - 0.5 * np.cos(np.pi * phases)
