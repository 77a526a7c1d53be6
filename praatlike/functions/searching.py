"""Finding parts of strings, and elements of string vectors. Positions count from 1."""

import re

from praatlike.runtime.registry.functions import function
from praatlike.text.letter_case import lower_case
from praatlike.text.numbers import UNDEFINED, parse_number
from praatlike.values import StringVector

_WORD = re.compile(r"\s*(\S*)")


@function("index")
def index(text: str, part: str) -> int:
    """Where a part first occurs, or 0."""
    return text.find(part) + 1


@function("index")
def element_index(strings: StringVector, element: str) -> int:
    """The position of the first element that equals a string, or 0."""
    try:
        return strings.index(element) + 1
    except ValueError:
        return 0


@function("rindex")
def rindex(text: str, part: str) -> int:
    """Where a part last occurs, or 0."""
    return text.rfind(part) + 1 if part else len(text)


@function("rindex")
def element_rindex(strings: StringVector, element: str) -> int:
    """The position of the last element that equals a string, or 0."""
    from_end = element_index(strings[::-1], element)
    return from_end and len(strings) + 1 - from_end


@function("index_caseInsensitive")
def index_in_any_case(text: str, part: str) -> int:
    """Where a part first occurs, in upper or lower case, or 0."""
    return index(lower_case(text), lower_case(part))


@function("index_caseInsensitive")
def element_index_in_any_case(strings: StringVector, element: str) -> int:
    """The position of the first element that equals a string apart from its case, or 0."""
    return element_index(list(map(lower_case, strings)), lower_case(element))


@function("rindex_caseInsensitive")
def rindex_in_any_case(text: str, part: str) -> int:
    """Where a part last occurs, in upper or lower case, or 0."""
    return rindex(lower_case(text), lower_case(part))


@function("rindex_caseInsensitive")
def element_rindex_in_any_case(strings: StringVector, element: str) -> int:
    """The position of the last element that equals a string apart from its case, or 0."""
    return element_rindex(list(map(lower_case, strings)), lower_case(element))


@function("startsWith")
def starts_with(text: str, part: str) -> bool:
    """Whether a string starts with a part."""
    return text.startswith(part)


@function("endsWith")
def ends_with(text: str, part: str) -> bool:
    """Whether a string ends with a part."""
    return text.endswith(part)


@function("startsWith_caseInsensitive")
def starts_with_in_any_case(text: str, part: str) -> bool:
    """Whether a string starts with a part, in upper or lower case."""
    return lower_case(text[: len(part)]) == lower_case(part)


@function("endsWith_caseInsensitive")
def ends_with_in_any_case(text: str, part: str) -> bool:
    """Whether a string ends with a part, in upper or lower case."""
    return lower_case(text[-len(part) :]).endswith(lower_case(part))


@function("extractWord$")
def extract_word(text: str, marker: str) -> str:
    """The word that follows a marker, or "" if the marker is absent."""
    start = text.find(marker)
    match = start >= 0 and _WORD.match(text, start + len(marker))
    return match[1] if match else ""


@function("extractLine$")
def extract_line(text: str, marker: str) -> str:
    """The rest of the line after a marker, or "" if the marker is absent."""
    start = text.find(marker)
    if start < 0:
        return ""
    start += len(marker)
    end = text.find("\n", start)
    return text[start:] if end < 0 else text[start:end]


@function("extractNumber")
def extract_number(text: str, marker: str) -> float:
    """The number or fraction that follows a marker, or undefined."""
    if "/" not in (word := extract_word(text, marker)):
        return parse_number(word)
    numerator, _, denominator = word.partition("/")
    return parse_number(numerator) / (parse_number(denominator) or UNDEFINED)
