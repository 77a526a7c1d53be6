"""The part of the page that is drawn in, its axes, and measures in it."""

from typing import Literal

from praatlike.picture.colours import colour_name
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH, Box
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Text
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number

PhoneticFont = Literal["XIPA", "SILIPA"]

_WORLD = " (world coordinates)"


@command("Erase all", changes=False)
def erase_all(session: Session) -> None:
    """Empty the picture. The viewport, the axes, the pen and the font stay as they are."""
    session.part(Picture).erase()


@command("Select outer viewport...", old=["Viewport..."], changes=False)
def select_outer_viewport(
    session: Session,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 6.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 6.0,
) -> None:
    """Choose where to draw, margins included, in inches from the top left corner of the page."""
    box = Box.between(
        (left_horizontal_range, left_vertical_range), (right_horizontal_range, right_vertical_range)
    )
    session.part(Picture).select_outer(box)


@command("Select inner viewport...", changes=False)
def select_inner_viewport(
    session: Session,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 6.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 6.0,
) -> None:
    """Choose where to draw, in inches. The margins for marks and titles come around it."""
    box = Box.between(
        (left_horizontal_range, left_vertical_range), (right_horizontal_range, right_vertical_range)
    )
    session.part(Picture).select_inner(box)


@command(
    "Axes...",
    labels={
        "left": "left Left and right",
        "right": "right Left and right",
        "bottom": "left Bottom and top",
        "top": "right Bottom and top",
    },
    changes=False,
)
def set_axes(
    session: Session, left: float = 0.0, right: float = 1.0, bottom: float = 0.0, top: float = 1.0
) -> None:
    """Give the edges of the inner viewport their world coordinates. Either axis may run back."""
    session.part(Picture).set_axes(left, right, bottom, top)


@command("Picture info", old=["Picture settings report"])
def picture_info(session: Session) -> Report:
    """Report the viewport, the font, the pen and the axes."""
    picture = session.part(Picture)
    pen = picture.pen

    def viewport(which: str, box: Box) -> list[str]:
        edges = box._asdict().items()
        return [f"{which} viewport {edge}: {format_number(at)} inches" for edge, at in edges]

    def numbers(names: list[str], values: tuple[float, ...]) -> list[str]:
        return [f"{name}: {format_number(x)}" for name, x in zip(names, values, strict=True)]

    sizes = pen.width, picture.arrow_size, picture.speckle_size
    lines = [
        *viewport("Outer", picture.outer),
        f"Font size: {format_number(picture.font_size)} points",
        *viewport("Inner", picture.inner),
        f"Font: {picture.font}",
        f"Line type: {pen.line_type}",
        *numbers(["Line width", "Arrow size", "Speckle size"], sizes),
        f"Colour: {colour_name(pen.colour)}",
        *numbers(["Red", "Green", "Blue"], pen.colour),
        *numbers([f"Axis {edge}" for edge in picture.axes._fields], picture.axes),
    ]
    return "".join(f"{line}\n" for line in lines)


@command("Horizontal mm to world coordinates...", old=["Horizontal mm to wc..."], unit=_WORLD)
def horizontal_mm_to_world(session: Session, distance: float = 10.0) -> float:
    """Convert millimetres to a distance along the horizontal axis."""
    return distance / MM_PER_INCH / session.part(Picture).x_scale


@command("Horizontal world coordinates to mm...", old=["Horizontal wc to mm..."], unit=" mm")
def horizontal_world_to_mm(session: Session, distance: float = 0.1) -> float:
    """Convert a distance along the horizontal axis to millimetres."""
    return distance * session.part(Picture).x_scale * MM_PER_INCH


@command("Vertical mm to world coordinates...", old=["Vertical mm to wc..."], unit=_WORLD)
def vertical_mm_to_world(session: Session, distance: float = 10.0) -> float:
    """Convert millimetres to a distance along the vertical axis."""
    return distance / MM_PER_INCH / session.part(Picture).y_scale


@command("Vertical world coordinates to mm...", old=["Vertical wc to mm..."], unit=" mm")
def vertical_world_to_mm(session: Session, distance: float = 1.0) -> float:
    """Convert a distance along the vertical axis to millimetres."""
    return distance * session.part(Picture).y_scale * MM_PER_INCH


@command("Text width (mm)...", unit=" mm")
def text_width_mm(session: Session, text: Text = "Hello world") -> float:
    """Measure a text in the current font and size, in millimetres."""
    picture = session.part(Picture)
    return text_width(text, picture.font, picture.font_size) * MM_PER_INCH


@command("Text width (world coordinates)...", old=["Text width (wc)..."], unit=_WORLD)
def text_width_world(session: Session, text: Text = "Hello world") -> float:
    """Measure a text in the current font and size, along the horizontal axis."""
    return horizontal_mm_to_world(session, text_width_mm(session, text))


@command("PostScript text width (mm)...", unit=" mm")
def postscript_text_width_mm(
    session: Session, phonetic_font: PhoneticFont = "XIPA", text: Text = "Hello world"
) -> float:
    """The same as `Text width (mm)`: all formats use the same fonts."""
    return text_width_mm(session, text)


@command(
    "PostScript text width (world coordinates)...",
    old=["PostScript text width (wc)..."],
    unit=_WORLD,
)
def postscript_text_width_world(
    session: Session, phonetic_font: PhoneticFont = "XIPA", text: Text = "Hello world"
) -> float:
    """The same as `Text width (world coordinates)`: all formats use the same fonts."""
    return text_width_world(session, text)
