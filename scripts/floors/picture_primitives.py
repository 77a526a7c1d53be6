"""Only the import of the renderer, and an empty page of the same size as a PNG file."""

from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

pixels = RendererAgg(1800, 1800, 300).buffer_rgba()
Image.frombuffer("RGBA", (1800, 1800), pixels).convert("RGB").save("empty.png", compress_level=2)
