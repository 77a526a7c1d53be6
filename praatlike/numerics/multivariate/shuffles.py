"""Permutation tests of the shape of a covariance matrix.

The statistic is 1 minus the cosine between the lower triangle and that of the hypothesis. Each test
returns (1 + the number of shuffles that lie at least as far from it) / (1 + shuffles).
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scatter import centroid_of

_BATCH_CELLS = 1 << 17
_ROUNDING = 1e-12  # A shuffle that changes nothing must count as a tie.

# Takes the data and a count, and gives that many shuffled copies: a stack (count, n, p).
Shuffle = Callable[[FloatArray, int], FloatArray]
Statistic = Callable[[FloatArray], FloatArray]


class Shuffler(NamedTuple):
    n_shuffles: int
    uses_correlation: bool
    random: np.random.Generator
    poll: Callable[[], None]

    def sphericity(self, data: FloatArray) -> float:
        """Whether the covariance is a multiple of the identity."""
        return self._test([data], self._from_identity, self._within_rows_and_columns)

    def identity(self, data: FloatArray) -> float:
        """Whether the columns are uncorrelated."""
        return self._test([data], self._from_identity, self._within_columns)

    def compound_symmetry(self, data: FloatArray) -> float:
        """Whether all pairs of columns covary equally."""

        def statistic(stack: FloatArray) -> FloatArray:
            triangles = self._triangles(stack, -1)
            return _one_minus_cosine(triangles, np.ones_like(triangles))

        return self._test([data], statistic, self._within_rows)

    def equality(self, first: FloatArray, second: FloatArray) -> float:
        """Whether two samples have one covariance."""
        split, diagonal = len(first), -1 if self.uses_correlation else 0

        def statistic(stack: FloatArray) -> FloatArray:
            parts = stack[:, :split], stack[:, split:]
            return _one_minus_cosine(*(self._triangles(part, diagonal) for part in parts))

        return self._test([first, second], statistic, self._whole_rows)

    def _test(self, tables: list[FloatArray], statistic: Statistic, shuffle: Shuffle) -> float:
        # Centred first, or a shuffle would turn differences of means into covariance.
        data = np.vstack([table - centroid_of(table) for table in tables])
        data /= np.abs(data).max()
        observed = statistic(data[None])[0]
        if np.isnan(observed):
            return float(observed)
        batch, as_far = max(1, _BATCH_CELLS // data.size), 0
        for done in range(0, self.n_shuffles, batch):
            self.poll()
            stack = shuffle(data, min(batch, self.n_shuffles - done))
            as_far += int(np.count_nonzero(statistic(stack) >= observed - _ROUNDING))
        return (1 + as_far) / (1 + self.n_shuffles)

    def _within_rows(self, data: FloatArray, count: int) -> FloatArray:
        stack = data[None].repeat(count, axis=0)
        return self.random.permuted(stack, axis=2, out=stack)

    def _within_columns(self, data: FloatArray, count: int) -> FloatArray:
        return self._within_rows(data.T, count).mT  # A column shuffles quicker as a row.

    def _within_rows_and_columns(self, data: FloatArray, count: int) -> FloatArray:
        stack = self._within_rows(data, count).mT.copy()
        return self.random.permuted(stack, axis=2, out=stack).mT

    def _whole_rows(self, data: FloatArray, count: int) -> FloatArray:
        orders = np.tile(np.arange(len(data)), (count, 1))
        return data.take(self.random.permuted(orders, axis=1, out=orders), axis=0)

    def _from_identity(self, stack: FloatArray) -> FloatArray:
        size = stack.shape[2]
        return _one_minus_cosine(self._triangles(stack, 0), np.eye(size)[np.tril_indices(size)])

    def _triangles(self, stack: FloatArray, diagonal: int) -> FloatArray:
        n_rows, size = stack.shape[1:]
        sums = np.ones(n_rows) @ stack  # small, since the data were centred
        products = stack.mT @ stack - sums[:, None] * sums[:, :, None] / n_rows
        if self.uses_correlation:
            norms = np.sqrt(products.diagonal(axis1=1, axis2=2))
            products /= norms[:, None] * norms[:, :, None]
        triangles: FloatArray = products[:, *np.tril_indices(size, diagonal)]
        return triangles


def _one_minus_cosine(a: FloatArray, b: FloatArray) -> FloatArray:
    result: FloatArray = 1 - np.vecdot(a, b) / np.sqrt(np.vecdot(a, a) * np.vecdot(b, b))
    return result
