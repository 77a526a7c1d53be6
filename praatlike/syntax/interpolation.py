"""Finding the 'variables' whose values are put into a line before it is parsed."""

import re
from collections.abc import Callable
from typing import NamedTuple

from praatlike.text.numbers import format_fixed, format_number, format_percent

# While a line is parsed and compiled, a lone surrogate stands for each value that comes later.
PLACEHOLDER = re.compile("([\ud800-\udbff])")
MAX_PLACEHOLDERS = 0x400

_QUOTED_NAME = re.compile(r"'([\w.]+\$?(?:\[[^']*\])?)(?::([^']*))?'")
_DECIMALS = re.compile(r"\s*([0-9]{0,3})")


class Interpolation(NamedTuple):
    """One `'name'`, `'name:2'` or `'name:2%'`."""

    name: str
    decimals: int | None = None
    percent: bool = False
    written: str = ""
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
    """A line cut into fixed text and interpolations, and the quoted names that were no variable."""

    pieces: tuple[str | Interpolation, ...]
    absent: tuple[str, ...] = ()


class MarkedLine:
    """A line for tools: `text` has a placeholder for each quoted name that may be a variable."""

    def __init__(self, line: str, may_exist: Callable[[str], bool] = lambda _: True) -> None:
        self.interpolations: dict[str, Interpolation] = {}
        self.text = ""
        for piece in scan(line, may_exist).pieces:
            if isinstance(piece, Interpolation):
                self.interpolations[mark := placeholder(len(self.interpolations))] = piece
            self.text += piece if isinstance(piece, str) else mark

    def has_string_in(self, part: str) -> bool:
        return any(self.interpolations[mark].is_string for mark in PLACEHOLDER.findall(part))

    @property
    def example(self) -> str:
        """The line as it would be if every variable held 1."""
        return PLACEHOLDER.sub("1", self.text)

    def written(self, part: str) -> str:
        """A part of `text` as it stands in the file."""
        known = self.interpolations
        return PLACEHOLDER.sub(lambda m: known[m[0]].written if m[0] in known else m[0], part)

    def written_offset(self, offset: int) -> int:
        return len(self.written(self.text[:offset])) if self.interpolations else offset


def may_interpolate(line: str) -> bool:
    return "'" in line and _QUOTED_NAME.search(line) is not None


def placeholder(index: int) -> str:
    return chr(0xD800 + index % MAX_PLACEHOLDERS)


def position_of(mark: str) -> int:
    return ord(mark) - 0xD800


def scan(line: str, exists: Callable[[str], bool]) -> Template:
    pieces: list[str | Interpolation] = []
    absent = []
    done = position = 0
    while match := _QUOTED_NAME.search(line, position):
        if exists(match[1]):
            pieces += [line[done : match.start()], _interpolation(match)]
            done = position = match.end()
        else:
            absent.append(match[1])
            position = match.end() - 1  # The closing quote may open the next pair.
    return Template((*pieces, line[done:]), tuple(absent))


def _interpolation(match: re.Match[str]) -> Interpolation:
    name, precision = match.groups()
    digits = precision is not None and _DECIMALS.match(precision)
    decimals = int(digits[1] or 0) if digits else None
    return Interpolation(name, decimals, "%" in (precision or ""), match[0])
