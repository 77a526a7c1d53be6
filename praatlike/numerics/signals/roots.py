"""The roots of many prediction polynomials at once.

The eigenvalues of companion matrices are sure but slow. The Durand-Kerner iteration improves all
roots of all polynomials together, in a few dozen array operations a step. It starts in single
precision, and leaves to the eigenvalues only those polynomials on which it does not settle.
"""

import numpy as np
from numpy.typing import NDArray

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.transforms import ComplexArray

_AnyComplex = NDArray[np.complexfloating]

_ROUGH_STEPS = 10
_MAX_FINE_STEPS = 30
_LARGEST_STEP = 0.2  # Unlimited first steps throw the roots far out.
_SETTLED = 1e-7  # The error after a step is about the square of that step.
_REAL = 1e-9  # A smaller imaginary part is an error of the iteration.
_FEW_ROOTS = 30
_FEW_ROOTS_TO_START = 150


def polynomial_roots(coefficients: FloatArray) -> ComplexArray:
    """The roots (m, p) of z^p + a1 z^(p-1) + ... + ap, for finite coefficients (m, p).

    They come in no order. A real root has an imaginary part of exactly 0.
    """
    count, order = coefficients.shape
    if count * order <= _FEW_ROOTS_TO_START or order < 2:
        return _eigenvalues(coefficients)
    # No start is real or the conjugate of another, since the iteration would keep it so.
    circle = (1 - 1 / order) * np.exp(2j * np.pi / order * np.arange(0.3, order))
    roots = np.empty((order, count), np.complex128)
    with np.errstate(all="ignore"):
        iteration = _Iteration(coefficients.T, circle[:, None], np.complex64)
        for _ in range(_ROUGH_STEPS):
            iteration.step()
        waiting, estimates = np.arange(count), iteration.roots
        iteration = _Iteration(coefficients.T, estimates, np.complex128)
        iteration.step()
        for _ in range(_MAX_FINE_STEPS):
            is_settled = np.maximum.reduce(np.abs(iteration.step())) < _SETTLED
            left = len(waiting) - np.count_nonzero(is_settled)
            if left * order <= _FEW_ROOTS:
                break
            if (len(waiting) - left) * order > 600:
                roots[:, waiting] = iteration.roots
                waiting, estimates = waiting[~is_settled], iteration.roots[:, ~is_settled]
                is_settled = np.zeros(left, bool)
                iteration = _Iteration(coefficients[waiting].T, estimates, np.complex128)
    roots[:, waiting] = iteration.roots
    roots.imag[np.abs(roots.imag) < _REAL] = 0
    if left:
        waiting = waiting[~is_settled]
        roots[:, waiting] = _eigenvalues(coefficients[waiting]).T
    return roots.T


class _Iteration:
    """The estimates `roots` (p, m), with work arrays that all have that shape, for speed."""

    def __init__(
        self, coefficients: FloatArray, estimates: _AnyComplex, precision: type[np.complexfloating]
    ) -> None:
        order, count = coefficients.shape
        rows = np.empty((order, order, count), precision)
        rows[:] = coefficients.astype(precision)[:, None]
        self._first, *self._coefficients = rows
        # With the roots held twice, each rotation of them is a view.
        twice = np.empty((2 * order, count), precision)
        self.roots, self._repeated = twice[:order], twice[order:]
        self.roots[:] = estimates
        self._rotations = np.ndarray(
            (order - 1, order, count), precision, twice[1:], 0, (twice.strides[0], *twice.strides)
        )
        self._differences = np.empty(self._rotations.shape, precision)
        self._steps = np.empty_like(self.roots)
        self._parts = self._steps.view(self._steps.real.dtype)

    def step(self) -> _AnyComplex:
        """Move each root by the polynomial's value, divided by its distances to the other roots."""
        roots, steps, add, multiply = self.roots, self._steps, np.add, np.multiply
        add(roots, self._first, steps)
        for coefficient in self._coefficients:
            add(multiply(steps, roots, steps), coefficient, steps)
        self._repeated[:] = roots
        steps /= multiply.reduce(np.subtract(roots, self._rotations, self._differences))
        self._parts.clip(-_LARGEST_STEP, _LARGEST_STEP, self._parts)
        roots -= steps
        return steps


def _eigenvalues(coefficients: FloatArray) -> ComplexArray:
    count, order = coefficients.shape
    companions = np.zeros((count, order, order))
    companions[:, :1] = -coefficients[:, None]
    companions.reshape(count, order * order)[:, order :: order + 1] = 1
    return np.linalg.eigvals(companions).astype(np.complex128, copy=False)
