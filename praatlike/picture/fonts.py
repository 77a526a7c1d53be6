"""Glyphs from the fonts that come with matplotlib, so that they are the same everywhere."""

from functools import cache, lru_cache
from typing import NamedTuple

from matplotlib import ft2font
from matplotlib.path import Path

from praatlike.picture.metrics import font_file
from praatlike.picture.records import Font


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


class Glyph(NamedTuple):
    """A character in a font file. `size` and `advance` are in font sizes of the text."""

    character: str
    file: str
    size: float
    advance: float


@lru_cache(maxsize=4096)
def outline(file: str, character: str) -> Path:
    """The shape of a character at size 1, with its origin at (0, 0)."""
    _load(file, character)
    vertices, codes = _face(file).get_path()
    return Path(vertices / _LOADED_SIZE, codes)


@lru_cache(maxsize=4096)
def find_glyph(character: str, font: Font, is_italic: bool, is_bold: bool, scale: float) -> Glyph:
    """From another font or style if this one lacks the character."""
    for wanted in (is_italic + 2 * is_bold, 0):
        for family in (_FAMILIES[name] for name in (font, *_FALLBACKS)):
            file = font_file("ttf", f"{family.stem}{family.endings[wanted]}.ttf")
            if _face(file).get_char_index(ord(character)):
                size = scale * family.scale
                return Glyph(character, file, size, size * _load(file, character))
    return find_glyph(_MISSING, font, is_italic, is_bold, scale)


def _load(file: str, character: str) -> float:
    """Make a character the current one of its face, and give its advance at size 1."""
    glyph = _face(file).load_char(ord(character), ft2font.LoadFlags.NO_HINTING)
    return glyph.linearHoriAdvance / 65536 / _LOADED_SIZE


@cache
def _face(file: str) -> ft2font.FT2Font:
    face = ft2font.FT2Font(file)
    face.set_size(_LOADED_SIZE, 72)
    return face
