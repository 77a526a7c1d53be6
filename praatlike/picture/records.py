"""What has been drawn, in inches from the top left corner of the page.

The coordinates of a record are all numbers, or all arrays of one length that stand for many items.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from praatlike.picture.colours import BLACK, Colour

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray

Coordinates: TypeAlias = Any  # a float or a FloatArray
LineType = Literal["Solid", "Dotted", "Dashed", "Dashed-dotted"]
Font = Literal["Helvetica", "Times", "Courier", "Palatino"]
Horizontal = Literal["left", "centre", "right"]
Vertical = Literal["bottom", "half", "top"]

POINTS_PER_INCH = 72
MM_PER_INCH = 25.4


class Box(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float

    @classmethod
    def between(cls, corner: tuple[float, float], opposite: tuple[float, float]) -> Box:
        (x1, y1), (x2, y2) = corner, opposite
        return cls(min(x1, x2), max(x1, x2), min(y1, y2), max(y1, y2))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, dx: float, dy: float) -> Box:
        return Box(self.left - dx, self.right + dx, self.top - dy, self.bottom + dy)

    def joined(self, other: Box) -> Box:
        edges = zip((min, max, min, max), self, other, strict=True)
        return Box(*(outermost(own, others) for outermost, own, others in edges))


class Pen(NamedTuple):
    """A width of 0 paints the inside of a shape instead of drawing its outline."""

    colour: Colour = BLACK
    width: float = 1.0
    line_type: LineType = "Solid"


class TextStyle(NamedTuple):
    font: Font
    size: float  # points
    horizontal: Horizontal
    vertical: Vertical
    rotation: float  # degrees, counterclockwise


class Segments(NamedTuple):
    pen: Pen
    x1: Coordinates
    y1: Coordinates
    x2: Coordinates
    y2: Coordinates


class Arrows(NamedTuple):
    """Lines with a head at the second point, or at both."""

    pen: Pen
    size: float
    is_two_way: bool
    x1: Coordinates
    y1: Coordinates
    x2: Coordinates
    y2: Coordinates


class Rectangles(NamedTuple):
    pen: Pen
    x1: Coordinates
    y1: Coordinates
    x2: Coordinates
    y2: Coordinates


class Ellipses(NamedTuple):
    """Upright ellipses of one size."""

    pen: Pen
    x_radius: float
    y_radius: float
    x: Coordinates
    y: Coordinates


class Crosses(NamedTuple):
    """Marks in the shape of a plus sign or, if diagonal, of an x."""

    pen: Pen
    radius: float
    is_diagonal: bool
    x: Coordinates
    y: Coordinates


class Curve(NamedTuple):
    """A line through points, with a gap at each undefined one; or the area that it encloses."""

    pen: Pen
    x: FloatArray
    y: FloatArray


class Labels(NamedTuple):
    """Text with Praat's markup: one for all positions, or a list with one for each."""

    pen: Pen
    style: TextStyle
    text: str | list[str]
    x: Coordinates
    y: Coordinates


class Image(NamedTuple):
    """Bytes, grey (rows, columns) or RGBA (rows, columns, 4). The first pixel is at (x1, y1)."""

    pixels: Any
    is_smooth: bool
    x1: float
    y1: float
    x2: float
    y2: float


Stroke: TypeAlias = Segments | Arrows | Rectangles | Ellipses | Crosses | Curve | Labels
Record: TypeAlias = Stroke | Image
