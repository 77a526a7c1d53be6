"""Pixels as a PNG file.

Pillow tries several filters on every row, and takes longer over a picture than it took to paint.
One filter, the difference from the row above, serves both drawings and smooth images.
"""

import struct
from typing import Any

import numpy as np
from isal import isal_zlib

from praatlike.picture.records import MM_PER_INCH

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_GREY, _TRUE_COLOUR = 0, 2
_FROM_ROW_ABOVE = 2
_BAND_PIXELS = 100_000  # so many stay in the processor's cache


def png_file(pixels: Any, dpi: float, is_grey: bool) -> bytes:
    """`pixels` are opaque RGBA bytes (rows, columns, 4)."""
    height, width, _ = pixels.shape
    channels, step = 1 if is_grey else 3, _BAND_PIXELS // width + 1
    compressor, parts = isal_zlib.compressobj(2), []
    for start in range(0, height, step):
        band = pixels[start : start + step]
        rows = np.zeros((len(band), 1 + width * channels), np.uint8)
        for channel in range(channels):
            rows[:, 1 + channel :: channels] = band[:, :, channel]
        rows[1:] -= rows[:-1]
        rows[1:, 0] = _FROM_ROW_ABOVE  # Each row starts with its filter; 0 is none.
        parts.append(compressor.compress(rows.data))
    parts.append(compressor.flush())
    per_metre = round(dpi * 1000 / MM_PER_INCH)
    kind = _GREY if is_grey else _TRUE_COLOUR
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, kind, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        *(b"IDAT" + part for part in parts if part),
        b"IEND",
    ]
    return _SIGNATURE + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    """A chunk's type and data, between their length and their checksum."""
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
