"""Vectors and matrices of zeroes, and evenly spaced vectors."""

import math

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.limits import check_size
from praatlike.runtime.registry.functions import function
from praatlike.values import Matrix, Vector


@function("zero#")
def zero_vector(size: int) -> Vector:
    """A vector of zeroes."""
    check_size(size)
    return np.zeros(size)


@function("zero##")
def zero_matrix(nrow: int, ncol: int) -> Matrix:
    """A matrix of zeroes."""
    check_size(nrow, ncol)
    return np.zeros((nrow, ncol))


@function("to#")
def up_to(last: float) -> Vector:
    """1, 2, 3 and so on, up to `last`."""
    return _counting(_number_of_steps(1, last, 1), 1.0)


@function("from_to#")
def from_to(first: float, last: float) -> Vector:
    """From `first` up to `last` in steps of 1."""
    return from_to_by(first, last, 1.0)


@function("from_to_by#")
def from_to_by(first: float, last: float, step: float) -> Vector:
    """From `first` towards `last` in the given steps, which may be negative."""
    return _spaced(first, step, _number_of_steps(first, last, step))


@function("from_to_count#")
def from_to_count(first: float, last: float, count: int) -> Vector:
    """Evenly spaced values that include both ends."""
    _require_count(count, 2)
    values = _spaced(first, (last - first) / (count - 1), count)
    values[-1] = last
    return values


@function("between_by#")
def between_by(first: float, last: float, step: float) -> Vector:
    """As many values as `from_to_by#` gives, centred between the ends."""
    count = _number_of_steps(first, last, step)
    return _spaced(first + 0.5 * (last - first - (count - 1) * step), step, count)


@function("between_count#")
def between_count(first: float, last: float, count: int) -> Vector:
    """The midpoints of equal bins."""
    return _spaced(first, (last - first) / (count or 1), count, offset=0.5)


@function("linear#")
def linear(low: float, high: float, count: int, exclude_edges: bool = False) -> Vector:
    """Evenly spaced values that include both ends, or else the midpoints of equal bins."""
    _require_count(count, 1)
    values = _counting(count, 0.5 if exclude_edges else 0.0)
    values *= high - low
    values /= count if exclude_edges else count - 1
    values += low
    if not exclude_edges:
        values[-1] = high
    return values


def _number_of_steps(first: float, last: float, step: float) -> int:
    if step == 0:
        raise ScriptError("The step cannot be 0.")
    count = (last - first) / step + 1
    if math.isnan(count):
        raise ScriptError("The ends and the step of a range cannot be undefined.")
    check_size(count := max(count, 0))
    return int(count)


def _require_count(count: int, least: int) -> None:
    if count < least:
        raise ScriptError(f"The count should be at least {least}, not {count:.15g}.")


def _counting(count: int, start: float) -> Vector:
    check_size(count)
    return np.arange(start, start + count)


def _spaced(first: float, step: float, count: int, offset: float = 0.0) -> Vector:
    values = _counting(count, offset)
    if step != 1:
        values *= step
    values += first
    return values
