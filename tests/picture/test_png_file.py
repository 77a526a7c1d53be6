import io

import numpy as np
import pytest
from PIL import Image

from praatlike.picture.png_file import png_file


@pytest.mark.parametrize("is_grey", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (7, 3), (500, 450), (2, 100_001)])
def test_pillow_reads_the_pixels_and_the_resolution_back(shape, is_grey):
    pixels = np.random.default_rng(1).integers(0, 256, (*shape, 4), np.uint8)

    data = png_file(pixels, 300, is_grey)

    Image.open(io.BytesIO(data)).verify()
    image = Image.open(io.BytesIO(data))
    assert np.array_equal(image, pixels[..., 0] if is_grey else pixels[..., :3])
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.02)
