"""Painting records with a matplotlib renderer, in few calls.

Among consecutive records of one colour the order cannot be seen, so all copies of a shape are
painted together: as one path, or as a mark that is stamped at many places. Where the colour keeps
changing, the copies go in their order into one collection.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform

from praatlike.numerics.arrays import FloatArray
from praatlike.picture.bitmaps import fitted
from praatlike.picture.colours import Colour
from praatlike.picture.fonts import Glyph
from praatlike.picture.placements import Copies, copies_of, label_rows, text_stretch
from praatlike.picture.records import (
    POINTS_PER_INCH,
    Box,
    Curve,
    Image,
    Labels,
    Pen,
    Record,
    Stroke,
)
from praatlike.picture.typesetting import typeset

_POINTS_PER_WIDTH = 0.375
_WIDEST_PEN = 10_000.0
# In points, as Praat writes them in PostScript. Gaps grow with the width of the line.
_DASHES = {"Dotted": (0.72, 0.96), "Dashed": (2.88, 1.44), "Dashed-dotted": (0.72, 1.2, 2.88, 1.2)}

_SHORTEST_RUN = 100  # items of one colour that are worth calls of their own
_SMALLEST_COLLECTION, _LARGEST_COLLECTION = 200, 10_000  # records
# Agg sorts all the pixels that the edges of a path cross, so large shapes go a few at a time.
_COPIES_PER_PATH, _INCHES_PER_PATH = 256, 10.0
_UNSEEN = 0.03  # renderer units: the points of a curve that stray less from a line are dropped
_LARGEST_STAMP = 0.5  # inches
_MOST_LIVE_LABELS = 300  # More become outlines in a vector file too: text is slow to write.
_LIVE_SIZES = 2, 500  # points: FreeType refuses extremes
_LONGEST_DASHED = 100.0  # inches, in a collection: there Agg also makes the dashes beyond the page

Dashes = list[float] | None


class Painter:
    """Paints the part of the page within `box`, at `resolution` renderer units to the inch."""

    def __init__(
        self,
        renderer: Any,
        box: Box,
        resolution: float,
        image_dpi: float,
        is_vector: bool,
        poll: Callable[[], object],
    ) -> None:
        self.renderer, self.box, self._resolution, self._poll = renderer, box, resolution, poll
        self.image_dpi, self._is_vector = image_dpi, is_vector
        self._live_labels = _MOST_LIVE_LABELS if is_vector else 0
        self.page = Affine2D().translate(-box.left, -box.bottom).scale(resolution, -resolution)
        self.context = cache(self._new_context)

    def paint(self, records: Sequence[Record]) -> None:
        for is_short, runs in groupby(_runs(records), _is_short):
            grouped = list(runs)
            if is_short and sum(map(len, grouped)) >= _SMALLEST_COLLECTION:
                strokes = [record for run in grouped for record in run]
                for start in range(0, len(strokes), _LARGEST_COLLECTION):
                    self._paint_in_order(strokes[start : start + _LARGEST_COLLECTION])
            else:
                for run in grouped:
                    self._paint_run(run)

    def _paint_run(self, run: list[Any]) -> None:
        by_pen: dict[Pen, list[Stroke]] = {}
        for record in run:
            if isinstance(record, Image):
                self._image(record)
            elif isinstance(record, Labels) and self._can_write(record):
                self._write(record)
            else:
                by_pen.setdefault(record.pen, []).append(record)
        for pen, strokes in by_pen.items():
            for copies in copies_of(strokes, self.box):
                self._paint_alike(Pen(pen.colour, 0.0) if copies.is_solid else pen, copies)

    def _paint_alike(self, pen: Pen, copies: Copies) -> None:
        self._poll()
        shape, _, origins, stretches, _, is_mark = copies
        first = stretches[0]
        if is_mark and np.abs(first).max() <= _LARGEST_STAMP and (stretches == first).all():
            (a, b), (c, d) = (first * self._resolution).tolist()
            self.stamp(pen, shape, Affine2D.from_values(a, -b, c, -d, 0, 0), origins)
            return
        size = 0.0 if self._is_vector else float(np.abs(stretches).max(axis=(1, 2)).mean())
        step = (
            int(_INCHES_PER_PATH / size) + 4
            if size * _COPIES_PER_PATH > _INCHES_PER_PATH
            else _COPIES_PER_PATH
        )
        for start in range(0, len(origins), step):
            self._poll()
            part = slice(start, start + step)
            vertices = origins[part, np.newaxis] + np.asarray(shape.vertices) @ stretches[part]
            codes = None if shape.codes is None else np.tile(shape.codes, len(vertices))
            path = Path(vertices.reshape(-1, 2), codes)
            path.should_simplify, path.simplify_threshold = codes is None, _UNSEEN
            self.path(pen, path)

    def _paint_in_order(self, strokes: list[Stroke]) -> None:
        self._poll()
        if found := list(copies_of(strokes, self.box)):
            pens = [record.pen for record in strokes]
            numbers = [x for colour, width, _ in pens for x in (*colour, width)]
            self.collection(found, np.array(numbers).reshape(-1, 4), list(map(dashes_of, pens)))

    def path(self, pen: Pen, path: Path) -> None:
        self.renderer.draw_path(self.context(pen), path, self.page, _fill(pen))

    def text(
        self, pen: Pen, x: float, y: float, word: list[Glyph], size: float, turn: float
    ) -> None:
        """Write glyphs of one font, at a size in points, turned by some degrees."""
        if self.renderer.flipy():
            y = self.box.height * self._resolution - y
        font = _font(word[0].file).copy()
        font.set_size(size)
        text = "".join(glyph.character for glyph in word)
        self.renderer.draw_text(self.context(pen), x, y, text, font, turn, False)

    def bitmap(self, x: float, y: float, pixels: Any) -> None:
        self.renderer.draw_image(self.context(Pen()), x, y, pixels[::-1])

    def stamp(self, pen: Pen, shape: Path, stretch: Affine2D, origins: FloatArray) -> None:
        """Paint one shape, stretched to renderer units, at many places."""
        context = self.context(pen)
        self.renderer.draw_markers(context, shape, stretch, Path(origins), self.page, _fill(pen))

    def collection(self, found: list[Copies], pens: FloatArray, dashes: list[Dashes]) -> None:
        """Paint copies in the order of their records, which have pens (r, g, b, width)."""
        owners = np.concatenate([copies.owners for copies in found])
        order = owners.argsort(kind="stable")
        sources = np.repeat(range(len(found)), [len(copies.owners) for copies in found])[order]
        matrices = np.zeros((len(order), 3, 3))
        matrices[:, :2, :2] = np.concatenate([copies.stretches for copies in found]).mT[order]
        matrices[:, :2, 2] = np.concatenate([copies.origins for copies in found])[order]
        matrices[:, 2, 2] = 1
        edges = pens[owners[order]]
        is_solid = np.array([copies.is_solid for copies in found])[sources]
        widths = np.where(is_solid, 0, line_points(edges[:, 3]))
        faces = edges.copy()
        edges[:, 3], faces[:, 3] = widths > 0, widths == 0
        shapes = [found[source].shape for source in sources.tolist()]
        styles = [(0, dashes[i]) for i in owners[order].tolist()] if any(dashes) else [(0, None)]
        self.renderer.draw_path_collection(
            *(self.context(Pen()), self.page, shapes, matrices, np.zeros((1, 2))),
            *(IdentityTransform(), faces, edges, widths, styles, [True], [None], "screen"),
            hatchcolors=np.empty((0, 4)),
        )

    def _can_write(self, labels: Labels) -> bool:
        smallest, largest = _LIVE_SIZES
        return 0 < _count(labels) <= self._live_labels and smallest <= labels.style.size <= largest

    def _write(self, labels: Labels) -> None:
        """Write labels as text that a reader of the file can search and copy."""
        style, (texts, _, anchors) = labels.style, label_rows([labels], [0])
        self._live_labels -= len(texts)
        glyphs, owners, numbers, offsets = typeset(texts, style)
        stretch = text_stretch(style)
        places = self.page.transform(anchors[owners] + offsets @ stretch)
        faces = [(glyphs[number].file, glyphs[number].size) for number in numbers.tolist()]
        pen, points = Pen(labels.pen.colour, 0.0), np.hypot(*stretch[0]) * POINTS_PER_INCH
        words = groupby(range(len(faces)), lambda i: (faces[i], owners[i], offsets[i, 1]))
        for ((_, size), _, _), word in words:
            members = list(word)
            x, y = places[members[0]]
            if abs(x) + abs(y) < 1e9:
                chosen = [glyphs[number] for number in numbers[members]]
                self.text(pen, x, y, chosen, size * points, style.rotation % 360)

    def _image(self, image: Image) -> None:
        if found := fitted(image, self.box, self.image_dpi):
            pixels, left, bottom = found
            x, y = self.page.transform((left, bottom))
            self.bitmap(x, y, pixels)

    def _new_context(self, pen: Pen) -> GraphicsContextBase:
        context: GraphicsContextBase = self.renderer.new_gc()
        context.set_foreground((*pen.colour, 1.0), isRGBA=True)
        context.set_linewidth(float(line_points(pen.width)))
        context.set_capstyle("butt")
        context.set_joinstyle("miter")
        context.set_snap(False)
        context.set_dashes(0, dashes_of(pen))
        return context


def line_points(width: Any) -> Any:
    """The thickness of the lines of a pen."""
    return np.minimum(width, _WIDEST_PEN) * _POINTS_PER_WIDTH


def dashes_of(pen: Pen) -> Dashes:
    if pen.line_type == "Solid":
        return None
    width = float(line_points(pen.width))
    return [length + i % 2 * width for i, length in enumerate(_DASHES[pen.line_type])]


def _fill(pen: Pen) -> Colour | None:
    return None if pen.width else pen.colour


def _runs(records: Sequence[Record]) -> Iterator[list[Any]]:
    """Consecutive records of one colour, and consecutive images."""
    colours = groupby(records, lambda record: None if type(record) is Image else record[0][0])
    return (list(run) for _, run in colours)


def _is_short(run: list[Any]) -> bool:
    """Whether it goes into a collection."""
    count = 0
    for record in run:
        if type(record) in (Image, Curve):
            return False
        is_dashed = record.pen.line_type != "Solid" and type(record) is not Labels
        if is_dashed and not all(
            type(x) in (float, bool) and abs(x) < _LONGEST_DASHED for x in record[1:]
        ):
            return False
        count += 1 if type(record[-1]) is float else _count(record)
    return count < _SHORTEST_RUN


def _count(record: Stroke) -> int:
    return np.size(record[-1])


@cache
def _font(file: str) -> FontProperties:
    return FontProperties(fname=file)
