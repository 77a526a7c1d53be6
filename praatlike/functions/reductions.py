"""Sums, means, norms and other summaries of vectors and matrices."""

import math

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.numerics import descriptive
from praatlike.runtime.registry.functions import function
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Matrix, Vector

_BLOCK = 16_384  # so many numbers stay in the cache
# Between these, a sum of squares has neither overflowed nor lost digits.
_TINY, _HUGE = 1e-280, 1e280


@function("sum")
def vector_sum(v: Vector) -> float:
    """The sum of the elements."""
    return descriptive.total(v)


@function("sum")
def matrix_sum(m: Matrix) -> float:
    """The sum of the cells."""
    return vector_sum(m.ravel())


@function("mean")
def vector_mean(v: Vector) -> float:
    """The mean of the elements."""
    return descriptive.mean(v)


@function("mean")
def matrix_mean(m: Matrix) -> float:
    """The mean of the cells."""
    return descriptive.mean(m)


@function("stdev")
def vector_stdev(v: Vector) -> float:
    """The standard deviation of the elements, with divisor n - 1."""
    count = len(v)
    if count < 2:
        return UNDEFINED
    if count <= descriptive.SHORT:
        values = v.tolist()
        mean = sum(values) / count
        spread = math.dist(values, [mean] * count)
    else:
        mean = float(np.add.reduce(v)) / count
        blocks = (v[start : start + _BLOCK] - mean for start in range(0, count, _BLOCK))
        spread = math.sqrt(sum(block.dot(block) for block in blocks))
    sd = spread / math.sqrt(count - 1)
    if 1e-6 * abs(mean) < sd and _TINY < sd * sd < _HUGE:  # Otherwise rounding errors would show.
        return sd
    return descriptive.standard_deviation(v)


@function("stdev")
def matrix_stdev(m: Matrix) -> float:
    """The standard deviation of the cells, with divisor n - 1."""
    return vector_stdev(m.ravel())


@function("center")
def center(v: Vector) -> float:
    """The centre of gravity: the mean position, weighted by the elements."""
    return float(v.dot(np.arange(1.0, len(v) + 1))) / (vector_sum(v) or UNDEFINED)


@function("norm")
def vector_norm(v: Vector, power: float = 2.0) -> float:
    """The length of a vector: the `power`th root of the sum of those powers of its elements."""
    return descriptive.norm(v, power)


@function("norm")
def matrix_norm(m: Matrix, power: float = 2.0) -> float:
    """The norm of all the cells, taken as one vector."""
    return vector_norm(m.ravel(), power)


@function("inner")
def inner(v: Vector, w: Vector) -> float:
    """The inner product."""
    if len(v) != len(w):
        raise _mismatch(v, w)
    product: float = v.dot(w)
    return product


@function("correlation")
def correlation(v: Vector, w: Vector) -> float:
    """Pearson's correlation; undefined if either vector is constant."""
    if len(v) != len(w):
        raise _mismatch(v, w)
    return descriptive.correlation(v, w)


@function("quantile")
def quantile(sorted_: Vector, q: float) -> float:
    """The quantile of a vector that is sorted already; 0.5 gives the median."""
    return descriptive.quantile(sorted_, q) if q == q else UNDEFINED


@function("rowSums#")
def row_sums(m: Matrix) -> Vector:
    """The sum of each row."""
    sums: Vector = m.dot(_ones(m.shape[1]))
    return sums


@function("columnSums#")
def column_sums(m: Matrix) -> Vector:
    """The sum of each column."""
    return row_sums(m.T)


def _ones(count: int) -> Vector:
    ones = np.empty(count)
    ones.fill(1)
    return ones


@function("rowInners#")
def row_inners(m: Matrix, n: Matrix) -> Vector:
    """The inner product of each row of one matrix with the same row of another."""
    if m.shape != n.shape:
        raise _mismatch(m, n)
    products: Vector = np.vecdot(m, n)
    return products


def _mismatch(*tensors: Vector) -> ScriptError:
    sizes = (" x ".join(map(str, tensor.shape)) for tensor in tensors)
    return ScriptError(f"The sizes do not match: {' and '.join(sizes)}.")
