"""Making, splitting, sorting and joining string vectors."""

from praatlike.limits import MAX_STRING_LENGTH, MAX_TEXT_CELLS, check_size
from praatlike.runtime.registry.functions import function
from praatlike.text.sorting import number_aware_key
from praatlike.values import StringVector


@function("empty$#")
def empty_strings(size: int) -> StringVector:
    """A string vector of empty strings."""
    check_size(size, limit=MAX_TEXT_CELLS, unit="strings")
    return [""] * size


@function("splitByWhitespace$#")
def split_by_whitespace(text: str) -> StringVector:
    """The words of a string."""
    return _within_limit(text.split(None, MAX_TEXT_CELLS))


@function("splitBy$#")
def split_by(text: str, separator: str) -> StringVector:
    """The pieces between separators, empty ones too. An empty separator gives the characters."""
    if not separator:
        check_size(len(text), limit=MAX_TEXT_CELLS, unit="strings")
        return list(text)
    return _within_limit(text.split(separator, MAX_TEXT_CELLS)) if text else []


@function("sort$#")
def sort_strings(strings: StringVector) -> StringVector:
    """The strings in the order of their code points, so with capitals first."""
    return sorted(strings)


@function("sort_numberAware$#")
def sort_number_aware(strings: StringVector) -> StringVector:
    """The strings in order, with runs of digits compared as numbers: "a2" before "a10"."""
    return sorted(strings, key=number_aware_key)


@function("vertical$")
def vertical(strings: StringVector) -> str:
    """The strings, each followed by a line end."""
    check_size(sum(map(len, strings)) + len(strings), limit=MAX_STRING_LENGTH, unit="characters")
    return "\n".join([*strings, ""])


def _within_limit(strings: StringVector) -> StringVector:
    if len(strings) > MAX_TEXT_CELLS:
        check_size(len(strings), limit=MAX_TEXT_CELLS, unit="strings")
    return strings
