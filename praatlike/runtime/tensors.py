"""Elements, literals and arithmetic of vectors, matrices and string vectors."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.runtime.operations import whole
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Matrix, StringVector, Value, Vector

NOUNS = ("element", "column")  # what an index counts, along each axis
_SHORT = 2000


def position(index: float, size: int, noun: str = "element") -> int:
    """From an index as a script gives it to one that counts from 0."""
    if 0.5 <= index < size + 0.5:
        return int(index - 0.5)
    hint = f"The index should be from 1 to {size}." if size else "There are none at all."
    raise ScriptError(f"There is no {noun} {whole(index)}.", hint)


def string_element(strings: StringVector, index: float) -> str:
    return strings[position(index, len(strings))]


def vector_of(numbers: list[Any]) -> Vector:
    return np.array(numbers, dtype=np.float64)


def matrix_of(rows: list[Vector]) -> Matrix:
    if len(set(map(len, rows))) > 1:
        raise ScriptError("The rows of a matrix should all be equally long.")
    return np.array(rows)


def without_infinities(fresh: Any) -> Any:
    """Make the infinities of a newly computed array undefined, in place."""
    infinite = np.isinf(fresh)
    # Both tests start far quicker than `any`.
    if 1 in infinite.tobytes() if fresh.size < _SHORT else np.count_nonzero(infinite):
        fresh[infinite] = UNDEFINED
    return fresh


def elementwise(operation: Callable[[Any, Any], Vector], left: Vector, right: Vector) -> Vector:
    """For two tensors. A vector runs down a matrix from the left, and along it from the right."""
    if left.shape == right.shape:
        return operation(left, right)
    size = len(left) if left.ndim == 1 else left.shape[1]
    if left.ndim == right.ndim or size != len(right):
        sizes = [" x ".join(map(str, tensor.shape)) for tensor in (left, right)]
        raise ScriptError(f"The sizes do not match: {sizes[0]} and {sizes[1]}.")
    return operation(left[:, None] if left.ndim < right.ndim else left, right)


def quotient(left: Vector, right: Vector | float) -> Vector:
    result: Vector = without_infinities(left / right)
    return result


def divided_by_number(vector: Vector, divisor: float) -> Vector:
    if divisor == 0:
        raise ScriptError("A vector cannot be divided by zero.")
    return quotient(vector, divisor)


def tensor_power(tensor: Vector, exponent: float) -> Vector:
    if exponent < 0 and (tensor == 0).any():
        raise ScriptError("Zero cannot be raised to a negative power.")
    result: Vector = without_infinities(array_power(tensor, exponent))
    return result


def array_power(base: Any, exponent: Any) -> Any:
    """Unlike in C, U ^ 0 and 1 ^ U are undefined. An overflow is left as an infinity."""
    if np.ndim(exponent) == 0 and exponent == 2:
        return base * base
    if np.ndim(exponent) == 0 and 0 < exponent < np.inf:
        return np.power(base, exponent)
    return np.where(np.isfinite(base) & np.isfinite(exponent), np.power(base, exponent), UNDEFINED)


def tensors_equal(left: Value, right: Value) -> bool:
    if isinstance(left, list):
        return bool(left == right)
    return np.array_equal(left, right, equal_nan=True)
