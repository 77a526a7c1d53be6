"""Drawing lines and shapes in world coordinates."""

import math

from praatlike.families.shared.picture_fields import ColourField
from praatlike.lazy import np
from praatlike.picture.picture import Picture, brush
from praatlike.picture.records import MM_PER_INCH, Box, Curve, Pen
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, written
from praatlike.runtime.session import Session

_GREY = written("0.5")
_CORNER_POINTS = 16


@command("Draw line...", changes=False)
def draw_line(
    session: Session, from_x: float = 0.0, from_y: float = 0.0, to_x: float = 1.0, to_y: float = 1.0
) -> None:
    """Draw a straight line."""
    session.part(Picture).line(from_x, from_y, to_x, to_y)


@command("Draw arrow...", changes=False)
def draw_arrow(
    session: Session, from_x: float = 0.0, from_y: float = 0.0, to_x: float = 1.0, to_y: float = 1.0
) -> None:
    """Draw a line with an arrow head at its end."""
    session.part(Picture).arrow(from_x, from_y, to_x, to_y)


@command("Draw two-way arrow...", changes=False)
def draw_two_way_arrow(
    session: Session, from_x: float = 0.0, from_y: float = 0.0, to_x: float = 1.0, to_y: float = 1.0
) -> None:
    """Draw a line with an arrow head at both ends."""
    session.part(Picture).arrow(from_x, from_y, to_x, to_y, is_two_way=True)


@command("Draw rectangle...", changes=False)
def draw_rectangle(
    session: Session, from_x: float = 0.0, to_x: float = 1.0, from_y: float = 0.0, to_y: float = 1.0
) -> None:
    """Draw the outline of a rectangle."""
    session.part(Picture).rectangle(from_x, to_x, from_y, to_y)


@command("Paint rectangle...", changes=False)
def paint_rectangle(
    session: Session,
    colour: ColourField = _GREY,
    from_x: float = 0.0,
    to_x: float = 1.0,
    from_y: float = 0.0,
    to_y: float = 1.0,
) -> None:
    """Fill a rectangle with a colour."""
    session.part(Picture).rectangle(from_x, to_x, from_y, to_y, brush(colour))


@command("Draw rounded rectangle...", changes=False)
def draw_rounded_rectangle(
    session: Session,
    from_x: float = 0.0,
    to_x: float = 1.0,
    from_y: float = 0.0,
    to_y: float = 1.0,
    radius: Positive = 3.0,
) -> None:
    """Draw the outline of a rectangle whose corners have a radius in millimetres."""
    picture = session.part(Picture)
    _rounded_rectangle(picture, picture.pen, from_x, to_x, from_y, to_y, radius)


@command("Paint rounded rectangle...", changes=False)
def paint_rounded_rectangle(
    session: Session,
    colour: ColourField = _GREY,
    from_x: float = 0.0,
    to_x: float = 1.0,
    from_y: float = 0.0,
    to_y: float = 1.0,
    radius: Positive = 3.0,
) -> None:
    """Fill a rectangle whose corners have a radius in millimetres."""
    _rounded_rectangle(session.part(Picture), brush(colour), from_x, to_x, from_y, to_y, radius)


def _rounded_rectangle(
    picture: Picture, pen: Pen, x1: float, x2: float, y1: float, y2: float, radius_mm: float
) -> None:
    left, right, top, bottom = Box.between(picture.place(x1, y1), picture.place(x2, y2))
    r = min(radius_mm / MM_PER_INCH, (right - left) / 2, (bottom - top) / 2)
    angles = (np.arange(4)[:, np.newaxis] + np.linspace(0, 1, _CORNER_POINTS)) * math.pi / 2
    x = np.array([[right - r], [left + r], [left + r], [right - r]]) + r * np.cos(angles)
    y = np.array([[top + r], [top + r], [bottom - r], [bottom - r]]) - r * np.sin(angles)
    picture.records.append(Curve(pen, np.append(x, x[0, 0]), np.append(y, y[0, 0])))


@command("Draw arc...", changes=False)
def draw_arc(
    session: Session,
    centre_x: float = 0.0,
    centre_y: float = 0.0,
    radius: Positive = 1.0,
    from_angle: float = 0.0,
    to_angle: float = 90.0,
) -> None:
    """Draw part of a circle, counterclockwise. The radius is measured along the horizontal axis."""
    picture = session.part(Picture)
    sweep = 360.0 if to_angle - from_angle >= 360 else (to_angle % 360 - from_angle % 360) % 360
    angles = np.radians(from_angle % 360 + np.linspace(0, sweep, math.ceil(sweep) + 1))
    (x, y), r = picture.place(centre_x, centre_y), abs(radius * picture.x_scale)
    picture.records.append(Curve(picture.pen, x + r * np.cos(angles), y - r * np.sin(angles)))


@command("Draw ellipse...", changes=False)
def draw_ellipse(
    session: Session, from_x: float = 0.0, to_x: float = 1.0, from_y: float = 0.0, to_y: float = 1.0
) -> None:
    """Draw the ellipse that fits in a rectangle."""
    session.part(Picture).ellipse(from_x, to_x, from_y, to_y)


@command("Paint ellipse...", changes=False)
def paint_ellipse(
    session: Session,
    colour: ColourField = _GREY,
    from_x: float = 0.0,
    to_x: float = 1.0,
    from_y: float = 0.0,
    to_y: float = 1.0,
) -> None:
    """Fill the ellipse that fits in a rectangle."""
    session.part(Picture).ellipse(from_x, to_x, from_y, to_y, brush(colour))


@command("Draw circle...", changes=False)
def draw_circle(
    session: Session, centre_x: float = 0.0, centre_y: float = 0.0, radius: Positive = 1.0
) -> None:
    """Draw a circle. The radius is measured along the horizontal axis."""
    session.part(Picture).circle(centre_x, centre_y, radius)


@command("Paint circle...", changes=False)
def paint_circle(
    session: Session,
    colour: ColourField = _GREY,
    centre_x: float = 0.0,
    centre_y: float = 0.0,
    radius: Positive = 1.0,
) -> None:
    """Fill a circle. The radius is measured along the horizontal axis."""
    session.part(Picture).circle(centre_x, centre_y, radius, brush(colour))


@command("Draw circle (mm)...", changes=False)
def draw_circle_mm(
    session: Session, centre_x: float = 0.0, centre_y: float = 0.0, diameter: Positive = 5.0
) -> None:
    """Draw a circle with a diameter in millimetres."""
    session.part(Picture).circle_mm(centre_x, centre_y, diameter)


@command("Paint circle (mm)...", changes=False)
def paint_circle_mm(
    session: Session,
    colour: ColourField = _GREY,
    centre_x: float = 0.0,
    centre_y: float = 0.0,
    diameter: Positive = 5.0,
) -> None:
    """Fill a circle with a diameter in millimetres."""
    session.part(Picture).circle_mm(centre_x, centre_y, diameter, brush(colour))
