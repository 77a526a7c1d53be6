"""Sums, means, norms, quantiles and ranks. An `axis` of None means all the values.

An `out` takes the result, as in numpy. It may be `values` itself.
"""

import math
from collections.abc import Sequence
from operator import itemgetter

import numpy as np

from praatlike.numerics import list_statistics
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.list_statistics import LONGEST_LIST, SAFE_LENGTHS
from praatlike.numerics.sums import LARGEST_EXACT_SUM, exact_quotients

SHORT = 24  # Up to this size, Python finishes with a list before numpy has started.
_RANKED_AT_ONCE = 1 << 15  # Short series are ranked in blocks of this many values.


def total(values: FloatArray) -> float:
    return _quotient(values, 1)


def mean(values: FloatArray) -> float:
    """Undefined if there are no values."""
    return _quotient(values, values.size) if values.size else math.nan


def _quotient(values: FloatArray, divisor: int) -> float:
    if values.size <= LONGEST_LIST:
        return list_statistics.quotient(values.ravel().tolist(), divisor)
    if values.size > LARGEST_EXACT_SUM:
        return float(values.sum()) / divisor
    return float(exact_quotients(values, np.ndarray.sum, divisor))


def _quotients(values: FloatArray, axis: int | None, divisor: int) -> FloatArray:
    """The sums along `axis`, divided, in a shape that broadcasts against `values`."""
    if axis is None or values.ndim == 1:
        return np.array(_quotient(values, divisor), ndmin=values.ndim)
    ones = np.ones((values.shape[1], 1) if axis else (1, len(values)))
    add = (lambda x: x @ ones) if axis else ones.dot  # quicker than sum on narrow rows
    result: FloatArray = exact_quotients(values, add, divisor)
    return result


def standard_deviation(values: FloatArray) -> float:
    """With divisor n - 1, and so undefined for fewer than two values."""
    if values.size < 2:
        return math.nan
    if values.size <= LONGEST_LIST:
        return list_statistics.standard_deviation(values.ravel().tolist())
    deviations = centred(values.ravel(), 0)
    is_small = values.size <= LARGEST_EXACT_SUM
    squares = total(np.square(deviations)) if is_small else float(deviations @ deviations)
    variance = squares / (values.size - 1)
    if SAFE_LENGTHS[0] < math.sqrt(variance) < SAFE_LENGTHS[1]:
        return math.sqrt(variance)
    return lengths(deviations, None).item() / math.sqrt(values.size - 1)


def centred(values: FloatArray, axis: int, out: FloatArray | None = None) -> FloatArray:
    """The deviations from the mean along `axis`; those of a constant are exactly 0."""
    count = values.shape[axis]
    if count and values.size <= LARGEST_EXACT_SUM:
        return np.subtract(values, _quotients(values, axis, count), out)
    # Measured from the first value, a constant is 0, and a far origin costs no digits.
    shifted = np.subtract(values, values.take([0], axis), out)
    sums = np.einsum("ij->i" if axis else "i...->...", shifted)  # quicker than sum on narrow rows
    shifted -= np.expand_dims(sums / count, axis)
    return shifted


def lengths(values: FloatArray, axis: int | None) -> FloatArray:
    """The Euclidean lengths along `axis`, in a shape that broadcasts against `values`."""
    result = _plain_lengths(values, axis)
    if _are_safe(result):
        return result
    _, exponents = np.frexp(np.abs(values).max(axis, keepdims=True))
    return np.ldexp(_plain_lengths(np.ldexp(values, -exponents), axis), exponents)


def norm(vector: FloatArray, power: float = 2.0) -> float:
    """The `power`th root of the sum of those powers of the absolute values."""
    if power == 2:
        if len(vector) <= SHORT:
            return math.hypot(*vector.tolist())
        if SAFE_LENGTHS[0] < (length := math.sqrt(vector.dot(vector))) < SAFE_LENGTHS[1]:
            return length
    if not power > 0:
        return math.nan
    sizes = np.abs(vector)
    if power == 1:
        return total(sizes)
    unit, powers = 1.0, total(sizes**power)
    if not SAFE_LENGTHS[0] < math.sqrt(powers) < SAFE_LENGTHS[1]:
        unit = float(sizes.max(initial=0)) or 1.0
        powers = total((sizes / unit) ** power)
    return unit * float(np.float64(powers) ** (1 / power))


def correlation(x: FloatArray, y: FloatArray) -> float:
    """Pearson's r; undefined if either is constant."""
    if len(x) < 2:
        return math.nan
    x, y = x - x.item(0), y - y.item(0)  # This makes a constant exactly 0.
    for values in x, y:
        values -= np.add.reduce(values) / len(values)
    x_length, y_length = norm(x) or math.nan, norm(y) or math.nan
    is_safe = SAFE_LENGTHS[0] < math.sqrt(x_length * y_length) < SAFE_LENGTHS[1]
    r = x.dot(y) / (x_length * y_length) if is_safe else (x / x_length).dot(y / y_length)
    if abs(r) > 0.999:  # The distance between the unit vectors tells how far r is from 1 or -1.
        gap = x / x_length - y / math.copysign(y_length, r)
        return math.copysign(1 - gap.dot(gap) / 2, r)
    return float(r)


