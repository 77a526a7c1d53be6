"""The five types of value in a script, and how each is held and printed."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray


class Kind(Enum):
    """The type of a value. ANY stands for one that is known only once it is computed."""

    NUMBER = "a number"
    STRING = "a string"
    VECTOR = "a vector"
    MATRIX = "a matrix"
    STRINGS = "a string vector"
    ANY = "any value"


Vector: TypeAlias = Annotated["FloatArray", Kind.VECTOR]
Matrix: TypeAlias = Annotated["FloatArray", Kind.MATRIX]
StringVector: TypeAlias = list[str]
Value: TypeAlias = Any  # a float, a str, or one of the three above

SUFFIXES = {"$#": Kind.STRINGS, "##": Kind.MATRIX, "#": Kind.VECTOR, "$": Kind.STRING}


def kind_of_name(name: str) -> Kind:
    return SUFFIXES.get(name[-2:]) or SUFFIXES.get(name[-1:], Kind.NUMBER)


def kind_of_value(value: Value) -> Kind:
    if isinstance(value, float):
        return Kind.NUMBER
    if isinstance(value, str):
        return Kind.STRING
    if isinstance(value, list):
        return Kind.STRINGS
    return Kind.VECTOR if value.ndim == 1 else Kind.MATRIX


def value_text(value: Value) -> str:
    """A value as the Info window shows it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return format_number(value)
    if isinstance(value, list):
        return " ".join(value)
    if value.ndim == 1:
        return " ".join(map(format_number, value.tolist()))
    return "\n".join(map(value_text, value))


def joined_text(values: tuple[Value, ...]) -> str:
    return "".join(map(value_text, values))
