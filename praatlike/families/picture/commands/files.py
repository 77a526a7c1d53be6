"""Saving the picture, and putting an image file in it."""

import io
import os
from typing import Literal

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.picture.picture import Picture
from praatlike.picture.render import FORMATS, render
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import InFile, OutFile, Positive, Text
from praatlike.runtime.session import Session

_DPI = 300


def check_picture_name(name: str) -> str:
    """The format that the extension of a file name asks for."""
    format = os.path.splitext(name)[1][1:].lower()
    if format not in FORMATS:
        raise ScriptError(
            f'Cannot tell the format of the picture "{name}" from its extension.',
            hint="End the name in .png, .pdf, .eps or .svg.",
        )
    return format


def save_whole_picture(session: Session, name: str) -> None:
    """Save all the viewports that were drawn in, in the format of the extension."""
    format, picture = check_picture_name(name), session.part(Picture)
    if picture.is_empty:
        raise ScriptError(f'Nothing has been drawn, so there is no picture to save as "{name}".')
    with session.files.replacing(name) as stream:
        stream.write(render(picture, format, _DPI, poll=session.cancellation.poll))


def _save_viewport(session: Session, name: str, format: str, dpi: float = _DPI) -> None:
    picture = session.part(Picture)
    with session.files.replacing(name) as stream:
        stream.write(render(picture, format, dpi, picture.outer, session.cancellation.poll))


@command("Save as 300-dpi PNG file...")
def save_as_png(session: Session, file: OutFile) -> None:
    """Save what lies in the selected outer viewport, at 300 pixels to the inch."""
    _save_viewport(session, file, "png")


@command("Save as 600-dpi PNG file...")
def save_as_fine_png(session: Session, file: OutFile) -> None:
    """Save what lies in the selected outer viewport, at 600 pixels to the inch."""
    _save_viewport(session, file, "png", 600)


@command("Save as PDF file...", old=["Write to PDF file..."])
def save_as_pdf(session: Session, file: OutFile) -> None:
    """Save what lies in the selected outer viewport, as a PDF page of that size."""
    _save_viewport(session, file, "pdf")


@command("Save as SVG file...")
def save_as_svg(session: Session, file: OutFile) -> None:
    """Save what lies in the selected outer viewport, as vector graphics for the web."""
    _save_viewport(session, file, "svg")


@command("Save as EPS file...", old=["Write to EPS file..."])
@command("Save as fontless EPS file (XIPA)...", old=["Write to fontless EPS file (XIPA)..."])
@command("Save as fontless EPS file (SILIPA)...", old=["Write to fontless EPS file (SILIPA)..."])
def save_as_eps(session: Session, file: OutFile) -> None:
    """Save what lies in the selected outer viewport as PostScript, always with its fonts."""
    _save_viewport(session, file, "eps")


@command("Save as praat picture file...", old=["Write to praat picture file..."])
def save_as_praat_picture(file: OutFile) -> None:
    """Not supported: only Praat itself writes this format."""
    raise ScriptError(
        "A praat picture file cannot be written here.", hint="Save as PNG, PDF, EPS or SVG."
    )


@command("Read from praat picture file...", changes=False)
def read_praat_picture(file: InFile) -> None:
    """Not supported: only Praat itself reads this format."""
    raise ScriptError(
        "A praat picture file cannot be read here.",
        hint='Save it as PNG from Praat, and use "Insert picture from file".',
    )


@command("PostScript settings...", changes=False)
def postscript_settings(
    session: Session,
    grey_resolution: Literal["finest", "photocopyable"] = "finest",
    paper_size: Literal["A4", "A3", "US Letter"] = "A4",
    orientation: Literal["portrait", "landscape"] = "portrait",
    magnification: Positive = 1.0,
    print_command: Text = "lpr %s",
    font_choice_strategy: Literal["automatic", "Linotype", "Monotype", "PS Monotype"] = "automatic",
) -> None:
    """Only warns: these settings are for a printer, and nothing is printed here."""
    session.warn("PostScript settings have no effect: they are for printing, not for saved files.")


@command("Insert picture from file...", changes=False)
def insert_picture(
    session: Session,
    file_name: InFile = "~/Desktop/paul.jpg",
    from_x: float = 0.0,
    to_x: float = 1.0,
    from_y: float = 0.0,
    to_y: float = 1.0,
) -> None:
    """Fill a rectangle with a PNG, JPEG, TIFF, GIF or BMP image.

    An empty range centres the image there and keeps its proportions; with both empty, it has 300
    pixels to the inch.
    """
    from PIL import Image, ImageOps

    data, picture = session.files.read_bytes(file_name), session.part(Picture)
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "TIFF", "GIF", "BMP"]) as image:
            pixels = np.asarray(ImageOps.exif_transpose(image).convert("RGBA"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ScriptError(
            f'"{file_name}" is not a whole PNG, JPEG, TIFF, GIF or BMP image of a usable size.'
        ) from None
    rows, columns = pixels.shape[:2]
    width, height = abs((to_x - from_x) * picture.x_scale), abs((to_y - from_y) * picture.y_scale)
    pixel = width / columns or height / rows or 1 / _DPI
    dx = 0 if width else pixel * columns / picture.x_scale / 2
    dy = 0 if height else pixel * rows / picture.y_scale / 2
    picture.image(pixels, from_x - dx, to_x + dx, to_y + dy, from_y - dy, is_smooth=True)
