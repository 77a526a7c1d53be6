"""Parts of vectors and matrices; joining, repeating and sorting them."""

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.limits import check_size
from praatlike.runtime.operations import type_mismatch
from praatlike.runtime.registry.functions import function
from praatlike.runtime.tensors import position
from praatlike.values import Kind, Matrix, Value, Vector, kind_of_value


@function("part#")
def vector_part(v: Vector, first: int, last: int) -> Vector:
    """The elements from `first` to `last`; none if `last` is smaller."""
    return v[_span(first, last, len(v), "element")].copy()


@function("part##")
def matrix_part(m: Matrix, first_row: int, last_row: int, first_col: int, last_col: int) -> Matrix:
    """A block of rows and columns."""
    rows = _span(first_row, last_row, len(m), "row")
    return m[rows, _span(first_col, last_col, m.shape[1], "column")].copy()


def _span(first: int, last: int, size: int, noun: str) -> slice:
    return slice(position(first, size, noun), position(last, size, noun) + 1)


@function("row#")
def matrix_row(m: Matrix, row: float) -> Vector:
    """One row."""
    return m[position(row, len(m), "row"), :].copy()


@function("col#")
def matrix_column(m: Matrix, column: float) -> Vector:
    """One column."""
    return m[:, position(column, m.shape[1], "column")].copy()


@function("transpose##")
def transpose(m: Matrix) -> Matrix:
    """The matrix with its rows as columns."""
    return m.T.copy()


@function("repeat#")
def repeat(v: Vector, times: int) -> Vector:
    """The whole vector, several times over."""
    check_size(times, len(v))
    return v[None].repeat(times, 0).ravel()


@function("combine#")
def combine(*parts: Value) -> Vector:
    """Numbers, vectors and matrices (row by row), joined into one vector."""
    pieces: list[Value] = []
    size = 0
    for part in parts:
        if isinstance(part, float):
            pieces.append((part,))
        elif isinstance(part, str | list):
            raise type_mismatch(kind_of_value(part), Kind.VECTOR)
        else:
            pieces.append(part.ravel())
        size += len(pieces[-1])
    check_size(size)
    return np.concatenate(pieces or [()])


@function("sort#")
def sort(v: Vector) -> Vector:
    """The elements from small to large. An undefined one is an error."""
    result = sort_defined(v)
    if len(result) < len(v):
        raise ScriptError(
            "A vector with undefined elements cannot be sorted.",
            hint="sort_removeUndefined# leaves those out.",
        )
    return result


@function("sort_removeUndefined#")
def sort_defined(v: Vector) -> Vector:
    """The defined elements from small to large."""
    result = v.copy()
    result.sort()
    if len(v) and 0 * result.item(0) + 0 * result.item(-1):  # Undefined values sort to the ends.
        return result[np.isfinite(result)]
    return result
