"""Numbers with decimal commas, or with marks between the thousands, in Praat's notation.

A column's distinct texts are handled as one string with a line for each, so the work stays in `re`.
"""

import re
from collections.abc import Callable
from functools import cache

from praatlike.errors import ScriptError
from praatlike.formats.faults import shown
from praatlike.objects.cell_text import MISSING_MARKS

_SPACERS = "'’\xa0\u202f\u2009"
_MINUS = "−"
_PLAIN_SPACING = str.maketrans({_MINUS: "-"} | dict.fromkeys(_SPACERS + " "))
_AS_PRAAT = {
    ".": _PLAIN_SPACING | str.maketrans({",": None}),
    ",": _PLAIN_SPACING | str.maketrans({".": None, ",": "."}),
}
_SIGN, _GROUP = f"[-+{_MINUS}]?", "[1-9][0-9]{0,2}"

Fault = Callable[[int, str, str, str], ScriptError]  # column, cell, cause, hint


def _number(decimal: str) -> str:
    marks = _SPACERS + ("," if decimal == "." else ".")
    spaced = f"{_GROUP}(?: [0-9]{{3}})+(?=[{decimal}])"  # "100 200" alone may be two numbers.
    whole = f"{_GROUP}(?:[{marks}][0-9]{{3}})+|{spaced}|[0-9]+|(?=[{decimal}][0-9])"
    return f"{_SIGN}(?:{whole})(?:[{decimal}][0-9]+)?(?:[eE][-+]?[0-9]+)?%?"


@cache
def _line(pattern: str) -> re.Pattern[str]:
    return re.compile(f"^(?:{pattern})$", re.MULTILINE)


def _either() -> re.Pattern[str]:
    return _line(f"{_number('.')}|{_number(',')}")


def _only(decimal: str) -> re.Pattern[str]:
    """Numbers that show what the decimal mark is."""
    return _line(f"(?!{_number('.' if decimal == ',' else ',')}$){_number(decimal)}")


def _doubtful(mark: str) -> re.Pattern[str]:
    return _line(f"{_SIGN}{_GROUP}[{mark}][0-9]{{3}}%?")


def has_foreign_notation(cell: str) -> bool:
    """Whether reading might rewrite this cell."""
    return has_marks(cell) and _either().fullmatch(cell) is not None


def has_marks(text: str, but_not: str = "") -> bool:
    return any(mark in text for mark in f",{_MINUS}{_SPACERS}" if mark != but_not)


def in_praat_notation(columns: list[list[str]], separator: str, fault: Fault) -> list[list[str]]:
    """The texts of each column, with those of numeric columns rewritten where needed."""
    texts = ["\n".join(words) for words in columns]
    marked = {j for j, text in enumerate(texts) if has_marks(text) and _is_numeric(columns[j])}
    if not marked:
        return columns
    numeric = [j for j, words in enumerate(columns) if j in marked or _is_numeric(words)]
    shown_by = {
        j: {m for m in ".," if m in texts[j] and _only(m).search(texts[j])} for j in numeric
    }
    in_file = set().union(*shown_by.values())
    result = columns.copy()
    for j in numeric:
        decimals = shown_by[j] or in_file
        if decimals == {","} and "." in in_file and separator != ";":
            continue  # A file has one decimal mark, so "1,2" is a text here.
        if decimals == {","} and not shown_by[j] and separator != ";" and j not in marked:
            decimals = set() if separator != "," else {"."}  # One column's comma proves little.
        if len(decimals) != 1:
            doubt = _doubtful(".," if "," in in_file else ",").search(texts[j])
            if doubt:
                raise fault(j, doubt[0], *_ambiguity(doubt[0]))
        if j in marked or decimals == {","}:
            result[j] = _rewritten(columns[j], "," if decimals == {","} else ".")
    return result


def _is_numeric(words: list[str]) -> bool:
    """Whether most cells are numbers. One list, such as "1,2,3", makes "1,2" a list too."""
    sample = [word for word in words[:200] if word not in MISSING_MARKS]
    others = [word for word in sample if not _either().fullmatch(word)]
    has_list = any(re.fullmatch("[0-9]+(?:, ?[0-9]+)+", word) for word in others)
    return 2 * len(others) <= len(sample) and not has_list


def _rewritten(words: list[str], decimal: str) -> list[str]:
    other = "." if decimal == "," else ","
    fits, fits_other = _line(_number(decimal)).fullmatch, _line(_number(other)).fullmatch
    own_table, other_table = _AS_PRAAT[decimal], _AS_PRAAT[other]
    return [
        word.translate(own_table if fits(word) else other_table if fits_other(word) else {})
        for word in words
    ]


def _ambiguity(cell: str) -> tuple[str, str]:
    as_decimal, as_whole = cell.replace(",", "."), re.sub("[.,]", "", cell)
    return (
        f"{shown(cell)} may mean {as_decimal} or {as_whole}, and no other number settles which.",
        "Save the table with decimal points, and without marks between the thousands.",
    )
