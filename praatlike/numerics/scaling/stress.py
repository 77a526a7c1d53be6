"""How badly points fit dissimilarities, and moving them to fit better.

Borg & Groenen (1997), "Modern multidimensional scaling", describes the measures and methods.
"""

import math
from collections.abc import Callable
from typing import Literal

import numpy as np

from praatlike.numerics import minimizers
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import centred, normalized
from praatlike.numerics.grouping import stable_order
from praatlike.numerics.scaling.disparities import Fit
from praatlike.numerics.scaling.distances import minkowski_lengths

Measure = Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"]


class Pairs:
    """All pairs of points, by ascending dissimilarity. Mirror cells are averaged."""

    def __init__(self, cells: FloatArray) -> None:
        self.n_points = len(cells)
        places = np.flatnonzero(~np.tri(self.n_points, dtype=bool))
        values = (cells + cells.T).take(places) / 2
        order = values.argsort()  # Several times as quick as a stable sort, but for ties.
        self.dissimilarities = ascending = values.take(order)
        if not (is_new := ascending[1:] != ascending[:-1]).all():
            ranks = np.zeros_like(order)
            ranks[order[1:]] = is_new.cumsum()
            order = stable_order((int(ranks.max()) + 1, ranks))
        places = places.take(order)
        self.first = places // self.n_points
        self.second = places - self.first * self.n_points

    def pick(self, matrix: FloatArray) -> FloatArray:
        """The cell of each pair."""
        cells: FloatArray = matrix[self.first, self.second]
        return cells

    def to_matrix(self, values: FloatArray) -> FloatArray:
        matrix = np.zeros((self.n_points, self.n_points))
        matrix[self.first, self.second] = matrix[self.second, self.first] = values
        return matrix

    def differences(self, points: FloatArray) -> FloatArray:
        """A row for each dimension: each pair's first point minus its second."""
        columns = points.T.copy()
        result = columns.take(self.first, axis=1)
        result -= columns.take(self.second, axis=1)
        return result

    def net_forces(self, forces: FloatArray) -> FloatArray:
        """The sum on each point of forces that push a pair's first point and pull its second."""
        n = self.n_points
        sums = [np.bincount(self.first, f, n) - np.bincount(self.second, f, n) for f in forces]
        return np.array(sums, dtype=np.float64).T


def stress(disparities: FloatArray, distances: FloatArray, measure: Measure) -> float:
    """Undefined where all disparities or all distances are 0, except the raw stress."""
    if measure == "Raw":
        return float(np.square(disparities - distances).sum())
    if not (disparities.any() and distances.any()):
        return math.nan
    fitted, actual = normalized(disparities, None), normalized(distances, None)
    # 1 - cos^2, computed from the residuals so that a close fit keeps its digits.
    share = np.square(actual - (fitted @ actual) * fitted).sum()
    if measure == "Kruskal's stress-2":
        share /= np.square(centred(actual, 0)).sum()
    return float(share if measure == "Normalized" else np.sqrt(share))


def standard_size(disparities: FloatArray) -> FloatArray:
    """Scaled to a mean square of 1."""
    return normalized(disparities, None, math.sqrt(len(disparities)))


def smacof(pairs: Pairs, fit: Fit, points: FloatArray, poll: Callable[[], None]) -> minimizers.Path:
    """Guttman transforms, each after fitting the disparities anew, with the normalized stress.

    The points take on the scale of the disparities.
    """
    differences = pairs.differences(normalized(centred(points, 0), None))
    distances = minkowski_lengths(differences, 2)
    disparities = fit(distances)
    while True:
        poll()
        differences *= disparities / np.where(distances > 0, distances, np.inf)
        points = pairs.net_forces(differences) / pairs.n_points
        differences = pairs.differences(points)
        distances = minkowski_lengths(differences, 2)
        disparities = fit(distances)
        reached = stress(disparities, distances, "Normalized")
        yield points, reached
        if not reached > 0:
            return


def kruskal(
    pairs: Pairs,
    fit: Fit,
    points: FloatArray,
    metric: int,
    measure: Measure,
    poll: Callable[[], None],
) -> minimizers.Path:
    """Quasi-Newton steps on the square of stress-1 or stress-2, for any Minkowski metric."""

    def evaluate(coordinates: FloatArray) -> tuple[float, FloatArray]:
        poll()
        differences = pairs.differences(coordinates.reshape(points.shape))
        distances = minkowski_lengths(differences, metric)
        # The disparities are optimal, so their own change adds nothing to the gradient.
        misses = distances - fit(distances)
        spread = distances - distances.mean() if measure == "Kruskal's stress-2" else distances
        norm = spread @ spread
        squared = misses @ misses / norm
        slopes = differences / np.where(distances > 0, distances, np.inf)
        if metric != 2:
            slopes = np.sign(slopes) * np.abs(slopes) ** (metric - 1)
        slopes *= (misses - squared * spread) * (2 / norm)
        return float(squared), pairs.net_forces(slopes).ravel()

    def standard(coordinates: FloatArray) -> FloatArray:
        spread_out = centred(coordinates.reshape(points.shape), 0)
        return normalized(spread_out, None, math.sqrt(len(points)))

    coordinates = standard(points).ravel()
    path = minimizers.limited_memory_bfgs(evaluate, coordinates, longest_move=0.5)
    for coordinates, squared in path:
        yield standard(coordinates), math.sqrt(squared)
    yield standard(coordinates), math.sqrt(evaluate(coordinates)[0])  # Perhaps no step was needed.
