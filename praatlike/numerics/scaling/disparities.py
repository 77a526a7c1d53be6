"""Disparities: the transform of the dissimilarities that lies nearest to given distances.

A model takes the dissimilarities of all pairs in ascending order, and gives a `Fit`: a function
from the distances of the same pairs to their disparities.
"""

from collections.abc import Callable
from typing import Literal, TypeAlias

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.constrained import nonnegative
from praatlike.numerics.descriptive import centred, normalized

Fit: TypeAlias = Callable[[FloatArray], FloatArray]
Model: TypeAlias = Callable[[FloatArray], Fit]
Ties = Literal["None", "Primary approach", "Secondary approach"]

_FEW_BLOCKS = 64


def absolute(dissimilarities: FloatArray) -> Fit:
    """The dissimilarities themselves."""
    return lambda distances: dissimilarities


def ratio(dissimilarities: FloatArray) -> Fit:
    """A multiple of the dissimilarities."""
    unit = normalized(dissimilarities, None)
    return lambda distances: (unit @ distances) * unit


def interval(dissimilarities: FloatArray) -> Fit:
    """A straight line that does not fall."""
    unit = normalized(centred(dissimilarities, 0), None)
    return lambda distances: distances.mean() + max(float(unit @ distances), 0) * unit


def spline(n_interior_knots: int, order: int) -> Model:
    """A rising curve: a sum of a constant and I-splines, with knots at quantiles."""

    def model(dissimilarities: FloatArray) -> Fit:
        basis = _i_splines(dissimilarities, n_interior_knots, order)
        orthonormal, triangle = np.linalg.qr(basis)

        def fit(distances: FloatArray) -> FloatArray:
            wanted = distances @ orthonormal
            weights = np.linalg.lstsq(triangle, wanted)[0].astype(np.float64)
            return basis @ (nonnegative(triangle, wanted) if weights.min() < 0 else weights)

        return fit

    return model


def monotone(ties: Ties) -> Model:
    """Any rising function.

    Equal dissimilarities may get any disparities in the primary approach, and get equal ones in
    the secondary. Otherwise they count as rising in the order of their pairs.
    """

    def model(dissimilarities: FloatArray) -> Fit:
        starts = np.flatnonzero(np.diff(dissimilarities, prepend=-np.inf))
        counts = np.diff(starts, append=len(dissimilarities))
        if ties == "None" or len(starts) == len(dissimilarities):
            return rising_fit
        if ties == "Secondary approach":
            return lambda distances: rising_fit(np.add.reduceat(distances, starts), counts * 1.0)
        tied = np.flatnonzero(np.repeat(counts > 1, counts))
        # In the narrowest type, for which a stable sort is a quick radix sort.
        groups = np.repeat(np.arange(len(starts), dtype=np.min_scalar_type(len(starts))), counts)

        def untied(distances: FloatArray) -> FloatArray:
            by_distance = tied[distances[tied].argsort()]
            order = by_distance[groups[by_distance].argsort(kind="stable")]
            arranged = distances.copy()
            arranged[tied] = distances[order]
            result = rising_fit(arranged)
            result[order] = result[tied]
            return result

        return untied

    return model


def rising_fit(sums: FloatArray, counts: FloatArray | None = None) -> FloatArray:
    """The nearest sequence that never falls, to values or to blocks given by sum and count.

    This pools adjacent violators. scipy's version takes longer to import than most fits take.
    """
    counts = np.ones(len(sums)) if counts is None else counts
    while len(sums) > _FEW_BLOCKS:
        means = sums / counts
        blocks = np.zeros(len(sums), np.intp)
        np.cumsum(means[1:] > means[:-1], out=blocks[1:])
        sums, counts = np.bincount(blocks, sums), np.bincount(blocks, counts)  # type: ignore[assignment]
        if len(sums) > 0.95 * len(means):  # Pooling all falling runs at once gains little now.
            break
    means, sizes = sums / counts, counts.astype(np.intp)
    # A block with nothing higher before it and nothing lower after it stays as it is.
    is_open = np.maximum.accumulate(means) > np.minimum.accumulate(means[::-1])[::-1]
    if is_open.any():
        means[is_open] = _pooled_means(sums[is_open], counts[is_open])
    return np.repeat(means, sizes)


def _pooled_means(sums: FloatArray, counts: FloatArray) -> FloatArray:
    """For each block, the mean of the pool that it ends up in."""
    pooled: list[tuple[float, float, int]] = []
    for total, count in zip(sums.tolist(), counts.tolist(), strict=True):
        n_blocks = 1
        while pooled and pooled[-1][0] * count >= total * pooled[-1][1]:
            earlier = pooled.pop()
            total, count, n_blocks = total + earlier[0], count + earlier[1], n_blocks + earlier[2]
        pooled.append((total, count, n_blocks))
    totals, sizes, lengths = np.array(pooled).T
    return np.repeat(totals / sizes, lengths.astype(np.intp))


def _i_splines(ascending: FloatArray, n_interior_knots: int, order: int) -> FloatArray:
    """A column of ones, and one for each I-spline: the tail sums of B-splines of degree `order`."""
    x = ((ascending - ascending[0]) / (ascending[-1] - ascending[0] or 1.0))[:, None]
    interior = np.quantile(x, np.linspace(0, 1, n_interior_knots + 2)[1:-1])
    interior = np.unique(interior[(interior > 0) & (interior < 1)])
    knots = np.concatenate([np.zeros(order + 1), interior, np.ones(order + 1)])
    piece = interior.searchsorted(x, side="right")
    splines = (piece + order == np.arange(len(knots) - 1)) * 1.0
    for degree in range(1, order + 1):  # the recurrence of Cox and De Boor
        widths = knots[degree:] - knots[:-degree]
        rising = splines * (x - knots[:-degree]) / nonzero(widths)
        splines = rising[:, :-1] + (splines - rising)[:, 1:]
    tails: FloatArray = splines[:, ::-1].cumsum(axis=1)[:, ::-1].copy()
    return tails
