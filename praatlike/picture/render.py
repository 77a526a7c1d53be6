"""A picture as the bytes of a PNG, PDF, EPS or SVG file. Only rendering imports matplotlib."""

from __future__ import annotations

import contextlib
import io
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.picture.picture import Picture
from praatlike.picture.records import POINTS_PER_INCH, Box, Image

if TYPE_CHECKING:
    from matplotlib.backend_bases import RendererBase

FORMATS = ("png", "pdf", "eps", "svg")
MAX_PIXELS = 250_000_000
MAX_INCHES = 100.0

# Without dates, the same picture gives the same file.
_METADATA: dict[str, Any] = {"svg": {"Date": None}, "eps": {}}
# The loaded fonts are shared, and FreeType keeps a current glyph in each.
_FONTS_IN_USE = threading.RLock()


def render(
    picture: Picture,
    format: str = "png",
    dpi: float = 300,
    box: Box | None = None,
    poll: Callable[[], object] = lambda: None,
) -> bytes:
    """The part of the page within `box`; by default, all the viewports that were drawn in."""
    if format not in FORMATS:
        raise ScriptError(f'A picture cannot be saved as "{format}".', "Use PNG, PDF, EPS or SVG.")
    page = box or picture.extent or picture.outer
    _check_size(page, dpi if format == "png" else 0)

    def paint(renderer: RendererBase) -> None:
        from praatlike.picture.painter import Painter

        resolution = dpi if format == "png" else POINTS_PER_INCH
        Painter(renderer, page, resolution, dpi, format != "png", poll).paint(picture.records)

    stream = io.BytesIO()
    with _FONTS_IN_USE, _default_settings(), np.errstate(all="ignore"):
        if format == "pdf":
            from praatlike.picture.pdf_painter import PdfPainter

            return PdfPainter(page, dpi, poll).document(picture.records)
        if format == "png":
            _write_png(stream, paint, page, dpi, _is_grey(picture))
        else:
            _write_vectors(stream, paint, page, dpi, format)
    return stream.getvalue()


def _default_settings() -> contextlib.AbstractContextManager[None]:
    """Suspend the settings of a matplotlibrc or a host, which matplotlib's renderers would obey."""
    from matplotlib import rc_context, rcParams, rcParamsDefault

    keys = (key for key in rcParamsDefault if not key.startswith(("backend", "interactive")))
    defaults = {key: rcParamsDefault[key] for key in keys if rcParams[key] != rcParamsDefault[key]}
    return rc_context(defaults) if defaults else contextlib.nullcontext()


def _check_size(page: Box, dpi: float) -> None:
    size = f"A picture of {page.width:.6g} by {page.height:.6g} inches"
    hint = "Viewports are measured in inches. Select a smaller one."
    if max(page.width, page.height) > MAX_INCHES:
        raise ScriptError(f"{size} is past the limit of {MAX_INCHES:.0f} inches a side.", hint)
    if page.width * page.height * dpi**2 > MAX_PIXELS:
        raise ScriptError(
            f"{size} at {dpi:g} dpi is past the limit of {MAX_PIXELS:,} pixels.", hint
        )


def _is_grey(picture: Picture) -> bool:
    """Then one byte for each pixel will do, which compresses three times as fast."""
    return all(
        record.pixels.ndim == 2 if isinstance(record, Image) else len(set(record.pen.colour)) == 1
        for record in picture.records
    )


def _write_png(
    stream: io.BytesIO, paint: Callable[[RendererBase], None], page: Box, dpi: float, is_grey: bool
) -> None:
    # A bare renderer: importing and building a Figure would take longer than most pictures do.
    from matplotlib.backends.backend_agg import RendererAgg
    from PIL.Image import frombuffer

    size = max(round(page.width * dpi), 1), max(round(page.height * dpi), 1)
    renderer: Any = RendererAgg(*size, dpi)  # type: ignore[no-untyped-call]
    np.asarray(renderer.buffer_rgba()).fill(255)
    paint(renderer)
    pixels = frombuffer("RGBA", size, renderer.buffer_rgba(), "raw", "RGBA", 0, 1)
    (pixels.getchannel(0) if is_grey else pixels.convert("RGB")).save(
        stream, "png", dpi=(dpi, dpi), compress_level=2
    )


def _write_vectors(
    stream: io.BytesIO, paint: Callable[[RendererBase], None], page: Box, dpi: float, format: str
) -> None:
    from matplotlib.artist import Artist
    from matplotlib.backend_bases import get_registered_canvas_class
    from matplotlib.figure import Figure

    class Drawing(Artist):
        def draw(self, renderer: RendererBase) -> None:
            paint(renderer)

    figure = Figure((page.width, page.height), dpi, facecolor="white", frameon=True)
    figure.add_artist(Drawing())
    # Straight to the backend: `savefig` would add nothing but time.
    canvas = get_registered_canvas_class(format)(figure)
    getattr(canvas, f"print_{format}")(stream, metadata=_METADATA[format])
