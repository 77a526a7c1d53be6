"""The state of the Picture window, and drawing in it in world coordinates."""

from __future__ import annotations

import copy
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.picture.colours import Colour
from praatlike.picture.records import (
    MM_PER_INCH,
    POINTS_PER_INCH,
    Arrows,
    Box,
    Coordinates,
    Crosses,
    Curve,
    Ellipses,
    Font,
    Horizontal,
    Image,
    Labels,
    Pen,
    Record,
    Rectangles,
    Segments,
    TextStyle,
    Vertical,
)

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray

# The margins around the inner viewport, in font sizes, and the most of the outer one they take.
_SIDE_MARGIN, _TOP_MARGIN = 4.2, 2.8
_LARGEST_MARGIN = 0.4
_SMALLEST_VIEWPORT, _FARTHEST_EDGE = 1e-6, 1e6  # inches


class Axes(NamedTuple):
    """The world coordinates of the edges of the inner viewport."""

    left: float
    right: float
    bottom: float
    top: float


@lru_cache(maxsize=64)
def brush(colour: Colour) -> Pen:
    """The pen that paints the inside of a shape."""
    return Pen(colour, 0.0)


class Picture:
    """An interpreter's picture: `session.part(Picture)`.

    The drawing methods take world coordinates, as numbers or as arrays of one length, and keep no
    reference to them. They use the current pen unless given another, such as a `brush`. Items with
    an undefined coordinate are left out. As in Praat, nothing is clipped to the viewport.
    """

    def __init__(self) -> None:
        self.records: list[Record] = []
        self.pen = Pen()
        self.font: Font = "Times"
        self.font_size = 10.0
        self.arrow_size = 1.0
        self.speckle_size = 1.0  # mm
        self.axes = Axes(0.0, 1.0, 0.0, 1.0)
        self.outer = Box(0.0, 6.0, 0.0, 4.0)
        self._earlier_extent: Box | None = None
        self._earlier_count = 0  # of the records made before this viewport was selected
        self._erased = 0
        self._fit()

    @property
    def is_empty(self) -> bool:
        return not self.records

    @property
    def version(self) -> int:
        """A number that grows whenever something is drawn or erased."""
        return self._erased + len(self.records)

    @property
    def extent(self) -> Box | None:
        """The box around all the outer viewports that have been drawn in."""
        if len(self.records) == self._earlier_count:
            return self._earlier_extent
        return self.outer.joined(self._earlier_extent or self.outer)

    def erase(self) -> None:
        self._erased = self.version + bool(self.records)
        self.records, self._earlier_extent, self._earlier_count = [], None, 0

    def select_outer(self, box: Box) -> None:
        if min(box.width, box.height) < _SMALLEST_VIEWPORT:
            edges = "left and right" if box.width < box.height else "top and bottom"
            raise ScriptError(f"The {edges} edges of the viewport cannot be equal.")
        if max(map(abs, box)) > _FARTHEST_EDGE:
            raise ScriptError(
                f"The viewport lies beyond the limit of {_FARTHEST_EDGE:,.0f} inches."
            )
        self._earlier_extent, self._earlier_count = self.extent, len(self.records)
        self.outer = box
        self._fit()

    def select_inner(self, box: Box) -> None:
        most = _LARGEST_MARGIN / (1 - 2 * _LARGEST_MARGIN)
        self.select_outer(box.grown(*self._margins(most * box.width, most * box.height)))

    def set_font_size(self, size: float) -> None:
        """The outer viewport stays, and the margins follow the size."""
        self.font_size = size
        self._fit()

    def set_axes(self, left: float, right: float, bottom: float, top: float) -> None:
        for low, high, edges in ((left, right, "left and right"), (bottom, top, "bottom and top")):
            if low == high:
                raise ScriptError(f"The {edges} ends of the axes cannot be equal.")
            if (high - low) * 0 != 0:
                raise ScriptError(f"The {edges} ends of the axes are too far apart to draw.")
        self.axes = Axes(float(left), float(right), float(bottom), float(top))
        self._scale()

    def band(self, position: float, count: float, height: float = 1.0) -> Picture:
        """A view that draws in one of `count` equal bands of the inner viewport, 0 being the top.

        It takes `height` bands from there down. Its axes and pen are its own.
        """
        view, inner = copy.copy(self), self.inner
        top = inner.top + position * inner.height / count
        view.inner = inner._replace(top=top, bottom=top + height * inner.height / count)
        view._scale()
        return view

    def _margins(self, widest: float, tallest: float) -> tuple[float, float]:
        size = self.font_size / POINTS_PER_INCH
        return min(_SIDE_MARGIN * size, widest), min(_TOP_MARGIN * size, tallest)

    def _fit(self) -> None:
        outer = self.outer
        dx, dy = self._margins(_LARGEST_MARGIN * outer.width, _LARGEST_MARGIN * outer.height)
        self.inner = outer.grown(-dx, -dy)
        self._scale()

    def _scale(self) -> None:
        inner, axes = self.inner, self.axes
        # Inches per world unit, to the right and upwards.
        self.x_scale = inner.width / (axes.right - axes.left)
        self.y_scale = inner.height / (axes.top - axes.bottom)
        self._map = (inner.left, axes.left, self.x_scale, inner.bottom, axes.bottom, self.y_scale)

    def place(self, x: Coordinates, y: Coordinates) -> tuple[Coordinates, Coordinates]:
        """Where on the page a point lies."""
        page_x, world_x, x_scale, page_y, world_y, y_scale = self._map
        # With the arrays on the left, numpy reuses one temporary for all three steps.
        return (x - world_x) * x_scale + page_x, (y - world_y) * -y_scale + page_y

    def _placed(
        self, x: Coordinates, y: Coordinates, x2: Coordinates = None, y2: Coordinates = None
    ) -> tuple[Coordinates, ...]:
        """`place` for one or two points. A number among arrays is repeated."""
        placed: tuple[Coordinates, ...] = self.place(x, y)
        if x2 is not None:
            placed += self.place(x2, y2)
        for coordinate in placed:
            if not isinstance(coordinate, float):
                shape = coordinate.shape
                if any(getattr(other, "shape", ()) != shape for other in placed):
                    placed = np.broadcast_arrays(*placed)
                return tuple([array.ravel() for array in placed])
        return placed

    def line(
        self,
        x1: Coordinates,
        y1: Coordinates,
        x2: Coordinates,
        y2: Coordinates,
        pen: Pen | None = None,
    ) -> None:
        self.records.append(Segments(pen or self.pen, *self._placed(x1, y1, x2, y2)))

    def arrow(
        self,
        x1: Coordinates,
        y1: Coordinates,
        x2: Coordinates,
        y2: Coordinates,
        is_two_way: bool = False,
    ) -> None:
        ends = self._placed(x1, y1, x2, y2)
        self.records.append(Arrows(self.pen, self.arrow_size, is_two_way, *ends))

    def curve(self, x: FloatArray, y: FloatArray, pen: Pen | None = None) -> None:
        """Connect the points, or with a brush paint the polygon. Undefined points leave gaps."""
        self.records.append(Curve(pen or self.pen, *self._placed(x, y)))

    def graph(self, x: FloatArray, y: FloatArray) -> None:
        """A `curve` that runs along the top or the bottom of the axes where it would pass them."""
        low, high = sorted(self.axes[2:])
        self.curve(x, np.where(np.isfinite(y), y.clip(low, high), np.nan))

    def rectangle(
        self,
        x1: Coordinates,
        x2: Coordinates,
        y1: Coordinates,
        y2: Coordinates,
        pen: Pen | None = None,
    ) -> None:
        self.records.append(Rectangles(pen or self.pen, *self._placed(x1, y1, x2, y2)))

    def ellipse(self, x1: float, x2: float, y1: float, y2: float, pen: Pen | None = None) -> None:
        radii = abs((x2 - x1) * self.x_scale) / 2, abs((y2 - y1) * self.y_scale) / 2
        centre = self.place(x1 / 2 + x2 / 2, y1 / 2 + y2 / 2)
        self.records.append(Ellipses(pen or self.pen, *radii, *centre))

    def circle(self, x: Coordinates, y: Coordinates, radius: float, pen: Pen | None = None) -> None:
        """The radius is measured along the horizontal axis."""
        inches = abs(radius * self.x_scale)
        self.records.append(Ellipses(pen or self.pen, inches, inches, *self._placed(x, y)))

    def circle_mm(
        self, x: Coordinates, y: Coordinates, diameter: float, pen: Pen | None = None
    ) -> None:
        inches = diameter / 2 / MM_PER_INCH
        self.records.append(Ellipses(pen or self.pen, inches, inches, *self._placed(x, y)))

    def marks(self, x: Coordinates, y: Coordinates, size_mm: float, mark: str) -> None:
        """The marks "+", "x", "o" and "." are shapes of that size; any other is text."""
        if mark in ("+", "x"):
            radius = size_mm / 2 / MM_PER_INCH
            self.records.append(Crosses(self.pen, radius, mark == "x", *self._placed(x, y)))
        elif mark in ("o", ".", ""):
            self.circle_mm(x, y, size_mm, None if mark == "o" else brush(self.pen.colour))
        else:
            self.text(x, y, mark)

    def text(
        self,
        x: Coordinates,
        y: Coordinates,
        text: str | list[str],
        horizontal: Horizontal = "centre",
        vertical: Vertical = "half",
        *,
        size: float | None = None,
        rotation: float = 0.0,
        font: Font | None = None,
    ) -> None:
        """Write one text at all the positions, or each text of a list at its own."""
        style = TextStyle(font or self.font, size or self.font_size, horizontal, vertical, rotation)
        own = text if isinstance(text, str) else list(text)
        self.records.append(Labels(self.pen, style, own, *self._placed(x, y)))

    def image(
        self, pixels: Any, x1: float, x2: float, y1: float, y2: float, is_smooth: bool = False
    ) -> None:
        """Fill a rectangle with uint8 pixels, grey or RGBA, whose first row lies along `y1`."""
        corners = *self.place(x1, y1), *self.place(x2, y2)
        self.records.append(Image(np.array(pixels, np.uint8), is_smooth, *corners))