def normalized(
    values: FloatArray, axis: int | None, length: float = 1.0, out: FloatArray | None = None
) -> FloatArray:
    """Scaled to the given Euclidean length along `axis`. What is all zero stays so."""
    present = lengths(values, axis)
    present[present == 0] = 1.0
    if present.item(present.argmin()) < length * SAFE_LENGTHS[0]:  # The factor might overflow.
        return np.multiply(values / present, length, out)
    return np.multiply(values, length / present, out)


def standardize(values: FloatArray, axis: int = 0, out: FloatArray | None = None) -> FloatArray:
    """The z-scores along `axis`: zeros for a single value, and undefined for a constant."""
    count = values.shape[axis]
    scores = centred(values, axis, out)
    if count < 2:
        scores.fill(0.0)
        return scores
    deviations = lengths(scores, axis)
    deviations[deviations == 0] = math.nan
    scores /= deviations / math.sqrt(count - 1)
    return scores


def quantile(sorted_values: FloatArray, q: float) -> float:
    """Praat's rule: value i of n lies at (i - 0.5) / n, and the line goes on beyond the ends."""
    count = len(sorted_values)
    if count < 2:
        return float(sorted_values[0]) if count else math.nan
    place = q * count + 0.5
    left = int(min(max(place, 1), count - 1))
    low, high = float(sorted_values[left - 1]), float(sorted_values[left])
    return low if low == high else low + (place - left) * (high - low)


def quantile_of_defined(values: FloatArray, q: float) -> float:
    """The values may be in any order, and undefined ones are left out."""
    return quantile(np.sort(values[values == values]), q)


def ranks(values: FloatArray, axis: int = 0) -> FloatArray:
    """Ranks from 1 along `axis`. Ties share their mean rank; undefined values stay undefined."""
    result = np.empty(values.shape)
    series, targets = (np.atleast_2d(np.moveaxis(a, axis, -1)) for a in (values, result))
    step = _RANKED_AT_ONCE // max(series.shape[1], 1) + 1
    for start in range(0, len(series) if values.size else 0, step):
        targets[start : start + step] = _row_ranks(series[start : start + step].copy())
    result[np.isnan(values)] = math.nan
    return result


def group_codes(labels: Sequence[str]) -> tuple[list[str], IntArray]:
    """The distinct labels, sorted, and for each label its position among those."""
    sample = labels[:1000]
    if len(labels) == len(sample) or 2 * len(set(sample)) < len(sample):
        distinct = sorted(set(labels))
        code_of = dict(zip(distinct, range(len(distinct)), strict=True))
        if 1 < len(distinct) <= 256:  # Two loops in C are quicker than one over `map`.
            small = bytes(itemgetter(*labels)(code_of))
            return distinct, np.frombuffer(small, np.uint8).astype(np.intp)
        return distinct, np.fromiter(map(code_of.__getitem__, labels), np.intp, len(labels))
    # Labels that hardly repeat are sorted sooner than they are hashed.
    order = np.array(sorted(range(len(labels)), key=labels.__getitem__), dtype=np.intp)
    ordered = np.fromiter(labels, object, len(labels))[order]
    is_new = np.append(True, ordered[1:] != ordered[:-1])
    codes = np.empty_like(order)
    codes[order] = is_new.cumsum() - 1
    return ordered[is_new].tolist(), codes


def entropy(counts: FloatArray | IntArray) -> float:
    """In bits, of the distribution that the counts describe."""
    shares = counts[counts > 0] / counts.sum()
    return 0.0 - total(shares * np.log2(shares))


def _row_ranks(rows: FloatArray) -> FloatArray:
    length = rows.shape[1]
    offsets = np.arange(0, rows.size, length)[:, None]
    order = (rows.argsort() + offsets).ravel()
    ordered = rows.take(order)
    starts_run = np.ones(rows.size + 1, bool)
    starts_run[1:-1] = ordered[1:] != ordered[:-1]
    starts_run[::length] = True
    (starts,) = starts_run.nonzero()
    ordered[order] = ((starts[:-1] + starts[1:] + 1) / 2).repeat(starts[1:] - starts[:-1])
    return ordered.reshape(rows.shape) - offsets


def _are_safe(lengths: FloatArray) -> bool:
    shortest, longest = lengths.item(lengths.argmin()), lengths.item(lengths.argmax())
    return shortest > SAFE_LENGTHS[0] and longest < SAFE_LENGTHS[1]


def _plain_lengths(values: FloatArray, axis: int | None) -> FloatArray:
    if values.size <= LARGEST_EXACT_SUM:
        squares = _quotients(np.square(values), axis, 1)
    elif axis is None or values.ndim == 1:
        squares = np.full((1,) * values.ndim, np.vdot(values, values))
    else:
        squares = np.expand_dims(np.einsum("ij,ij->" + "ji"[axis], values, values), axis)
    result: FloatArray = np.sqrt(squares)
    return result
