"""The peaks of correlation functions, between their lags.

`r` (frames, lags) is even about lag 0, and is interpolated as in `interpolation`: the depth shrinks
so that no lag beyond the last is needed.
"""

import functools
import math

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.signals.frames import frames_per_block, sliding
from praatlike.numerics.signals.interpolation import (
    CUBIC,
    TERMS,
    chebyshev_nodes,
    evaluate,
    polynomials,
)

_GOLDEN = (3 - math.sqrt(5)) / 2
_SEARCH_TOLERANCE = 2**-26.5
# Slopes are first looked at in eighths of a lag, up to three quarters to either side of a peak.
_EIGHTHS = 6
SHALLOW = 8  # So close to the last lag, the interpolation is too rough for `bounds`.
_MOST_BOUNDED_LAGS = 1000  # The matrix for `bounds` grows with the square of this.


def values_between(r: FloatArray, rows: IntArray, lags: FloatArray, depth: int) -> FloatArray:
    lefts = lags.astype(np.intp)
    return evaluate(_pieces(r, rows, lefts, depth), lags - lefts - 0.5)


def can_bound(r: FloatArray, n_peaks: int) -> bool:
    """Whether `bounds` costs less than refining so many peaks, as in a noisy sound."""
    return r.shape[1] <= _MOST_BOUNDED_LAGS and n_peaks > 2 * len(r)


def bounds(
    r: FloatArray, rows: IntArray, lags: IntArray, depth: int
) -> tuple[FloatArray, FloatArray]:
    """Heights between which `refine` will find some peaks, from the values at half lags.

    At twice the rate the curve is smooth, so its local bends tell how far it can still rise.
    """
    halves = r @ _halfway_matrix(r.shape[1] - 1, depth)
    left, right, middle = halves[rows, lags - 1], halves[rows, lags], r[rows, lags]
    around = np.array([r[rows, lags - 1], left, middle, right, r[rows, lags + 1]])
    highest, bends = around.max(axis=0), np.abs(np.diff(around, 2, axis=0)).max(axis=0)
    return np.maximum(middle, highest - 0.002), highest + 0.25 * bends + 0.002


@functools.lru_cache(maxsize=2)
def _halfway_matrix(last: int, depth: int) -> FloatArray:
    """From the lags 0 to `last`, to the values halfway from each to the next."""
    matrix = np.zeros((last, 2 * last + 1))
    distances = np.arange(0.5, last)
    sincs = 0.5 * np.sinc(distances)
    for left in range(last):
        reach, right = min(depth, last - left), last + left + 1
        weights = sincs[:reach] * (1 + np.cos(distances[:reach] * (np.pi / (reach + 0.5))))
        matrix[left, right : right + reach] = weights
        matrix[left, right - reach : right] = weights[::-1]
    matrix[:, last + 1 :] += matrix[:, last - 1 :: -1]
    return matrix[:, last:].T.copy()


def refine(
    r: FloatArray, rows: IntArray, lags: IntArray, depth: int
) -> tuple[FloatArray, FloatArray]:
    """The places and heights of the maxima within one lag of the peaks `r[rows, lags]`."""
    to_slopes, grid, to_derivatives = _derivative_matrices()
    sides = _pieces(r, rows.repeat(2), np.subtract.outer(lags, (1, 0)).ravel(), depth)
    slopes = sides.reshape(len(lags), 2 * TERMS) @ to_slopes
    rising = slopes > 0
    after = rising.argmin(axis=1)
    is_simple = (after == rising.sum(axis=1)) & (after > 0)

    each = np.arange(len(lags))
    is_right = after > _EIGHTHS
    up, down = slopes[each, after - 1], slopes[each, after]
    low, high = grid[after - 1], grid[after]
    # At the peak's own lag the two sides meet at a slight angle, and the maximum may be just there.
    low[after == _EIGHTHS + 1] = -0.5
    curves = (sides[2 * each + is_right] @ to_derivatives).reshape(-1, 3, TERMS)
    x = low + (high - low) * (up / np.maximum(up - down, 1e-300) * is_simple)
    for _ in range(2):
        height, slope, bend = np.vecdot(curves, np.vander(x, TERMS, True)[:, None]).T
        step = np.minimum(np.maximum(slope / np.maximum(-bend, 1e-100), low - x), high - x)
        x += step
    places, heights = lags + (x + is_right - 0.5), height + 0.5 * slope * step

    for i in (~is_simple | (np.abs(step) > 1e-4)).nonzero()[0].tolist():
        lag = lags.item(i)
        offset, heights[i] = _search(sides[2 * i : 2 * i + 2, ::-1].tolist(), lag + r.shape[1])
        places[i] = lag + offset
    return places, heights


@functools.cache
def _derivative_matrices() -> tuple[FloatArray, FloatArray, FloatArray]:
    """From both sides' polynomials to slopes on a grid; that grid; from one to its derivatives."""
    derivative = np.diag(np.arange(1.0, TERMS), -1)
    right = np.arange(_EIGHTHS + 1) / 8 - 0.5
    grid = np.concatenate((-right[::-1], right))
    slopes = derivative @ np.vander(grid, TERMS, True).T
    is_left = np.arange(len(grid)) <= _EIGHTHS
    derivatives = np.hstack((np.eye(TERMS), derivative, derivative @ derivative))
    return np.vstack((slopes * is_left, slopes * ~is_left)), grid, derivatives


