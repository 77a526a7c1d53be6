"""Window functions. A window spans the cells of its samples, so that no weight is 0."""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray


def window(shape: str, count: int) -> FloatArray:
    """The weights of rectangular, triangular, parabolic, Hanning, Hamming, Gaussian1 to
    Gaussian5, Kaiser1 or Kaiser2."""
    u: FloatArray = np.arange(1.0, 2 * count, 2) / count - 1
    match shape:
        case "rectangular":
            return np.ones(count)
        case "triangular":
            return 1 - np.abs(u)
        case "parabolic":
            return 1 - u * u
        case "Hanning":
            return 0.5 + 0.5 * np.cos(np.pi * u)
        case "Hamming":
            return 0.54 + 0.46 * np.cos(np.pi * u)
        case "Kaiser1" | "Kaiser2":
            beta = 2 * np.pi if shape == "Kaiser1" else 2 * np.pi**2 + 0.5
            return np.asarray(np.i0(beta * np.sqrt(1 - u * u)) / np.i0(beta), np.float64)
    return gaussian(count, count, 3 * int(shape.removeprefix("Gaussian")) ** 2)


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
