"""Values between samples: nearest, linear, cubic, or a sinc under a raised-cosine window.

A *position* counts samples from 0. The *depth* is the number of samples used on each side: 0 is
nearest, 1 linear, 2 cubic, and more is sinc. Near an end the depth shrinks to what is there, and
the method follows it.

Between two samples every method but nearest is a polynomial, to 1e-14 at degree 13. One fixed
matrix turns the surrounding samples into its coefficients, so that no sine has to be computed.
"""

import functools
import math

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import sliding

NEAREST, LINEAR, CUBIC, SINC70, SINC700 = 0, 1, 2, 70, 700
TERMS = 14
BLOCK_CELLS = 1 << 17
# Up to this depth, the polynomials of the pieces near the ends are worth keeping in a table.
_DEEPEST_TABLE = 70
_UNIT_SAMPLES = np.eye(4).tolist()


def position_of(time: float, axis: Axis) -> float:
    """The position of a time, with the rounding of Praat's positions, which count from 1."""
    return (time - axis.first) / axis.step + 1 - 1


def value_at_time(y: FloatArray, axis: Axis, time: float, depth: int) -> float:
    """The interpolated value of `y` (n,), or NaN more than half a step beyond its samples."""
    edge = axis.first - 0.5 * axis.step
    if not edge <= time <= edge + len(y) * axis.step:
        return math.nan
    return value_at(y, position_of(time, axis), depth)


def cubic_at_time(row: FloatArray, axis: Axis, time: float) -> float:
    """`value_at_time` for a cubic through a `row` (1, n), in the fewest steps."""
    position = (time - axis.first) / axis.step + 1.0 - 1.0
    if not 1.0 < position < row.size - 2:
        return value_at_time(row[0], axis, time, CUBIC)
    left = math.floor(position)
    if position == left:
        return row.item(left)
    return _catmull_rom(
        position - left, row.item(left - 1), row.item(left), row.item(left + 1), row.item(left + 2)
    )


def value_at(y: FloatArray, position: float, depth: int) -> float:
    """The interpolated value of `y` (n,); beyond an end, that of the outermost sample."""
    last = len(y) - 1
    if position <= 0:
        return y.item(0)
    if position >= last:
        return y.item(last)
    left = int(position)
    fraction = position - left
    if fraction == 0 or depth == NEAREST:
        return y.item(left + (fraction >= 0.5))
    if depth == CUBIC and 0 < left < last - 1:
        return _catmull_rom(fraction, *y[left - 1 : left + 3].tolist())
    reach = min(depth, left + 1, last - left)
    if reach == LINEAR:
        value = y.item(left)
        return value + fraction * (y.item(left + 1) - value)
    around = y[left + 1 - reach : left + 1 + reach]
    if reach < depth:
        return float(around.dot(weights(np.array([fraction]), np.array([reach]), reach)[0]))
    value, fraction = 0.0, fraction - 0.5
    for coefficient in reversed(around.dot(polynomials(depth)).tolist()):
        value = value * fraction + coefficient
    return value


