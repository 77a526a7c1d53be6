"""The scatter of data that come in groups."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Self

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import stable_order
from praatlike.numerics.multivariate.factors import Whitening, whitening
from praatlike.numerics.scatter import ColumnError, check_range, is_in_range


class Groups:
    """The `counts` (g,), `centroids` (g, p) and summed SSCP `within` (p, p) of g groups.

    The SSCPs of the single groups are worked out only when asked for: most analyses pool them.
    """

    def __init__(
        self,
        counts: FloatArray,
        centroids: FloatArray,
        within: FloatArray,
        find_sscps: Callable[[], FloatArray] | None = None,
    ) -> None:
        self.counts, self.centroids, self.within = counts, centroids, within
        self.n_observations = float(sum(counts.tolist()))
        self._find_sscps = find_sscps

    @classmethod
    def of_data(cls, data: FloatArray, codes: IntArray, counts: IntArray) -> Self:
        """`codes` gives the group of each row, and `counts` the size of each group; none is 0."""
        starts = counts.cumsum() - counts
        order = stable_order((len(counts), codes))
        deviations = data.take(order, axis=0)
        # Counting from each group's first row keeps what is constant in a group exactly so.
        firsts = deviations.take(starts, axis=0)
        deviations -= firsts.repeat(counts, axis=0)
        sizes = counts.astype(np.float64)
        offsets = np.add.reduceat(deviations, starts) / sizes[:, None]
        deviations -= offsets.repeat(counts, axis=0)
        within = deviations.T @ deviations
        if not is_in_range(within):
            check_range(within, deviations)
        return cls(sizes, firsts + offsets, within, partial(_sscps, deviations, starts))

    @classmethod
    def of_sscps(cls, counts: FloatArray, centroids: FloatArray, sscps: FloatArray) -> Self:
        return cls(counts, centroids, sscps.sum(axis=0), sscps.copy)

    @cached_property
    def sscps(self) -> FloatArray:
        """(g, p, p)"""
        assert self._find_sscps is not None
        return self._find_sscps()

    @property
    def degrees_of_freedom(self) -> float:
        """Those of the pooled covariance."""
        return self.n_observations - len(self.counts)

    @property
    def centroid(self) -> FloatArray:
        first = self.centroids[0]
        centroid: FloatArray = first + self.counts @ (self.centroids - first) / self.n_observations
        return centroid

    @property
    def between_root(self) -> FloatArray:
        """(g, p), whose cross products are the SSCP between the groups."""
        return (self.centroids - self.centroid) * np.sqrt(self.counts)[:, None]

    @property
    def between(self) -> FloatArray:
        root = self.between_root
        return root.T @ root

    def covariance(self, group: int) -> FloatArray:
        covariance: FloatArray = self.sscps[group] / (self.counts[group] - 1)
        return covariance

    @cached_property
    def pooled_whitening(self) -> Whitening:
        try:
            return whitening(self.within / self.degrees_of_freedom)
        except ColumnError as error:
            raise ColumnError(
                error.column, f"{error.problem} within all groups", error.hint
            ) from None

    def own_whitening(self, group: int) -> Whitening:
        try:
            return whitening(self.covariance(group))
        except ColumnError as error:
            error.group = group
            raise


def _sscps(deviations: FloatArray, starts: IntArray) -> FloatArray:
    return np.array([part.T @ part for part in np.split(deviations, starts[1:])])
