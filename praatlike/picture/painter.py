"""Painting records with a matplotlib renderer, in few calls.

Among consecutive records of one colour the order cannot be seen, so those of one kind and pen are
painted together: as one path, or as one shape that is stamped at many places.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from praatlike.numerics.arrays import FloatArray
from praatlike.picture import shapes
from praatlike.picture.bitmaps import fitted
from praatlike.picture.records import (
    POINTS_PER_INCH,
    Arrows,
    Box,
    Crosses,
    Curve,
    Ellipses,
    Image,
    Labels,
    Lines,
    Pen,
    Record,
    Rectangles,
    TextStyle,
)
from praatlike.picture.typesetting import Glyph, outline, typeset

_POINTS_PER_WIDTH = 0.375
_WIDEST_PEN = 10_000.0
# In points, as Praat writes them in PostScript. Gaps grow with the width of the line.
_DASHES = {"Dotted": (0.72, 0.96), "Dashed": (2.88, 1.44), "Dashed-dotted": (0.72, 1.2, 2.88, 1.2)}
# Where the coordinates of a record start. All that comes before is shared within a batch.
_FIRST_COORDINATE = {Lines: 1, Rectangles: 1, Arrows: 3, Ellipses: 3, Crosses: 3, Labels: 2}

_ITEMS_PER_PATH = 256  # Agg sorts all the cells that a path covers, so long paths cost it more.
_FEWEST_STAMPS = 8
_LARGEST_STAMP = 0.5  # inches
_FARTHEST = 1e4  # inches
_MOST_LIVE_LABELS = 2000  # More are outlines in a vector file too: text costs far more to write.


class Painter:
    """Paints the part of the page within `box`, at `resolution` renderer units to the inch."""

    def __init__(
        self,
        renderer: RendererBase,
        box: Box,
        resolution: float,
        is_vector: bool,
        poll: Callable[[], object],
    ) -> None:
        self._renderer, self._box, self._resolution, self._poll = renderer, box, resolution, poll
        self._live_labels = _MOST_LIVE_LABELS if is_vector else 0
        self._page = Affine2D().translate(-box.left, -box.bottom).scale(resolution, -resolution)
        self._last_context: tuple[Pen, GraphicsContextBase] | None = None
        self._painters: dict[type, Callable[..., None]] = {
            Lines: self._lines,
            Arrows: self._arrows,
            Rectangles: self._rectangles,
            Ellipses: self._ellipses,
            Crosses: self._crosses,
        }

    def paint(self, records: Iterable[Record]) -> None:
        batches: dict[tuple[Any, ...], list[tuple[Any, ...]]] = {}
        colour = None
        for record in records:
            if isinstance(record, Image):
                self._flush(batches)
                self._image(record)
                continue
            if record.pen.colour != colour:
                self._flush(batches)
                colour = record.pen.colour
            if isinstance(record, Curve):
                self._curve(*record)
            else:
                kind = type(record)
                start = _FIRST_COORDINATE[kind]
                batches.setdefault((kind, *record[:start]), []).append(record[start:])
        self._flush(batches)

    def _flush(self, batches: dict[tuple[Any, ...], list[tuple[Any, ...]]]) -> None:
        for (kind, *shared), items in batches.items():
            self._poll()
            if kind is Labels:
                self._labels(shared[0], shared[1], items)
            else:
                rows = _rows(items)
                if len(rows := rows[np.isfinite(rows).all(axis=1)]):
                    self._painters[kind](*shared, rows)
        batches.clear()

    def _lines(self, pen: Pen, rows: FloatArray) -> None:
        self._draw_each(pen, rows.reshape(-1, 2, 2), shapes.SEGMENT)

    def _arrows(self, pen: Pen, size: float, is_two_way: bool, rows: FloatArray) -> None:
        shafts, heads = shapes.arrows(rows.reshape(-1, 2, 2), size, is_two_way)
        self._draw_each(pen, shafts, shapes.SEGMENT)
        self._draw_each(Pen(pen.colour, 0.0), heads, shapes.TRIANGLE)

    def _rectangles(self, pen: Pen, rows: FloatArray) -> None:
        left, right, top, bottom = self._box.grown(_FARTHEST, _FARTHEST)
        rows = np.minimum(np.maximum(rows, (left, top) * 2), (right, bottom) * 2)
        self._draw_each(pen, shapes.rectangles(rows), shapes.QUADRANGLE)

    def _ellipses(self, pen: Pen, x_radius: float, y_radius: float, centres: FloatArray) -> None:
        self._repeat(pen, shapes.CIRCLE, (x_radius, y_radius), centres)

    def _crosses(self, pen: Pen, radius: float, is_diagonal: bool, centres: FloatArray) -> None:
        self._repeat(pen, shapes.CROSSES[is_diagonal], (radius, radius), centres)

    def _repeat(
        self, pen: Pen, shape: Path, radii: tuple[float, float], centres: FloatArray
    ) -> None:
        if not max(radii) < _FARTHEST:
            return
        vertices = np.multiply(shape.vertices, radii)
        if len(centres) >= _FEWEST_STAMPS and max(radii) <= _LARGEST_STAMP:
            self._stamp(pen, Path(vertices, shape.codes), self._scaling(1.0), centres)
        else:
            self._draw_each(pen, centres[:, np.newaxis] + vertices, shape.codes)

    def _curve(self, pen: Pen, x: FloatArray, y: FloatArray) -> None:
        points = np.column_stack((x, y))
        if not pen.width:
            self._draw(pen, shapes.polygons(points))
            return
        # Pieces share two points, so that each corner keeps its join.
        step = _ITEMS_PER_PATH * 4
        for start in range(0, len(points) - 1, step):
            self._draw(pen, Path(points[start : start + step + 2]))

    def _labels(self, pen: Pen, style: TextStyle, items: Sequence[tuple[Any, ...]]) -> None:
        texts: list[str] = []
        for text, x, _ in items:
            texts += [text] * np.size(x) if isinstance(text, str) else text
        anchors = _rows([item[1:] for item in items])
        size = style.size / POINTS_PER_INCH
        if size >= _FARTHEST:
            return
        pen = Pen(pen.colour, 0.0)
        turn = math.radians(style.rotation)
        cos, sin = size * math.cos(turn), size * math.sin(turn)
        to_page = np.array([[cos, -sin], [-sin, -cos]])
        if len(texts) <= self._live_labels:
            self._live_labels -= len(texts)
            for text, anchor in zip(texts, anchors, strict=True):
                self._write(pen, style, text, anchor, to_page)
            return
        for glyph, (owners, offsets) in shapes.glyph_positions(texts, style, self._poll).items():
            shape, origins = (
                outline(glyph.file, glyph.character),
                anchors[owners] + offsets @ to_page,
            )
            if not len(shape):
                continue
            if size <= _LARGEST_STAMP:
                self._stamp(pen, shape, self._scaling(size * glyph.size, turn), origins)
            else:
                vertices = glyph.size * np.asarray(shape.vertices) @ to_page
                self._draw_each(pen, origins[:, np.newaxis] + vertices, shape.codes)

    def _write(
        self, pen: Pen, style: TextStyle, text: str, anchor: FloatArray, to_page: FloatArray
    ) -> None:
        """Write a label as text that a reader of the file can search and copy."""
        if not (np.abs(anchor) < 1e9).all():
            return
        words: list[tuple[Glyph, float, float, list[str]]] = []
        last = None
        for glyph, x, y in typeset(text, style.font, style.horizontal, style.vertical):
            if (glyph.file, glyph.size, y) != last:
                words.append((glyph, x, y, []))
                last = glyph.file, glyph.size, y
            words[-1][3].append(glyph.character)
        for glyph, x, y, characters in words:
            x, y = self._page.transform(anchor + np.dot((x, y), to_page))
            if self._renderer.flipy():
                y = self._box.height * self._resolution - y
            font = _font(glyph.file).copy()
            font.set_size(style.size * glyph.size)
            word = "".join(characters)
            self._renderer.draw_text(self._context(pen), x, y, word, font, style.rotation, False)

    def _image(self, image: Image) -> None:
        dpi = self._resolution * self._renderer.get_image_magnification()
        if found := fitted(image, self._box, dpi):
            pixels, left, bottom = found
            x, y = self._page.transform((left, bottom))
            self._renderer.draw_image(self._context(Pen()), x, y, pixels[::-1])

    def _draw_each(self, pen: Pen, items: FloatArray, codes: Any) -> None:
        """Draw shapes (n, vertices, 2) that have the same path codes."""
        for start in range(0, len(items), _ITEMS_PER_PATH):
            part = items[start : start + _ITEMS_PER_PATH]
            self._draw(pen, Path(part.reshape(-1, 2), np.tile(codes, len(part))))

    def _draw(self, pen: Pen, path: Path) -> None:
        self._poll()
        path.should_simplify = False
        fill = None if pen.width else pen.colour
        self._renderer.draw_path(self._context(pen), path, self._page, fill)

    def _stamp(self, pen: Pen, shape: Path, scaling: Affine2D, places: FloatArray) -> None:
        fill = None if pen.width else pen.colour
        context = self._context(pen)
        self._renderer.draw_markers(context, shape, scaling, Path(places), self._page, fill)

    def _scaling(self, inches: float, turn: float = 0.0) -> Affine2D:
        cos, sin = (inches * self._resolution * part(turn) for part in (math.cos, math.sin))
        return Affine2D(np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]))

    def _context(self, pen: Pen) -> GraphicsContextBase:
        if self._last_context and self._last_context[0] == pen:
            return self._last_context[1]
        context = self._renderer.new_gc()
        width = min(pen.width, _WIDEST_PEN) * _POINTS_PER_WIDTH
        context.set_foreground((*pen.colour, 1.0), isRGBA=True)
        context.set_linewidth(width)
        context.set_capstyle("butt")
        context.set_joinstyle("miter")
        context.set_snap(False)
        if dashes := _DASHES.get(pen.line_type):
            context.set_dashes(0, [length + i % 2 * width for i, length in enumerate(dashes)])
        self._last_context = pen, context
        return context


def _rows(items: Sequence[tuple[Any, ...]]) -> FloatArray:
    """The coordinates of some records, with a row for each item that they stand for."""
    if all(isinstance(item[0], float) for item in items):
        return np.array(items)
    return np.concatenate([np.column_stack(item) for item in items])


@cache
def _font(file: str) -> FontProperties:
    return FontProperties(fname=file)
