"""Where the glyphs of a text go, in fonts that come with matplotlib."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from matplotlib import ft2font
from matplotlib.path import Path

from praatlike.picture.markup import LINE_SPACING, Run, parse
from praatlike.picture.metrics import font_file
from praatlike.picture.records import Font, Horizontal, Vertical


class _Family(NamedTuple):
    """The regular, italic, bold and bold italic files, and the scale that matches Praat's font."""

    stem: str
    endings: tuple[str, str, str, str]
    scale: float


_OBLIQUE = ("", "-Oblique", "-Bold", "-BoldOblique")
_FAMILIES: dict[Font, _Family] = {
    "Times": _Family("STIXGeneral", ("", "Italic", "Bol", "BolIta"), 1.0),
    "Helvetica": _Family("DejaVuSans", _OBLIQUE, 0.89),
    "Courier": _Family("DejaVuSansMono", _OBLIQUE, 1.0),
    "Palatino": _Family("DejaVuSerif", ("", "-Italic", "-Bold", "-BoldItalic"), 0.87),
}
_FALLBACKS: tuple[Font, ...] = ("Times", "Palatino", "Helvetica")
_MISSING = "\N{REPLACEMENT CHARACTER}"
_LOADED_SIZE = 1024  # pixels: large, as FreeType rounds outlines to 1/64 pixel

# In font sizes: the gap beside the anchor of a text, and the height of its baseline above it.
_GAP = 0.1
_BASELINES = {"bottom": 0.4, "half": -0.3, "top": -1.0}


class Glyph(NamedTuple):
    """A character in a font file. `size` and `advance` are in font sizes of the text."""

    character: str
    file: str
    size: float
    advance: float


Placed = tuple[Glyph, float, float]  # with its origin to the right of and above the anchor


def typeset(text: str, font: Font, horizontal: Horizontal, vertical: Vertical) -> Iterator[Placed]:
    """The glyphs of a text, with their positions in font sizes."""
    lines = parse(text, font)
    lift = {"bottom": 1.0, "half": 0.5, "top": 0.0}[vertical] * (len(lines) - 1) * LINE_SPACING
    baseline = _BASELINES[vertical] + lift
    for line in lines:
        glyphs = [(glyph, run.rise) for run in line for glyph in _glyphs(run, font)]
        width = sum([glyph.advance for glyph, _ in glyphs])
        x = (
            -width / 2
            if horizontal == "centre"
            else _GAP
            if horizontal == "left"
            else -width - _GAP
        )
        for glyph, rise in glyphs:
            yield glyph, x, baseline + rise
            x += glyph.advance
        baseline -= LINE_SPACING


@lru_cache(maxsize=4096)
def outline(file: str, character: str) -> Path:
    """The shape of a character at size 1, with its origin at (0, 0)."""
    _load(file, character)
    vertices, codes = _face(file).get_path()
    return Path(vertices / _LOADED_SIZE, codes)


def _glyphs(run: Run, font: Font) -> list[Glyph]:
    # A font has a better place for an accent in a ready-made letter than on its own.
    text = run.text if run.text.isascii() else unicodedata.normalize("NFC", run.text)
    _, is_italic, is_bold, scale, _ = run
    return [_glyph(character, font, is_italic + 2 * is_bold, scale) for character in text]


@lru_cache(maxsize=4096)
def _glyph(character: str, font: Font, variant: int, scale: float) -> Glyph:
    for wanted in (variant, 0):
        for family in (_FAMILIES[name] for name in (font, *_FALLBACKS)):
            file = font_file("ttf", f"{family.stem}{family.endings[wanted]}.ttf")
            if _face(file).get_char_index(ord(character)):
                size = scale * family.scale
                return Glyph(character, file, size, size * _load(file, character))
    return _glyph(_MISSING, font, variant, scale)


def _load(file: str, character: str) -> float:
    """Make a character the current one of its face, and give its advance at size 1."""
    glyph = _face(file).load_char(ord(character), ft2font.LoadFlags.NO_HINTING)
    return glyph.linearHoriAdvance / 65536 / _LOADED_SIZE


@cache
def _face(file: str) -> ft2font.FT2Font:
    face = ft2font.FT2Font(file)
    face.set_size(_LOADED_SIZE, 72)
    return face
