"""Writing text in the picture."""

import math

from praatlike.errors import ScriptError
from praatlike.families.shared.picture_fields import HorizontalField, horizontal
from praatlike.picture.markup import LINE_SPACING
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture
from praatlike.picture.records import (
    MM_PER_INCH,
    POINTS_PER_INCH,
    Box,
    Font,
    Horizontal,
    Labels,
    TextStyle,
    Vertical,
)
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, Text
from praatlike.runtime.session import Session


@command("Text...", changes=False)
def write_text(
    session: Session,
    horizontal_position: float = 0.0,
    horizontal_alignment: HorizontalField = "left",
    vertical_position: float = 0.0,
    vertical_alignment: Vertical = "half",
    text: Text = "",
) -> None:
    """Write a text at a point. %, #, ^ and _ make the next character italic, bold, high or low."""
    alignment = horizontal(horizontal_alignment), vertical_alignment
    session.part(Picture).text(horizontal_position, vertical_position, text, *alignment)


@command("Text special...", changes=False)
def write_special_text(
    session: Session,
    horizontal_position: float = 0.0,
    horizontal_alignment: HorizontalField = "left",
    vertical_position: float = 0.0,
    vertical_alignment: Vertical = "half",
    font: Font = "Times",
    font_size: Positive = 10.0,
    rotation: str = "0",
    text: Text = "",
) -> None:
    """Write a text in its own font and size, turned by some degrees or along a direction dx;dy."""
    picture = session.part(Picture)
    picture.text(
        horizontal_position,
        vertical_position,
        text,
        horizontal(horizontal_alignment),
        vertical_alignment,
        size=font_size,
        rotation=_degrees(picture, rotation),
        font=font,
    )


def _degrees(picture: Picture, rotation: str) -> float:
    try:
        numbers = [float(part) for part in (rotation.strip() or "0").split(";")]
    except ValueError:
        numbers = []
    if len(numbers) not in (1, 2) or not all(map(math.isfinite, numbers)):
        raise ScriptError(
            f'The rotation should be in degrees, or a direction such as "1;2", not "{rotation}".'
        )
    if len(numbers) == 1:
        return numbers[0]
    return math.degrees(math.atan2(numbers[1] * picture.y_scale, numbers[0] * picture.x_scale))


@command("Viewport text...", changes=False)
def write_viewport_text(
    session: Session,
    horizontal_alignment: Horizontal = "centre",
    vertical_alignment: Vertical = "half",
    rotation: float = 0.0,
    text: Text = "",
) -> None:
    """Write a text in a corner, at a side or in the middle of the outer viewport."""
    picture = session.part(Picture)
    alignment = horizontal_alignment, vertical_alignment
    style = TextStyle(picture.font, picture.font_size, *alignment, rotation)
    _write_in(picture, picture.outer, style, text)


@command(
    "Rectangle text (maximal fit)...",
    labels={
        "horizontal_heights": "Minimal horizontal margin (in text heights)",
        "horizontal_mm": "Minimal horizontal margin (mm)",
        "vertical_heights": "Minimal vertical margin (in text heights)",
        "vertical_mm": "Minimal vertical margin (mm)",
    },
    changes=False,
)
def write_fitted_text(
    session: Session,
    from_x: float = 0.0,
    to_x: float = 1.0,
    horizontal_alignment: HorizontalField = "left",
    horizontal_heights: float = 0.1,
    horizontal_mm: float = 0.5,
    from_y: float = 0.0,
    to_y: float = 1.0,
    vertical_alignment: Vertical = "half",
    vertical_heights: float = 0.18,
    vertical_mm: float = 0.25,
    text: Text = "",
) -> None:
    """Write a text as large as a rectangle allows, within margins in text heights and in mm."""
    picture = session.part(Picture)
    box = _box(picture, from_x, to_x, from_y, to_y)
    width, height = text_width(text, picture.font, POINTS_PER_INCH), text.count("\n") + 1
    across = max(horizontal_heights, 0), max(horizontal_mm, 0) / MM_PER_INCH
    down = max(vertical_heights, 0), max(vertical_mm, 0) / MM_PER_INCH
    size = min(
        min(room / (needed + 2 * heights), (room - 2 * inches) / needed)
        for room, needed, (heights, inches) in (
            (box.width, width or 1, across),
            (box.height, 1 + (height - 1) * LINE_SPACING, down),
        )
    )
    if not size > 0:
        raise ScriptError("The rectangle has no room for text within its margins.")
    margins = (-max(heights * size, inches) for heights, inches in (across, down))
    alignment = horizontal(horizontal_alignment), vertical_alignment
    style = TextStyle(picture.font, size * POINTS_PER_INCH, *alignment, 0.0)
    _write_in(picture, box.grown(*margins), style, text)


@command("Rectangle text (wrap & truncate)...", changes=False)
def write_wrapped_text(
    session: Session,
    from_x: float = 0.0,
    to_x: float = 1.0,
    horizontal_alignment: HorizontalField = "left",
    from_y: float = 0.0,
    to_y: float = 1.0,
    vertical_alignment: Vertical = "half",
    text: Text = "",
) -> None:
    """Write a text in a rectangle, breaking lines at blanks and dropping those that do not fit."""
    picture = session.part(Picture)
    box, font, size = _box(picture, from_x, to_x, from_y, to_y), picture.font, picture.font_size
    room = max(box.height * POINTS_PER_INCH / (size * LINE_SPACING), 1)
    lines: list[str] = []
    for paragraph in text.split("\n"):
        for count, word in enumerate(paragraph.split(" ")):
            session.cancellation.poll()
            if count and text_width(f"{lines[-1]} {word}", font, size) <= box.width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    style = TextStyle(font, size, horizontal(horizontal_alignment), vertical_alignment, 0.0)
    _write_in(picture, box, style, "\n".join(lines[: int(min(len(lines), room))]))


def _box(picture: Picture, x1: float, x2: float, y1: float, y2: float) -> Box:
    return Box.between(picture.place(x1, y1), picture.place(x2, y2))


def _write_in(picture: Picture, box: Box, style: TextStyle, text: str) -> None:
    """Write at the point of the box that the alignment names."""
    x = getattr(box, style.horizontal, (box.left + box.right) / 2)
    y = getattr(box, style.vertical, (box.top + box.bottom) / 2)
    picture.records.append(Labels(picture.pen, style, text, x, y))