def _search(sides: list[list[float]], scale: float) -> tuple[float, float]:
    """The offset and height of a maximum of two polynomials, by Brent's (1973) search.

    Where there are several maxima Praat's result is whichever this search finds, so it takes the
    same steps. The polynomials have their highest term first; the tolerance grows with `scale`.
    """

    def height(offset: float) -> float:
        total, z = 0.0, offset + (0.5 if offset < 0 else -0.5)
        for coefficient in sides[offset >= 0]:
            total = total * z + coefficient
        return total

    low, high = -1.0, 1.0
    # The best point so far is x, the second best w, and the one before that v.
    x = w = v = low + _GOLDEN * (high - low)
    at_x = at_w = at_v = height(x)
    for _ in range(60):
        middle, tolerance = (low + high) / 2, _SEARCH_TOLERANCE * (x + scale)
        if abs(x - middle) + (high - low) / 2 <= 2 * tolerance:
            break
        step = _GOLDEN * ((high if x < middle else low) - x)
        by_w, by_v = (x - w) * (at_x - at_v), (x - v) * (at_x - at_w)
        if abs(x - w) >= tolerance and by_w != by_v:
            to_vertex = ((x - v) * by_v - (x - w) * by_w) / (2 * (by_w - by_v))
            is_inside = low + 2 * tolerance < x + to_vertex < high - 2 * tolerance
            if is_inside and abs(to_vertex) < abs(step):
                step = to_vertex
        if abs(step) < tolerance:
            step = tolerance if step > 0 else -tolerance
        u = x + step
        at_u = height(u)
        if at_u >= at_x:
            low, high = (low, x) if u < x else (x, high)
            v, w, x, at_v, at_w, at_x = w, x, u, at_w, at_x, at_u
            continue
        low, high = (u, high) if u < x else (low, u)
        if at_u >= at_w or w == x:
            v, w, at_v, at_w = w, u, at_w, at_u
        elif at_u >= at_v or v in (x, w):
            v, at_v = u, at_u
    return x, at_x


def _pieces(r: FloatArray, rows: IntArray, lefts: IntArray, depth: int) -> FloatArray:
    """The polynomials (m, TERMS) between the lags `lefts` and the next, about their middle."""
    last = r.shape[1] - 1
    depth = min(depth, last)
    if len(rows) < len(r):
        r, rows = r[rows], np.arange(len(rows))
    end = int(lefts.max(initial=0)) + depth + 1
    extended = np.concatenate(
        (r[:, depth - 1 : 0 : -1], r[:, :end], np.zeros((len(r), max(end - 1 - last, 0)))), axis=1
    )
    stretches = sliding(extended, 2 * depth)
    pieces = np.empty((len(rows), TERMS))
    size = frames_per_block(2 * depth)
    for start in range(0, len(rows), size):
        part = slice(start, start + size)
        around = stretches[rows[part], lefts[part]]
        if end > last + 1 and lefts[part].min() > last - depth:
            pieces[part] = _shallow_pieces(around, last - lefts[part])
            continue
        np.matmul(around, polynomials(depth), out=pieces[part])
        if end > last + 1 and len(short := (lefts[part] > last - depth).nonzero()[0]):
            pieces[part][short] = _shallow_pieces(around[short], last - lefts[part][short])
    return pieces


def _shallow_pieces(around: FloatArray, depths: IntArray) -> FloatArray:
    """The polynomials in the middle of `around` (m, 2 reach), each at a depth of its own."""
    reach = around.shape[1] // 2
    by_lag, sincs, by_node, to_terms = _window_factors(reach)
    windowed = by_lag[depths]
    windowed *= around[:, None]
    sums = (windowed.reshape(-1, 2 * reach) @ sincs).reshape(-1, 3, TERMS)
    at_nodes = (sums * by_node[depths]).sum(axis=1)
    # Without their common level the values lose no digits in the fit.
    pieces: FloatArray = (at_nodes - at_nodes[:, :1]) @ to_terms
    pieces[:, 0] += at_nodes[:, 0]
    for row in (depths <= CUBIC).nonzero()[0].tolist():
        depth = depths.item(row)
        pieces[row] = around[row, reach - depth : reach + depth] @ polynomials(depth)
    return pieces


@functools.lru_cache(maxsize=3)
def _window_factors(reach: int) -> tuple[FloatArray, FloatArray, FloatArray, FloatArray]:
    """The sinc's window at every depth, split into factors by lag and by node.

    As 1 + cos (a - b) = 1 + cos a cos b + sin a sin b, one matrix of plain sincs then serves all
    depths. The last matrix turns values at the nodes into a polynomial.
    """
    nodes = chebyshev_nodes()
    lags = np.arange(0.5 - reach, reach)
    depths = np.arange(reach + 1)[:, None]

    def factors(x: FloatArray) -> FloatArray:
        angles = x * (np.pi / (depths + 0.5))
        is_near = np.abs(x) < depths
        table = np.zeros((reach + 1, 3, len(x)))
        table[:, 0] = is_near
        np.cos(angles, out=table[:, 1], where=is_near)
        np.sin(angles, out=table[:, 2], where=is_near)
        return table

    sincs = 0.5 * np.sinc(nodes - lags[:, None])
    to_terms = np.linalg.inv(np.vander(nodes, TERMS, True)).T.astype(np.float64)
    return factors(lags), sincs, factors(nodes), to_terms
