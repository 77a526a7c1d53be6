"""The types of a command's fields. Each converts and checks an argument, in either syntax.

Annotate a parameter with `float`, `int`, `bool`, `str`, a `Literal` of options, `Formula`, or one
of the names at the end of this module.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeAlias

from praatlike.errors import ScriptError, suggestion
from praatlike.lazy import np
from praatlike.limits import check_size
from praatlike.runtime.session import Session
from praatlike.text.numbers import defined, format_number, parse_number
from praatlike.values import Kind, Value, kind_of_value

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray

Converter = Callable[[Value], Any]

_LARGEST_WHOLE = 2.0**63
_TRUTH = {"yes": True, "on": True, "no": False, "off": False}


class FieldType(NamedTuple):
    """How an argument becomes what the command's function takes.

    `convert` takes a script value and raises `BadArgument`. After three dots an argument is
    evaluated only if `is_numeric`, and goes to `convert_word` if there is one.
    """

    name: str
    convert: Callable[..., Any]
    convert_word: Callable[..., Any] | None = None
    is_numeric: bool = False
    options: tuple[str, ...] = ()
    needs_session: bool = False  # `convert` then takes the session first
    word_needs_session: bool = False  # and so for `convert_word`


class BadArgument(ScriptError):
    """An argument does not fit its field. The dispatcher adds which field that was."""


class Written(NamedTuple):
    text: str


def written(text: str) -> Any:
    """A default as a script would write it, for a field whose value is not plain text."""
    return Written(text)


def wanted(what: str, value: Value, hint: str | None = None) -> BadArgument:
    if isinstance(value, float):
        given = format_number(value)
    else:
        given = f'"{value}"' if isinstance(value, str) else kind_of_value(value).value
    return BadArgument(f"should be {what}, not {given}.", hint)


def _real_or_undefined(value: Value) -> float:
    if isinstance(value, float):
        return defined(value)
    raise wanted("a number", value)


def _real(value: Value) -> float:
    if isinstance(value, float) and math.isfinite(value):
        return value
    raise wanted("a number", value)


def _positive(value: Value) -> float:
    if isinstance(value, float) and 0 < value < math.inf:
        return value
    raise wanted("a number greater than 0", value)


def _integer(value: Value) -> int:
    if isinstance(value, float) and value.is_integer() and abs(value) < _LARGEST_WHOLE:
        return int(value)
    raise wanted("a whole number", value)


def _natural(value: Value) -> int:
    if isinstance(value, float) and value.is_integer() and 1 <= value < _LARGEST_WHOLE:
        return int(value)
    raise wanted("a whole number greater than 0", value)


def _rounded(convert: Converter) -> Converter:
    return lambda value: convert((value + 0.5) // 1.0 if isinstance(value, float) else value)


def _boolean(value: Value) -> bool:
    if isinstance(value, float) and value == value:
        return value != 0
    if isinstance(value, str) and value.lower() in _TRUTH:
        return _TRUTH[value.lower()]
    raise wanted('"yes" or "no"', value)


def _text(value: Value) -> str:
    if isinstance(value, str):
        return value
    raise wanted("a string", value, "string$ (x) turns a number into a string.")


def _formula(session: Session, value: Value) -> Any:
    if not isinstance(value, str):
        raise wanted("a formula", value, 'Put it in quotes, or start it with "~".')
    return session.frame.formula(value)


def _real_vector(value: Value) -> FloatArray:
    if isinstance(value, str):
        numbers = np.array([parse_number(word) for word in value.replace(",", " ").split()])
        if not np.isnan(numbers).any():
            return numbers
    elif kind_of_value(value) is Kind.VECTOR:
        return np.array(value)
    raise wanted("a vector, or numbers separated by blanks", value)


def _whole_vector(value: Value, lowest: float = -_LARGEST_WHOLE) -> IntArray:
    numbers = _real_vector(value)
    misfits = (numbers != np.floor(numbers)) | (numbers < lowest) | (numbers >= _LARGEST_WHOLE)
    if misfits.any():
        what = "whole numbers greater than 0" if lowest == 1 else "whole numbers"
        raise wanted(what, float(numbers[misfits][0]))
    return numbers.astype(np.intp)


def _natural_vector(value: Value) -> IntArray:
    return _whole_vector(value, 1)


def _positive_vector(value: Value) -> FloatArray:
    return np.array([_positive(number) for number in _real_vector(value).tolist()])


def _ranges(value: Value) -> IntArray:
    if not isinstance(value, str):
        return _natural_vector(value)
    if not re.fullmatch(r"[\s,]*(?:[0-9]{1,18}(?:\s*:\s*[0-9]{1,18})?(?:[\s,]+|$))*", value):
        raise wanted('numbers or ranges, such as "1:3 7"', value)
    pairs = [(int(a), int(b or a)) for a, b in re.findall(r"(\d+)(?:\s*:\s*(\d+))?", value)]
    check_size(sum(abs(last - first) + 1 for first, last in pairs), unit="numbers")
    runs = [np.linspace(first, last, abs(last - first) + 1).round() for first, last in pairs]
    return _natural_vector(np.concatenate([np.empty(0), *runs]))


def _real_matrix(session: Session, value: Value) -> FloatArray:
    if isinstance(value, str):
        value = session.frame.evaluate(value, Kind.MATRIX)
    if kind_of_value(value) is not Kind.MATRIX:
        raise wanted("a matrix", value)
    return np.array(value)


def _string_array(value: Value) -> list[str]:
    if isinstance(value, str | list):
        return value.split() if isinstance(value, str) else value.copy()
    raise wanted("a string vector, or words separated by blanks", value)


def choice(options: tuple[str, ...]) -> FieldType:
    """A blank matches a hyphen. The case of the first letter is free; after three dots, of all."""

    def matcher(fold: Callable[[str], str]) -> Converter:
        by_folded = {fold(option): option for option in options}
        fold = lru_cache(maxsize=32)(fold)  # A loop gives the same spelling again and again.

        def match(value: Value) -> str:
            if isinstance(value, str) and (option := by_folded.get(fold(value))):
                return option
            listed = ", ".join(f'"{option}"' for option in options)
            hint = suggestion(value, options) if isinstance(value, str) else None
            raise wanted(f"one of {listed}", value, hint)

        return match

    return FieldType(
        "choice",
        matcher(lambda text: (text[:1].lower() + text[1:]).replace("-", " ")),
        matcher(lambda text: text.strip().strip('"').lower().replace("-", " ")),
        options=options,
    )


# For the fields of a script's own form, by their keyword.
NUMERIC_CHECKS: dict[str, Converter] = {
    "real": _real_or_undefined,
    "positive": _positive,
    "integer": _integer,
    "natural": _natural,
    "realvector": _real_vector,
    "positivevector": _positive_vector,
    "integervector": _whole_vector,
    "naturalvector": _natural_vector,
}

FORMULA = FieldType("formula", _formula, needs_session=True)
PLAIN_TYPES = {
    float: FieldType("real", _real, is_numeric=True),
    int: FieldType("integer", _integer, _rounded(_integer), is_numeric=True),
    bool: FieldType("boolean", _boolean, lambda word: word.startswith(tuple("1yYtT"))),
    str: FieldType("sentence", _text),
}

_NATURAL = FieldType("natural", _natural, _rounded(_natural), is_numeric=True)
_POSITIVE = FieldType("positive", _positive, is_numeric=True)
_UNDEFINABLE = FieldType("real_or_undefined", _real_or_undefined, is_numeric=True)
_NATURALS = FieldType("naturalvector", _natural_vector)
_MATRIX = FieldType("realmatrix", _real_matrix, needs_session=True)

if not TYPE_CHECKING:  # Naming the array types must not import numpy.
    FloatArray = IntArray = Any

Natural: TypeAlias = Annotated[int, _NATURAL]
Positive: TypeAlias = Annotated[float, _POSITIVE]
RealOrUndefined: TypeAlias = Annotated[float, _UNDEFINABLE]
Word: TypeAlias = Annotated[str, FieldType("word", _text)]
Text: TypeAlias = Annotated[str, FieldType("text", _text)]
# File names stay as the script wrote them: open them through `session.files`.
InFile: TypeAlias = Annotated[str, FieldType("infile", _text, str.rstrip)]
OutFile: TypeAlias = Annotated[str, FieldType("outfile", _text, str.rstrip)]
Folder: TypeAlias = Annotated[str, FieldType("folder", _text, str.rstrip)]
RealVector: TypeAlias = Annotated[FloatArray, FieldType("realvector", _real_vector)]
IntegerVector: TypeAlias = Annotated[IntArray, FieldType("integervector", _whole_vector)]
NaturalVector: TypeAlias = Annotated[IntArray, _NATURALS]
Ranges: TypeAlias = Annotated[IntArray, FieldType("naturalvector(ranges)", _ranges)]
RealMatrix: TypeAlias = Annotated[FloatArray, _MATRIX]
StringArray: TypeAlias = Annotated[list[str], FieldType("stringarray", _string_array)]
