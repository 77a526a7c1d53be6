"""Finding the 'variables' that are pasted into a line before it is read."""

import re
from collections.abc import Callable
from typing import NamedTuple

from praatlike.text.numbers import format_fixed, format_number, format_percent

# While a line is compiled, a lone surrogate stands for each value that it will be given later.
MARKS = re.compile("([\ud800-\udbff])")
MAX_MARKS = 0x400

_QUOTED_NAME = r"""([\w.]+\$?(?:\[[^']*\])?)(?::([^']*))?"""
_CONTENT = re.compile(_QUOTED_NAME)
_CANDIDATE = re.compile(f"'{_QUOTED_NAME}'")
_DECIMALS = re.compile(r"\s*([0-9]{0,3})")


class Paste(NamedTuple):
    """One `'name'`, `'name:2'` or `'name:2%'`."""

    name: str
    decimals: int | None = None
    percent: bool = False
    literal: tuple[dict[int, str], int] | None = None  # where the text is, if in no variable

    @property
    def is_string(self) -> bool:
        return self.name.partition("[")[0].endswith("$")

    def text(self, value: float | str) -> str:
        if isinstance(value, str):
            return value
        if self.decimals is None:
            return format_number(value)
        return (format_percent if self.percent else format_fixed)(value, self.decimals)


class Template(NamedTuple):
    """A line cut into fixed text and pastes, and the quoted names that were no variable."""

    pieces: tuple[str | Paste, ...]
    absent: tuple[str, ...] = ()


def may_interpolate(line: str) -> bool:
    return "'" in line and _CANDIDATE.search(line) is not None


def mark(index: int) -> str:
    return chr(0xD800 + index)


def position_of(hole: str) -> int:
    return ord(hole) - 0xD800


def scan(line: str, exists: Callable[[str], bool]) -> Template:
    pieces: list[str | Paste] = []
    absent = []
    done = 0
    opening = line.find("'")
    while opening >= 0 and (closing := line.find("'", opening + 1)) >= 0:
        content = _CONTENT.fullmatch(line, opening + 1, closing)
        if content and exists(content[1]):
            pieces += [line[done:opening], _paste(*content.groups())]
            done = closing + 1
            opening = line.find("'", done)
        else:
            if content:
                absent.append(content[1])
            opening = closing  # The closing quote may open the next pair.
    return Template((*pieces, line[done:]), tuple(absent))


def _paste(name: str, precision: str | None) -> Paste:
    digits = None if precision is None else _DECIMALS.match(precision)
    if precision is None or digits is None:
        return Paste(name)
    return Paste(name, int(digits[1] or 0), "%" in precision)
