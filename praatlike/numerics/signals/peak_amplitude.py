"""The largest amplitude of a signal, and scaling to it."""

import numpy as np

from praatlike.numerics.arrays import FloatArray


def peak(samples: FloatArray) -> float:
    """The largest absolute value of the defined samples."""
    return max(float(np.fmax.reduce(samples, None)), -float(np.fmin.reduce(samples, None)))


def scale_peak(samples: FloatArray, wanted: float = 0.99) -> FloatArray:
    """Scale in place. Silence stays as it is."""
    if (found := peak(samples)) > 0:
        samples *= wanted / found
    return samples
