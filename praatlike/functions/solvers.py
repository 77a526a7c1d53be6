"""Solving linear equations, exactly or by least squares."""

from collections.abc import Callable
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.limits import check_size
from praatlike.numerics import constrained
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.text.numbers import UNDEFINED, format_number
from praatlike.values import Matrix, Vector


@function("solve#")
def solve(a: Matrix, y: Vector) -> Vector:
    """The x for which `mul# (a##, x#)` is nearest to `y#`; the shortest one if there are many."""
    return _solution(a, y, lambda: np.linalg.lstsq(a, y)[0])


@function("solve##")
def solve_columns(a: Matrix, y: Matrix) -> Matrix:
    """`solve#` for each column of `y##`."""
    is_defined = np.isfinite(y).all(axis=0)
    return np.where(is_defined, solve(a, np.where(is_defined, y, 0)), UNDEFINED)


@function("solveNonnegative#")
def solve_nonnegative(
    session: Session, a: Matrix, y: Vector, iterations: int, tolerance: float, info_level: int
) -> Vector:
    """The best x without negative elements. The method is exact: no limit or tolerance applies."""
    return _reported(session, a, y, info_level, lambda: constrained.nonnegative(a, y))


@function("solveNonnegative#")
def solve_nonnegative_from(
    session: Session,
    a: Matrix,
    y: Vector,
    start: Vector,
    iterations: int,
    tolerance: float,
    info_level: int,
) -> Vector:
    """The best x without negative elements. The method is exact, and needs no start."""
    _check_start(a, start)
    return solve_nonnegative(session, a, y, iterations, tolerance, info_level)


@function("solveSparse#")
def solve_sparse(
    session: Session,
    a: Matrix,
    y: Vector,
    nonzeros: int,
    iterations: int,
    tolerance: float,
    info_level: int,
) -> Vector:
    """A good x with only so many elements that are not 0, by iterative hard thresholding."""
    start = np.zeros(a.shape[1])
    return solve_sparse_from(session, a, y, start, nonzeros, iterations, tolerance, info_level)


@function("solveSparse#")
def solve_sparse_from(
    session: Session,
    a: Matrix,
    y: Vector,
    start: Vector,
    nonzeros: int,
    iterations: int,
    tolerance: float,
    info_level: int,
) -> Vector:
    """A good x with only so many elements that are not 0, searched from a start."""
    _check_start(a, start)
    if nonzeros < 1:
        raise ScriptError("The number of nonzero elements should be at least 1.")

    def search() -> Vector:
        return constrained.sparse(
            a, y, start, nonzeros, iterations, tolerance, session.cancellation.poll
        )

    return _reported(session, a, y, info_level, search)


@function("solveWeaklyConstrained#")
def solve_weakly_constrained(a: Matrix, y: Vector, alpha: float, delta: float) -> Vector:
    """The x that minimises `|a x - y|^2 + alpha (|x|^2 - delta)^2`."""
    if not (alpha >= 0 and delta >= 0):
        raise ScriptError("Alpha and delta should be 0 or more.")
    if alpha == 0:
        return solve(a, y)
    check_size(a.shape[1], a.shape[1])
    return _solution(a, y, lambda: constrained.weakly_constrained(a, y, alpha, delta))


def _solution(a: Matrix, y: Vector, compute: Callable[[], Any]) -> Vector:
    """Settles the empty and undefined cases, and leaves the rest to `compute`."""
    if len(a) != len(y):
        raise ScriptError(f"The matrix has {len(a)} rows, but the right-hand side has {len(y)}.")
    check_size(*(shape := (a.shape[1], *y.shape[1:])))
    if not (a.size and y.size):
        return np.zeros(shape)
    if not (np.isfinite(a).all() and np.isfinite(y).all()):
        return np.full(shape, UNDEFINED)
    return np.ascontiguousarray(compute())


def _reported(
    session: Session, a: Matrix, y: Vector, info_level: int, compute: Callable[[], Any]
) -> Vector:
    x = _solution(a, y, compute)
    if info_level > 0:
        squares = float(np.square(a @ x - y).sum())
        session.info.append(f"Difference squared: {format_number(squares)}\n")
    return x


def _check_start(a: Matrix, start: Vector) -> None:
    if len(start) != a.shape[1] or not np.isfinite(start).all():
        raise ScriptError(f"The start should be {a.shape[1]} defined numbers, one per column.")
