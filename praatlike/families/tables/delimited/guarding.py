"""Keeping text from being taken for a formula, by an apostrophe in front of it."""

import re

from praatlike.families.tables.notation import has_foreign_notation
from praatlike.text.cell_text import is_text

GUARDED_SEPARATORS = (",", ";")

# After + - or @, a plain label such as "@:" or "-ing" has no operator, call or cell reference.
_FORMULA = re.compile(
    r"\s*+(?:=.|[-+@](?=.*\w)(?=.*[-+*/^&=<>(|!]|\$?[A-Za-z]{1,3}\$?[0-9]))", re.DOTALL
)
_SUSPECT_START = re.compile(r"\n[-+=@'](?!(?<=-)(?:[0-9.]++|-undefined--)\n)")


def may_need_guards(lines: str) -> bool:
    """A quick look at many cells, each between two line ends and not starting with a blank."""
    return _SUSPECT_START.search(lines) is not None


def guarded(cell: str, separator: str) -> str:
    return f"'{cell}" if _needs_guard(cell, separator) else cell


def unguarded(cells: list[str], separator: str) -> list[str]:
    if "'" not in "".join(cells):
        return cells
    return [
        cell[1:] if cell[:1] == "'" and _needs_guard(cell, separator) else cell for cell in cells
    ]


def _needs_guard(cell: str, separator: str) -> bool:
    """A cell that looks guarded already is guarded again, so that reading undoes exactly one."""
    bare = cell.lstrip("'")
    if _FORMULA.match(bare):
        return is_text(bare)
    # Files of format version 1 also have an apostrophe in front of a text such as "1,2".
    return bare != cell and separator == "," and has_foreign_notation(bare)