def values_at(y: FloatArray, positions: FloatArray, depth: int) -> FloatArray:
    """`value_at` for many positions (m,)."""
    last = len(y) - 1
    if depth == NEAREST or last == 0:
        return np.asarray(y[(positions.clip(0, last) + 0.5).astype(np.intp)])
    reach = min(depth, len(y) // 2)
    values = np.empty(len(positions))

    def interpolate(block: slice) -> None:
        own = positions[block].clip(0, last)
        lefts = own.astype(np.intp)
        values[block] = evaluate(_full_pieces(y, lefts, reach), own - lefts - 0.5)
        if len(outer := ((own <= reach - 1) | (own >= last - reach + 1)).nonzero()[0]):
            values[block][outer] = values_near_ends(y, own[outer], depth)

    for_each_block(len(positions), max(BLOCK_CELLS // reach, 1), interpolate)
    return values


def values_near_ends(y: FloatArray, positions: FloatArray, depth: int) -> FloatArray:
    """`values_at` for positions that are less than `depth` from an end of two or more samples."""
    reach = min(depth, len(y) // 2)
    # The end of a signal is the start of its reverse.
    ends, from_end = np.array((y[: 2 * reach], y[: -2 * reach - 1 : -1])), len(y) - 1 - positions
    sides = (from_end < positions).view(np.int8)
    distances = np.maximum(np.minimum(positions, from_end), 0)
    lefts = np.minimum(distances, reach - 1).astype(np.intp)
    if depth > _DEEPEST_TABLE:
        around = ends[sides[:, None], lefts[:, None] + np.arange(1 - reach, reach + 1)]
        return np.asarray(np.vecdot(around, weights(distances - lefts, lefts + 1, reach)))
    table = _first_polynomials(depth)[: 2 * reach, : reach * TERMS]
    # Row by row: a product of matrices would first rearrange the whole table.
    coefficients = (ends[:, None] @ table).reshape(2, reach, TERMS)[sides, lefts]
    return evaluate(coefficients, np.subtract(distances - 0.5, lefts))


def pieces(y: FloatArray, lefts: IntArray, depth: int) -> FloatArray:
    """The polynomials (m, TERMS) between the samples `lefts` and their right neighbours.

    The variable is the distance from the middle of the two, and the constant term comes first.
    """
    reach = min(depth, len(y) // 2)
    reaches = np.minimum(lefts + 1, len(y) - 1 - lefts)
    outer = (reaches < reach).nonzero()[0].tolist()
    is_any_full = len(outer) < len(lefts)
    coefficients = _full_pieces(y, lefts, reach) if is_any_full else np.empty((len(lefts), TERMS))
    for row in outer:
        right, own = lefts.item(row) + 1, reaches.item(row)
        coefficients[row] = y[right - own : right + own] @ polynomials(own)
    return coefficients


def _full_pieces(y: FloatArray, lefts: IntArray, depth: int) -> FloatArray:
    """`pieces` at the full depth; the rows for which an end is too near mean nothing."""
    stretches = sliding(y, 2 * depth)
    starts = np.minimum(np.maximum(lefts + 1 - depth, 0), len(stretches) - 1)
    return np.asarray(stretches[starts] @ polynomials(depth))


def evaluate(coefficients: FloatArray, x: FloatArray) -> FloatArray:
    """Each row's polynomial, constant term first, at that row's `x`."""
    values: FloatArray = np.vecdot(coefficients, powers(x, coefficients.shape[1]))
    return values


def powers(x: FloatArray, count: int = TERMS) -> FloatArray:
    """The powers (m, count) of `x`, from the 0th. For a few numbers, twice as quick as `vander`."""
    factors = x.repeat(count).reshape(len(x), count)
    factors[:, 0] = 1
    return np.multiply.accumulate(factors, 1, out=factors)


@functools.lru_cache(maxsize=128)
def polynomials(depth: int) -> FloatArray:
    """The matrix (2 depth, TERMS) that turns the samples around a gap into its polynomial."""
    return np.ascontiguousarray(_fit(np.array([depth]))[0].T)


@functools.lru_cache(maxsize=4)
def _first_polynomials(depth: int) -> FloatArray:
    """The matrix (2 depth, depth TERMS) that turns the first samples into the first pieces."""
    table = np.zeros((depth, TERMS, 2 * depth))
    for own, centred in enumerate(_fit(np.arange(1, depth + 1)), 1):
        table[own - 1, :, : 2 * own] = centred[:, depth - own : depth + own]
    return table.reshape(-1, 2 * depth).T.copy()


def chebyshev_nodes() -> FloatArray:
    """Where a piece is fitted, as distances from its middle."""
    return 0.5 * np.cos(np.pi * (np.arange(TERMS) + 0.5) / TERMS)


def _fit(depths: IntArray) -> FloatArray:
    """The `weights` of rising depths as polynomials (depths, TERMS, 2 deepest)."""
    nodes = chebyshev_nodes()
    at_nodes = weights(np.tile(nodes + 0.5, len(depths)), depths.repeat(TERMS), depths.item(-1))
    fitted = np.linalg.solve(
        np.vander(nodes, TERMS, True), at_nodes.reshape(len(depths), TERMS, -1)
    )
    return np.asarray(fitted, np.float64)


def weights(fractions: FloatArray, depths: IntArray, reach: int) -> FloatArray:
    """The weights (m, 2 reach) of the samples around points that lie `fractions` into a gap.

    Each point has its own depth, from 1 to `reach`; samples beyond it have no weight.
    """
    f = fractions.clip(1e-300, 1 - 2**-53)[:, None]
    offsets = np.arange(1.0 - reach, reach + 1)
    distances = f - offsets
    result: FloatArray = np.cos(distances * (np.pi / (depths + 0.5))[:, None])
    result += 1
    # The sine of the sinc is the same for all samples, but for its sign.
    result *= np.sin(np.pi * np.minimum(f, 1 - f)) * ((0.5 - offsets % 2) / np.pi)
    result /= distances
    result *= np.abs(offsets - 0.5) < depths[:, None]
    for row in np.flatnonzero(depths <= CUBIC).tolist():
        depth = depths.item(row)
        result[row, reach - depth : reach + depth] = _short_weights(fractions.item(row), depth)
    return result


def _short_weights(f: float, depth: int) -> list[float]:
    return [1 - f, f] if depth == LINEAR else [_catmull_rom(f, *unit) for unit in _UNIT_SAMPLES]


def _catmull_rom(f: float, a: float, b: float, c: float, d: float) -> float:
    """The spline through four samples, a fraction `f` of the way from `b` to `c`."""
    rise, early, late = c - b, c - a, d - b  # The last two are twice the slopes at `b` and `c`.
    bend = early + late - 4.0 * rise
    return b + f * (rise + 0.5 * (1.0 - f) * (early - rise - rise - f * bend))
