"""Transforms that take one set of points as near as possible to another."""

from collections.abc import Callable

import numpy as np

from praatlike.numerics import minimizers
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import centred, lengths, normalized
from praatlike.numerics.errors import DataError
from praatlike.numerics.scatter import centroid_of


def best_rotation(moved: FloatArray, target: FloatArray) -> FloatArray:
    """The orthogonal R for which moved @ R is nearest to `target`. It may reflect."""
    left, _, right = np.linalg.svd(normalized(moved, None).T @ normalized(target, None))
    rotation: FloatArray = left @ right
    return rotation


def best_similarity(moved: FloatArray, target: FloatArray) -> tuple[FloatArray, FloatArray, float]:
    """The orthogonal R, the t and the s for which s moved R + t is nearest to `target`.

    Equation 35 of Weenink (2003), "Canonical correlation analysis".
    """
    # Centring first keeps the digits of points that lie far from the origin.
    source, goal = centred(moved, 0), centred(target, 0)
    source_size, goal_size = lengths(source, None).item(), lengths(goal, None).item()
    if not source_size:
        raise DataError("The points to be moved all coincide, so no scale can be found.")
    source /= source_size
    goal /= goal_size or 1.0
    left, matches, right = np.linalg.svd(source.T @ goal)
    rotation, scale = left @ right, float(matches.sum()) * goal_size / source_size
    return rotation, centroid_of(target) - scale * centroid_of(moved) @ rotation, scale


def most_congruent_rotation(
    moved: FloatArray,
    target: FloatArray,
    most_iterations: int,
    tolerance: float,
    poll: Callable[[], None],
) -> FloatArray:
    """The orthogonal R with the highest sum of cosines between columns of moved @ R and target."""
    source, size = normalized(moved, None), moved.shape[1]
    products, matches = source.T @ source, source.T @ normalized(target, 0)
    identity = np.eye(size)

    def turn(start: FloatArray, angles: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Cayley's map from any square matrix to a rotation, and the inverse that it uses."""
        square = angles.reshape(size, size)
        inverse = np.linalg.inv(identity - square + square.T).astype(np.float64)
        return start @ (2 * inverse - identity), inverse

    def improved(start: FloatArray) -> tuple[float, FloatArray]:
        def shortfall(angles: FloatArray) -> tuple[float, FloatArray]:
            poll()
            rotation, inverse = turn(start, angles)
            spread = products @ rotation
            norms = np.sqrt(np.maximum((rotation * spread).sum(axis=0), 1e-300))
            cosines = (rotation * matches).sum(axis=0) / norms
            slopes = (cosines / norms * spread - matches) / norms
            pulled = 2 * inverse.T @ start.T @ slopes @ inverse.T
            return max(size - float(cosines.sum()), 0.0), (pulled - pulled.T).ravel()

        unturned = np.zeros(size * size)
        path = minimizers.limited_memory_bfgs(shortfall, unturned, longest_move=0.1)
        path = minimizers.until_settled(path, most_iterations, tolerance, 2)
        angles, _ = minimizers.follow(path, unturned)
        return shortfall(angles)[0], turn(start, angles)[0]

    # No turn leads from a rotation to a reflection, so start from the best of each kind.
    left, _, right = np.linalg.svd(source.T @ normalized(target, None))
    mirror = np.append(np.ones(size - 1), -1)
    return min(improved(left @ right), improved(left * mirror @ right), key=lambda fit: fit[0])[1]
