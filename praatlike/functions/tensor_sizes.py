"""The sizes of vectors and matrices."""

from praatlike.runtime.registry.functions import BuiltIn, function
from praatlike.values import Matrix, StringVector, Vector


@function("size", built_in=BuiltIn(len))
def size(v: Vector) -> int:
    """The number of elements."""
    return len(v)


@function("size", built_in=BuiltIn(len))
def number_of_strings(strings: StringVector) -> int:
    """The number of strings."""
    return len(strings)


@function("numberOfRows", built_in=BuiltIn(len))
def number_of_rows(m: Matrix) -> int:
    """The number of rows."""
    return len(m)


@function("numberOfColumns")
def number_of_columns(m: Matrix) -> int:
    """The number of columns."""
    return int(m.shape[1])
