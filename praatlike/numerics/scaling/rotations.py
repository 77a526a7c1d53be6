"""Rotating a set of points about the origin."""

import math
from collections.abc import Callable
from itertools import combinations

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import lengths, normalized
from praatlike.numerics.linear import qr_triangle, signed


def rotate_plane(first: FloatArray, second: FloatArray, radians: float) -> None:
    """Turn points, given by two of their coordinates, from the first axis towards the second."""
    cosine, sine = math.cos(radians), math.sin(radians)
    first[:], second[:] = cosine * first - sine * second, sine * first + cosine * second


def to_principal_axes(points: FloatArray) -> FloatArray:
    """The points along their right singular vectors, without centring."""
    axes = np.linalg.svd(qr_triangle(points), full_matrices=False)[2]
    result = np.zeros_like(points)
    result[:, : len(axes)] = points @ signed(axes).T
    return result


def varimax(
    points: FloatArray,
    normalizes_rows: bool,
    is_quartimax: bool,
    most_sweeps: int,
    tolerance: float,
    poll: Callable[[], None],
) -> FloatArray:
    """Rotate pairs of axes until the squared coordinates vary as much as they can.

    Kaiser (1958), "The varimax criterion for analytic rotation in factor analysis".
    """
    axis = 1 if normalizes_rows else None
    columns = normalized(points, axis).T.copy()
    centring = 0.0 if is_quartimax else 1 / len(points)

    def criterion() -> float:
        squares = columns * columns
        return float(np.vdot(squares, squares) - centring * (squares.sum(axis=1) ** 2).sum())

    reached = criterion()
    for _ in range(most_sweeps):
        for x, y in combinations(columns, 2):
            poll()
            squares = np.square(x + 1j * y)
            moment = squares @ squares - centring * squares.sum() ** 2
            rotate_plane(x, y, -math.atan2(moment.imag, moment.real) / 4)
        previous, reached = reached, criterion()
        if reached - previous <= tolerance * reached:
            break
    return np.multiply(columns.T, lengths(points, axis), order="C")
