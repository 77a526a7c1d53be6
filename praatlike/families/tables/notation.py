"""Decimal commas and thousands marks, which count when a Table's cell is used as a number.

The cell keeps its text. Its column decides what the marks mean, since "1,234" alone cannot.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.text.cell_text import Cell, cell_number

_SPACERS = "'’\xa0\u202f\u2009"
_MINUS = "−"
_MARKS = f",{_MINUS}{_SPACERS}"
_PLAIN_SPACING = str.maketrans({_MINUS: "-"} | dict.fromkeys(_SPACERS + " "))
_AS_PRAAT = {
    ".": _PLAIN_SPACING | str.maketrans({",": None}),
    ",": _PLAIN_SPACING | str.maketrans({".": None, ",": "."}),
}
_OTHER = {".": ",", ",": "."}
_SIGN, _GROUP = f"[-+{_MINUS}]?", "[1-9][0-9]{0,2}"


class UnclearNumber(ScriptError):
    """A cell whose marks the rest of its column contradicts, or does not settle."""

    def __init__(self, cell: str, problem: str) -> None:
        hint = "Write the column with decimal points, and without marks between the thousands."
        super().__init__(f'"{cell}" {problem}.', hint)
        self.cell = cell


class Notation(NamedTuple):
    """How a column writes its numbers."""

    decimal: str = ""  # "." or ","; empty if the cells are read as Praat reads them
    has_thousands: bool = False  # whether the other of those two marks the thousands
    is_of_file: bool = False  # whether the column's file bears this out, so that "1,2" is no list
    has_lists: bool = False
    unclear: tuple[str, str] | None = None  # a cell, and what is wrong with it

    def rewritten(self, cell: Cell) -> Cell:
        """The cell as Praat writes that number."""
        if not isinstance(cell, str) or not (self.decimal or self.unclear):
            return cell
        if self.unclear:
            if cell.isdecimal() or not _either().fullmatch(cell):
                return cell
            raise UnclearNumber(*self.unclear)
        other = _OTHER[self.decimal]
        is_foreign = other in cell and not self.has_thousands
        for decimal in (other,) if is_foreign else (self.decimal, other):
            if _line(_number(decimal)).fullmatch(cell):
                return cell.translate(_AS_PRAAT[decimal])
        return cell

    def all_rewritten(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        if not self.decimal:
            return cells
        if self.decimal == "," and float not in map(type, cells):
            text = "\n".join(cells)  # type: ignore[arg-type]
            if _has_only_commas(text) and text.count("\n") < len(cells):
                return text.replace(",", ".").split("\n")
        return list(map(self.rewritten, cells))

    def number(self, cell: Cell) -> float:
        return cell_number(cell if self is PLAIN else self.rewritten(cell))

    def outlasts(self, cell: str) -> bool:
        """Whether this still holds once a script has put `cell` in the column."""
        if self is PLAIN:
            return not has_foreign_notation(cell)
        return self.decimal == "," or self.has_thousands or self.has_lists or "," not in cell


PLAIN = Notation()


def notation_of(cells: Sequence[Cell], known: Notation = PLAIN) -> Notation:
    """What the cells show. `known` is from their file or former column, and settles the rest."""
    try:
        text = "\n".join(cells)  # type: ignore[arg-type]
    except TypeError:
        text = "\n".join([cell for cell in cells if isinstance(cell, str)])
    marked = has_marks(text) and _line(f"(?=.*[{_MARKS}])(?:{_any_number()})").search(text)
    if not marked and not (known.has_thousands and known.decimal == ","):
        return PLAIN
    if _has_only_commas(text) and _certain(",").search(text) and not known.has_thousands:
        return Notation(",", is_of_file=known.is_of_file)
    certain = {mark: found[0] for mark in ".," if (found := _certain(mark).search(text))}
    doubtful = {mark: found[0] for mark in ".," if (found := _doubtful(mark).search(text))}
    if _line(f"(?!(?:{_any_number()})$)[0-9]+(?:, ?[0-9]+)+").search(text):
        return Notation(has_lists=True)  # "1,2,3" makes "1,2" a list too.
    if certain and known.decimal not in certain:
        known = PLAIN
    decimal = next(iter(certain), known.decimal)
    if not decimal and "," in doubtful:
        cell = doubtful[","]
        meanings = f"{cell.replace(',', '.')} or {cell.replace(',', '')}"
        return Notation(unclear=(cell, f"may mean {meanings}, and its column does not show which"))
    decimal = decimal or "."
    other = _OTHER[decimal]
    proof = _line(f"(?=.*[{other}])(?:{_certain(decimal).pattern})").search(text)
    has_thousands = bool(proof) or (known.has_thousands and (bool(certain) or len(doubtful) < 2))
    if other in certain or (other in doubtful and not has_thousands):
        examples = doubtful | certain
        if len(examples) == 2:
            return Notation(unclear=(examples[","], f'has a comma, but "{examples["."]}" a point'))
        return notation_of(cells)
    return Notation(decimal, has_thousands, known.is_of_file)


def file_notations(columns: list[list[str]], separator: str) -> list[Notation]:
    """For each column of a file, what settles "1,234" if its own cells do not.

    Spreadsheets put semicolons between decimal commas, and commas between decimal points.
    """
    texts = list(map("\n".join, columns))
    shown = {m for m in ".," if any(m in text and _certain(m).search(text) for text in texts)}
    if separator == ";" and "," in shown:
        return [Notation(",", is_of_file=True)] * len(texts)
    grouped = Notation(".", has_thousands=True) if (separator, shown) == (",", {"."}) else PLAIN
    return [grouped if "," in text and "." not in text else PLAIN for text in texts]


def lone_point(columns: list[list[str]]) -> str | None:
    """A cell such as "1.200" beside columns with decimal commas, which may be meant as 1200."""
    texts = list(map("\n".join, columns))
    if any("," in text and _certain(",").search(text) for text in texts):
        for text in texts:
            found = "." in text and "," not in text and _doubtful(".").search(text)
            if found and not _certain(".").search(text):
                return found[0]
    return None


def has_marks(text: str) -> bool:
    return any(map(text.__contains__, _MARKS))


def has_foreign_notation(cell: str) -> bool:
    """Whether this is a number, but not as Praat writes it."""
    return not cell[:1].isalpha() and has_marks(cell) and _either().fullmatch(cell) is not None


def _has_only_commas(text: str) -> bool:
    """The commonest case, found quickly: each line is like "-3", "300,5" or "NA"."""
    return bool(re.fullmatch(r"(?:(?:-?[0-9]++(?:,[0-9]++)?|[A-Za-z?]*+)\n)*+", text + "\n"))


def _number(decimal: str) -> str:
    spaced = f"{_GROUP}(?: [0-9]{{3}})+(?=[{decimal}])"  # "100 200" alone may be two numbers.
    grouped = f"{_GROUP}(?:[{_SPACERS}{_OTHER[decimal]}][0-9]{{3}})+"
    whole = f"{grouped}|{spaced}|[0-9]+|(?=[{decimal}][0-9])"
    return f"{_SIGN}(?:{whole})(?:[{decimal}][0-9]+)?(?:[eE][-+]?[0-9]+)?%?"


def _any_number() -> str:
    return f"{_number('.')}|{_number(',')}"


@cache
def _line(pattern: str) -> re.Pattern[str]:
    """A column is searched as one text with a line for each cell, so the loop stays in `re`."""
    return re.compile(f"^(?:{pattern})$", re.MULTILINE)


@cache
def _either() -> re.Pattern[str]:
    return _line(_any_number())


def _certain(decimal: str) -> re.Pattern[str]:
    """Numbers that show what the decimal mark is."""
    return _line(f"(?=.*[.,])(?!{_number(_OTHER[decimal])}$){_number(decimal)}")


def _doubtful(mark: str) -> re.Pattern[str]:
    return _line(f"{_SIGN}{_GROUP}[{mark}][0-9]{{3}}%?")
