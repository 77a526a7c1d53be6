"""What generated code calls for the operations on numbers and strings that it does not inline."""

import math
from typing import NoReturn

from praatlike.errors import ScriptError
from praatlike.limits import MAX_STRING_LENGTH, check_size
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Kind, Value, kind_of_value


def power(base: float, exponent: float) -> float:
    if base - base or exponent - exponent:  # Only an undefined or infinite number leaves a rest.
        return UNDEFINED
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        return UNDEFINED


def whole(x: float) -> int:
    """A count or position, rounded as Praat does."""
    try:
        return math.floor(x + 0.5)
    except (OverflowError, ValueError):
        raise undefined_count() from None


def undefined_count() -> ScriptError:
    return ScriptError("A count, position or index cannot be undefined.")


def checked_condition(x: float) -> float:
    if x - x:
        raise ScriptError(
            "The condition is undefined.", hint='Test for that first: "if x <> undefined".'
        )
    return x


def expect(value: Value, kind: Kind) -> Value:
    if kind_of_value(value) is not kind:
        raise type_mismatch(kind_of_value(value), kind)
    return value


def type_mismatch(found: Kind, wanted: Kind) -> ScriptError:
    hints = {
        (Kind.NUMBER, Kind.STRING): "string$ (x) turns a number into a string.",
        (Kind.STRING, Kind.NUMBER): "number (s$) reads a number from a string.",
    }
    cause = f"Found {found.value} where {wanted.value} is needed."
    return ScriptError(cause, hints.get((found, wanted)))


def too_long(length: int) -> NoReturn:
    check_size(length, limit=MAX_STRING_LENGTH, unit="characters")
    raise AssertionError("called for a text within the limit")


def fail(error: ScriptError) -> NoReturn:
    """Raise an error that the compiler foresaw."""
    raise copied(error)


def copied(error: ScriptError) -> ScriptError:
    """An error that is raised more than once needs a copy each time, as locations are added."""
    return ScriptError(error.cause, error.hint, error.fragment, error.place)
