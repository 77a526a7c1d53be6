"""The picture at a terminal: a sketch in Braille dots, and a link to the picture itself."""

import io
import shutil
from pathlib import Path

import numpy as np
import platformdirs
from PIL import Image

from praatlike.picture.picture import Picture
from praatlike.picture.render import render
from praatlike.runtime.session import Session
from praatlike.runtime.system.files import reporting

_DPI = 150
_BLANK_BRAILLE = 0x2800
_DOT_BITS = (0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80)
_LIGHTEST_INK = 235  # of 255, averaged over the area of a dot
_OTHER_LINES = 5  # the link, the prompt and the toolbar


def preview(session: Session) -> str:
    picture = session.part(Picture)
    if picture.is_empty:
        return "Nothing has been drawn."
    png, screen = (
        render(picture, "png", _DPI, poll=session.cancellation.poll),
        shutil.get_terminal_size(),
    )
    path = Path(platformdirs.user_cache_dir("praatlike", appauthor=False), "picture.png")
    with reporting("write", str(path)):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with session.files.replacing(str(path)) as stream:
        stream.write(png)
    return f"{_sketch(png, screen.columns, screen.lines - _OTHER_LINES)}\nIn full: {path.as_uri()}"


def _sketch(png: bytes, n_columns: int, n_lines: int) -> str:
    """A character holds 4 rows of 2 dots, which on most terminals lie on a square grid."""
    image = Image.open(io.BytesIO(png)).convert("L")
    image.thumbnail((2 * max(n_columns, 1), 4 * max(n_lines, 1)), Image.Resampling.BOX)
    ink = np.asarray(image) <= _LIGHTEST_INK
    ink = np.pad(ink, ((0, -image.height % 4), (0, -image.width % 2)))
    codes = np.einsum("iajb,ab->ij", ink.reshape(len(ink) // 4, 4, -1, 2).astype(int), _DOT_BITS)
    lines = ("".join(chr(_BLANK_BRAILLE + code) if code else " " for code in row) for row in codes)
    return "\n".join(map(str.rstrip, lines)).strip("\n")
