r"""Praat's text styles: %italic, #bold, ^superscript, _subscript, \s{small} and trigraphs.

One sign styles the next character. A doubled sign styles all up to the next single one.
"""

import re
from typing import NamedTuple

from praatlike.picture.records import Font
from praatlike.text.trigraphs import SYMBOLS

LINE_SPACING = 1.2  # in font sizes, as are the scale and the rise of a run

_SMALL = 0.8
_SUPERSCRIPT_RISE, _SUBSCRIPT_RISE = 0.34, -0.25
_SIGNS = "%#^_"
_SPECIAL = re.compile(r"""[%#^_\\"'`\x00-\x1f]""")
_TOKEN = re.compile(r"\\s\{|\\[^\n]{2}|%%|##|\^\^|__|.", re.DOTALL)


class TextRun(NamedTuple):
    """Characters in one style."""

    text: str
    is_italic: bool = False
    is_bold: bool = False
    scale: float = 1.0
    rise: float = 0.0


def parse(text: str, font: Font) -> list[list[TextRun]]:
    """The runs of each line."""
    if is_plain(text):
        return [[TextRun(text)]]
    lines: list[list[TextRun]] = [[]]
    lasting: set[str] = set()
    passing: set[str] = set()
    is_in_quotes = False
    position = 0
    while match := _TOKEN.match(text, position):
        token, position = match[0], match.end()
        if token[0] in lasting and token[0] != "s":
            lasting.remove(token[0])
            position = match.start() + 1
        elif token == "}" and "s" in lasting:
            lasting.remove("s")
        elif token == "\\s{":
            lasting.add("s")
        elif token[0] in _SIGNS:
            (lasting if len(token) == 2 else passing).add(token[0])
        elif token == "\n":
            lines.append([])
        else:
            if token == '"':
                is_in_quotes = not is_in_quotes
            _extend(lines[-1], _styled(_symbol(token, font, is_in_quotes), lasting | passing))
            passing.clear()
    return lines


def is_plain(text: str) -> bool:
    """Whether it is one line, in which each character stands for itself."""
    return not _SPECIAL.search(text)


def _symbol(token: str, font: Font, is_in_quotes: bool) -> str:
    if len(token) == 3:
        return SYMBOLS.get(token[1:], token)
    if token < " ":
        return " "
    if font == "Courier":
        return token
    return {'"': "“" if is_in_quotes else "”", "'": "’", "`": "‘"}.get(token, token)


def _styled(text: str, styles: set[str]) -> TextRun:
    scale = _SMALL if styles & {"^", "_", "s"} else 1.0
    rise = _SUPERSCRIPT_RISE if "^" in styles else _SUBSCRIPT_RISE if "_" in styles else 0.0
    return TextRun(text, "%" in styles, "#" in styles, scale, rise)


def _extend(line: list[TextRun], run: TextRun) -> None:
    if line and line[-1][1:] == run[1:]:
        run = run._replace(text=line.pop().text + run.text)
    line.append(run)
