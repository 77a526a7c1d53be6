"""Where the glyphs of many texts go, all worked out at once."""

import unicodedata
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.picture.fonts import Glyph, find_glyph
from praatlike.picture.markup import LINE_SPACING, is_plain, parse
from praatlike.picture.records import TextStyle

# In font sizes. Horizontally: the part of a line that lies left of its anchor, and a further shift.
_HORIZONTAL = {"left": (0.0, 0.1), "centre": (0.5, 0.0), "right": (1.0, -0.1)}
# Vertically: the part of the further lines that goes above the anchor, and the first baseline.
_VERTICAL = {"bottom": (1.0, 0.4), "half": (0.5, -0.3), "top": (0.0, -1.0)}
_CODE_POINTS = 0x110000

Face = tuple[bool, bool, float]  # italic, bold, scale


class Setting(NamedTuple):
    """For each character of some texts: its text, its glyph, and where that starts.

    `offsets` (characters, 2) are in font sizes, to the right of and above the anchor of the text.
    """

    glyphs: list[Glyph]
    text_numbers: IntArray
    glyph_numbers: IntArray
    offsets: FloatArray


def typeset(texts: list[str], style: TextStyle) -> Setting:
    numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
    distinct = _typeset_distinct(list(numbers), style)
    if len(numbers) == len(texts):
        return distinct
    codes = np.fromiter(map(numbers.__getitem__, texts), np.intp, len(texts))
    lengths = np.bincount(distinct.text_numbers, minlength=len(numbers))
    repeated = lengths[codes]
    sources = (lengths.cumsum()[codes] - repeated.cumsum()).repeat(repeated)
    sources += np.arange(len(sources))
    owners = np.arange(len(texts)).repeat(repeated)
    return Setting(
        distinct.glyphs, owners, distinct.glyph_numbers[sources], distinct.offsets[sources]
    )


def _typeset_distinct(texts: list[str], style: TextStyle) -> Setting:
    runs, faces, table = _runs(texts, style)
    if not (characters := "".join(runs)).isascii():
        # A font places an accent better in a ready-made letter than on its own.
        runs = [unicodedata.normalize("NFC", run) for run in runs]
        characters = "".join(runs)
    lengths = np.fromiter(map(len, runs), np.intp, len(runs))
    owners, lines, face_numbers = (column.astype(np.intp).repeat(lengths) for column in table.T[:3])
    keys = np.frombuffer(characters.encode("utf-32-le", "surrogatepass"), "<u4")
    keys = keys + face_numbers * _CODE_POINTS
    used = np.unique(keys)
    glyphs = [
        find_glyph(chr(key % _CODE_POINTS), style.font, *faces[key // _CODE_POINTS])
        for key in used.tolist()
    ]
    glyph_numbers = used.searchsorted(keys)
    advances = np.array([glyph.advance for glyph in glyphs])[glyph_numbers]
    widths, (part, shift) = np.bincount(lines, advances), _HORIZONTAL[style.horizontal]
    x = advances.cumsum() - advances - (widths.cumsum() - (1 - part) * widths - shift)[lines]
    return Setting(glyphs, owners, glyph_numbers, np.column_stack((x, table[:, 3].repeat(lengths))))


def _runs(texts: list[str], style: TextStyle) -> tuple[list[str], list[Face], FloatArray]:
    """The text of each run, the faces, and for each run its text, line, face and baseline."""
    part, first = _VERTICAL[style.vertical]
    faces: dict[Face, int] = {(False, False, 1.0): 0}
    if is_plain("".join(texts)):
        return (
            texts,
            list(faces),
            np.arange(len(texts))[:, np.newaxis] * (1, 1, 0, 0) + (0, 0, 0, first),
        )
    runs, table, count = [], [], 0
    for owner, text in enumerate(texts):
        lines = parse(text, style.font)
        for number, line in enumerate(lines):
            baseline = first + (part * (len(lines) - 1) - number) * LINE_SPACING
            for run in line:
                face = faces.setdefault((run.is_italic, run.is_bold, run.scale), len(faces))
                runs.append(run.text)
                table.append((owner, count + number, face, baseline + run.rise))
        count += len(lines)
    return runs, list(faces), np.array(table).reshape(-1, 4)
