"""Names for the array types, and safe divisors."""

import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.float64]
IntArray = NDArray[np.intp]
BoolArray = NDArray[np.bool_]


def nonzero(scales: FloatArray) -> FloatArray:
    """The scales as divisors: 1 in the place of 0."""
    return np.where(scales == 0, 1.0, scales)
