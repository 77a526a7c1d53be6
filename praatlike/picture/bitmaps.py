"""Scaling an image to the pixels that it covers."""

from typing import Any

import numpy as np
from PIL import Image as Pillow

from praatlike.picture.records import Box, Image


def fitted(image: Image, box: Box, dpi: float) -> tuple[Any, float, float] | None:
    """The RGBA pixels of what shows within `box`, top row first, with its left and bottom edge."""
    pixels, is_smooth, x1, y1, x2, y2 = image
    pixels = pixels[:: 1 if y1 < y2 else -1, :: 1 if x1 < x2 else -1]
    whole = Box.between((x1, y1), (x2, y2))
    left, right = max(whole.left, box.left), min(whole.right, box.right)
    top, bottom = max(whole.top, box.top), min(whole.bottom, box.bottom)
    if not (left < right and top < bottom and pixels.size and np.isfinite(whole).all()):
        return None
    rows, columns = pixels.shape[:2]
    part = (
        (left - whole.left) / whole.width * columns,
        (top - whole.top) / whole.height * rows,
        (right - whole.left) / whole.width * columns,
        (bottom - whole.top) / whole.height * rows,
    )
    size = max(round((right - left) * dpi), 1), max(round((bottom - top) * dpi), 1)
    method = Pillow.Resampling.BILINEAR if is_smooth else Pillow.Resampling.NEAREST
    scaled = Pillow.fromarray(np.ascontiguousarray(pixels)).resize(size, method, part)
    return np.array(scaled.convert("RGBA")), left, bottom
