"""Linear prediction by Burg's (1975) method, on all frames at once.

Each stage needs two sums over the forward and backward prediction errors. The lattice computes the
errors themselves, which takes several passes over the frame for every stage. But the sums are
quadratic forms in the coefficients, and their matrix follows from the autocorrelations and the few
samples at either end (compare Vos 2013). So one pass over the frame is enough.
"""

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.signals.frames import sliding

# Where less than this part of the energy is left, the quadratic forms have lost too many digits.
_SMALLEST_RESIDUE = 1e-7


def burg(frames: FloatArray, order: int) -> tuple[FloatArray, FloatArray]:
    """The coefficients a1 to ap (frames, order) of A(z) = 1 + a1 / z + ..., and the gains.

    `frames` is (frames, n). The gain is the energy of a frame times the product of 1 - k² over its
    reflection coefficients k. A stage that has no error left to work on has k = 0.
    """
    length = frames.shape[1]
    if 2 * order > length or order * order > 8 * length:
        return _by_lattice(frames, order)
    correlations = autocorrelations(frames, order)
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        polynomials, reflections = _by_quadratic_forms(_lag_products(frames, correlations))
        residues = np.multiply.reduce(1 - reflections * reflections)
        is_precise = residues > _SMALLEST_RESIDUE * np.einsum("jf,jf->f", polynomials, polynomials)
        coefficients, gains = polynomials[1:].T, residues * correlations[0]
    if not is_precise.all():
        again = ~is_precise
        coefficients[again], gains[again] = _by_lattice(frames[again], order)
    return coefficients, gains


def autocorrelations(frames: FloatArray, order: int) -> FloatArray:
    """The sums of x[i] x[i + lag], as (order + 1, frames). Frames are longer than `order`."""
    count, length = frames.shape
    shared = length - order
    sums = np.empty((order + 1, count))
    np.vecdot(frames[:, None, :shared], sliding(frames, shared), out=sums.T)
    tails = np.zeros((count, 2 * order))
    tails[:, :order] = frames[:, shared:]
    sums += np.matmul(sliding(tails, order), tails[:, :order, None])[..., 0].T
    return sums


def along_diagonals(first_row: FloatArray, losses: FloatArray) -> FloatArray:
    """The symmetric matrices (p + 1, p + 1, frames) in which M[j + 1, k + 1] = M[j, k] - losses."""
    matrices = np.empty((len(first_row), *first_row.shape))
    matrices[0] = matrices[:, 0] = first_row
    for row, loss in enumerate(losses):
        np.subtract(matrices[row, :-1], loss, out=matrices[row + 1, 1:])
    return matrices


def _lag_products(frames: FloatArray, correlations: FloatArray) -> FloatArray:
    """W[j, k] (order + 1, order + 1, frames): lag j - k without min (j, k) terms at either end."""
    order = len(correlations) - 1
    ends = np.array([frames[:, :order].T, frames[:, : -order - 1 : -1].T])
    return along_diagonals(correlations, np.einsum("ejf,ekf->jkf", ends, ends))


def _by_quadratic_forms(products: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The polynomials (order + 1, frames), and the reflection coefficients negated."""
    polynomials = np.zeros(products.shape[1:])
    polynomials[0] = 1
    reflections = np.empty((len(products) - 1, products.shape[2]))
    for size, reflection in enumerate(reflections, 2):
        forward, block = polynomials[:size], products[:size, :size]
        backward = forward[::-1]
        weighted = np.einsum("jkf,kf->jf", block + block[::-1, ::-1], forward)
        cross = np.einsum("jf,jf->f", backward, weighted)
        np.divide(cross, np.einsum("jf,jf->f", forward, weighted), out=reflection)
        forward -= reflection * backward
    return polynomials, reflections


def _by_lattice(frames: FloatArray, order: int) -> tuple[FloatArray, FloatArray]:
    polynomials = np.zeros((len(frames), order + 1))
    polynomials[:, 0] = 1
    gains = np.vecdot(frames, frames)
    forward = backward = frames
    for stage in range(1, min(order + 1, frames.shape[1]) if gains.any() else 0):
        forward, backward = forward[:, 1:], backward[:, :-1]
        energy = np.vecdot(forward, forward) + np.vecdot(backward, backward)
        reflection = (-2 * np.vecdot(forward, backward) / nonzero(energy))[:, None]
        forward, backward = forward + reflection * backward, backward + reflection * forward
        polynomials[:, : stage + 1] += reflection * polynomials[:, stage::-1]
        gains *= np.maximum(1 - reflection[:, 0] ** 2, 0)
    return polynomials[:, 1:], gains
