"""From prediction coefficients to formants and back: a formant is a pair of conjugate poles."""

from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.signals.roots import polynomial_roots
from praatlike.numerics.signals.transforms import ComplexArray

MAX_ORDER = 400
_MARGIN = 50.0  # Hertz. A pole this near either end of the spectrum is a slope, not a resonance.


class Resonances(NamedTuple):
    """Frequencies and bandwidths (formants, frames) in hertz; NaN where a frame has no more."""

    frequencies: FloatArray
    bandwidths: FloatArray

    @classmethod
    def for_order(cls, order: int, count: int, keep_all: bool) -> "Resonances":
        """Room for the formants of `count` frames."""
        if order > MAX_ORDER:
            raise DataError(
                f"{order} poles are more than the {MAX_ORDER} that can be solved for. "
                "Ask for fewer formants, or use a lower prediction order."
            )
        return cls(*np.empty((2, order if keep_all else (order + 1) // 2, count)))

    def fill(self, block: slice, coefficients: FloatArray, rate: float, keep_all: bool) -> None:
        """Put the poles of `coefficients` (frames, order) in a block of frames, the lowest first.

        A pole outside the unit circle is mirrored into it. With `keep_all` the poles at the ends
        of the spectrum count too, and so the real ones.
        """
        roots = _poles(coefficients)
        frequencies = np.arctan2(roots.imag, roots.real)
        frequencies *= 0.5 * rate / np.pi
        margin = 0 if keep_all else _MARGIN
        if keep_all:
            np.abs(frequencies, out=frequencies, where=roots.imag == 0)
        else:
            frequencies[frequencies > 0.5 * rate - margin] = np.nan
        frequencies[frequencies < margin] = np.nan
        lowest = np.arange(len(roots)), frequencies.argsort().T[: len(self.frequencies)]
        self.frequencies[:, block] = kept = frequencies[lowest]
        bandwidths = np.abs(np.log(np.abs(roots[lowest]))) * (rate / np.pi)
        self.bandwidths[:, block] = bandwidths + 0 * kept


def block_size(order: int, length: int = 1) -> int:
    """So many frames that the time goes into arithmetic, which other threads can share."""
    return max(min(1024, 200_000 // (order * order), 1_000_000 // length), 1)


def resonances_of(coefficients: FloatArray, rate: float, keep_all: bool) -> Resonances:
    """The formants of each row of `coefficients` (frames, order)."""
    count, order = coefficients.shape
    result = Resonances.for_order(order, count, keep_all)
    for_each_block(
        count,
        block_size(max(order, 1)),
        lambda block: result.fill(block, coefficients[block], rate, keep_all),
    )
    return result


def coefficients_of(resonances: Resonances, rate: float) -> FloatArray:
    """The coefficients (frames, 2 formants) of the filters that have these formants.

    A formant above the Nyquist frequency is left out, which leaves zeros at the end.
    """
    rows, count = resonances.frequencies.shape
    polynomials = np.zeros((2 * rows + 1, count))
    polynomials[0] = 1
    with np.errstate(all="ignore"):
        for frequencies, bandwidths in zip(*resonances, strict=True):
            factors = resonator(frequencies, bandwidths, 1 / rate)
            linear, square = np.where(frequencies <= 0.5 * rate, factors, 0)
            before = polynomials.copy()
            polynomials[1:] += linear * before[:-1]
            polynomials[2:] += square * before[:-2]
    return np.ascontiguousarray(polynomials[1:].T)


def resonator(
    frequencies: FloatArray, bandwidths: FloatArray, step: float
) -> tuple[FloatArray, FloatArray]:
    """The coefficients a1 and a2 of a pair of poles."""
    radii = np.exp(bandwidths * (-np.pi * step))
    return -2 * radii * np.cos(frequencies * (2 * np.pi * step)), radii * radii


def orders_of(coefficients: FloatArray) -> IntArray:
    """How many coefficients each frame has up to its last that is not 0."""
    numbers = np.arange(1, coefficients.shape[1] + 1)
    orders: IntArray = np.where(coefficients != 0, numbers, 0).max(axis=1, initial=0)
    return orders


def _poles(coefficients: FloatArray) -> ComplexArray:
    """(frames, order), with NaN for the poles that a frame of a lower order lacks."""
    if coefficients[:, -1:].all() and np.isfinite(coefficients).all():
        return polynomial_roots(coefficients)
    orders = orders_of(coefficients) * np.isfinite(coefficients).all(axis=1)
    poles = np.full(coefficients.shape, np.nan, np.complex128)
    for order in set(orders.tolist()) - {0}:
        frames = orders == order
        poles[frames, :order] = polynomial_roots(coefficients[frames, :order])
    return poles
