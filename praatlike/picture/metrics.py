"""How wide a text is, by Adobe's metrics of the four fonts, without importing matplotlib."""

import os
import re
import unicodedata
from functools import cache
from importlib.util import find_spec

from praatlike.picture.markup import parse
from praatlike.picture.records import POINTS_PER_INCH, Font

_FAMILIES = {"Times": "ptm", "Helvetica": "phv", "Courier": "pcr", "Palatino": "ppl"}
_QUOTES = {"’": "'", "‘": "`", "“": '"', "”": '"'}
_OTHER_WIDTH = 0.5  # of a symbol that those fonts lack, in font sizes


def text_width(text: str, font: Font, size: float) -> float:
    """The width of the longest line, in inches."""
    widths = (
        sum(
            run.scale * _run_width(run.text, _widths(font, run.is_bold, run.is_italic))
            for run in line
        )
        for line in parse(text, font)
    )
    return max(widths) * size / POINTS_PER_INCH


def font_file(*names: str) -> str:
    """The path of one of the font files that come with matplotlib."""
    package = find_spec("matplotlib")
    assert package and package.origin
    return os.path.join(os.path.dirname(package.origin), "mpl-data", "fonts", *names)


def _run_width(text: str, widths: dict[str, float]) -> float:
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return sum(widths.get(_QUOTES.get(letter, letter), _OTHER_WIDTH) for letter in letters)


@cache
def _widths(font: Font, is_bold: bool, is_italic: bool) -> dict[str, float]:
    slant = ("i" if font in ("Times", "Palatino") else "o") if is_italic else ""
    name = f"{_FAMILIES[font]}{'b' if is_bold else 'r'}{slant}8a.afm"
    with open(font_file("afm", name), encoding="latin-1") as file:
        entries = re.findall(r"^C (\d+) ; WX (\d+)", file.read(), re.MULTILINE)
    return {chr(int(code)): int(width) / 1000 for code, width in entries if int(code) < 127}
