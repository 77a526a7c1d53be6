"""What was drawn, as copies of a few shapes that are each scaled and moved. Units are inches."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.path import Path

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.picture.fonts import outline
from praatlike.picture.records import (
    POINTS_PER_INCH,
    Arrows,
    Box,
    Crosses,
    Curve,
    Ellipses,
    Labels,
    Rectangles,
    Segments,
    Stroke,
    TextStyle,
)
from praatlike.picture.typesetting import typeset

_PAIR = [Path.MOVETO, Path.LINETO]
_RING = [Path.MOVETO, Path.LINETO, Path.LINETO, Path.LINETO, Path.CLOSEPOLY]
_OUTLINES: dict[str, tuple[Any, Any]] = {
    "segment": ([(0, 0), (1, 0)], _PAIR),
    "square": ([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], _RING),
    "+": ([(-1, 0), (1, 0), (0, -1), (0, 1)], _PAIR * 2),
    "x": ([(-0.8, -0.8), (0.8, 0.8), (0.8, -0.8), (-0.8, 0.8)], _PAIR * 2),
    # An arrow of size 1, in points: its head, and how far from the tip its shaft ends.
    "head": ([(0, 0), (-9.02, 3.285), (-9.02, -3.285), (0, 0)], [*_PAIR, *_RING[-2:]]),
}
_SHAFT_GAP = 7.0

_POINTS_PER_PIECE = 1024  # Agg sorts all the cells that a path covers, so long ones cost it more.
_LARGEST = 1e4  # inches: a larger shape is left out, or cut off this far from the page


class Copies(NamedTuple):
    """Vertex v of copy i lies at `origins[i] + v @ stretches[i]`; `owners[i]` is its record."""

    shape: Path
    owners: IntArray
    origins: FloatArray
    stretches: FloatArray
    is_solid: bool = False  # filled, whatever the pen
    is_mark: bool = False  # free to move to the nearest pixel


def copies_of(records: Sequence[Stroke], page: Box) -> Iterator[Copies]:
    """All that the records draw, by shape and so not in their order."""
    by_kind: dict[Any, list[int]] = {}
    for number, record in enumerate(records):
        kind = record.style if type(record) is Labels else type(record)
        by_kind.setdefault(kind, []).append(number)
    found: Iterator[Copies]
    for kind, numbers in by_kind.items():
        if kind is Curve:
            found = (piece for number in numbers for piece in _curve(number, *records[number]))
        elif isinstance(kind, TextStyle):
            found = _glyphs(kind, records, numbers)
        else:
            owners, rows = _rows(records, numbers, 1)
            is_defined = np.isfinite(rows).all(axis=1)
            found = _SHAPERS[kind](owners[is_defined], rows[is_defined], page)
        yield from (copies for copies in found if len(copies.owners) and len(copies.shape))


def text_stretch(style: TextStyle) -> FloatArray:
    """From font sizes along and above a line of text to the page."""
    size, turn = min(style.size / POINTS_PER_INCH, _LARGEST), math.radians(style.rotation)
    cos, sin = size * math.cos(turn), size * math.sin(turn)
    return np.array([[cos, -sin], [-sin, -cos]])


def label_rows(
    records: Sequence[Any], numbers: list[int]
) -> tuple[list[str], IntArray, FloatArray]:
    """The text, the record and the anchor of each label of some `Labels`."""
    owners, anchors = _rows(records, numbers, 3)
    texts: list[str] = []
    for number in sorted(numbers, key=lambda number: not isinstance(records[number].x, float)):
        _, _, text, x, _ = records[number]
        if not isinstance(text, str):
            texts += text
        else:
            texts += [text] if isinstance(x, float) else [text] * len(x)
    return texts, owners, anchors


@cache
def _shape(name: str) -> Path:
    return Path(*_OUTLINES[name])


def _rows(records: Sequence[Any], numbers: list[int], start: int) -> tuple[IntArray, FloatArray]:
    """The record, and its fields from `start` on, for each item; those of single records first."""
    singles = [number for number in numbers if isinstance(records[number][-1], float)]
    width = len(records[numbers[0]]) - start
    cells = [cell for number in singles for cell in records[number][start:]]
    owners, rows = [np.array(singles, np.intp)], [np.array(cells, np.float64).reshape(-1, width)]
    for number in numbers if len(singles) < len(numbers) else ():
        if not isinstance(records[number][-1], float):
            rows.append(np.column_stack(np.broadcast_arrays(*records[number][start:])))
            owners.append(np.full(len(rows[-1]), number))
    return np.concatenate(owners), np.concatenate(rows)


def _upright(sizes: FloatArray) -> FloatArray:
    """Stretches by a width and a height."""
    return sizes[:, :, np.newaxis] * np.eye(2)


def _along(directions: FloatArray) -> FloatArray:
    """Stretches that turn (1, 0) into each of these vectors."""
    return np.stack((directions, directions[:, ::-1] * (-1, 1)), axis=1)


def _lines(owners: IntArray, rows: FloatArray, page: Box) -> Iterator[Copies]:
    yield Copies(_shape("segment"), owners, rows[:, :2], _along(rows[:, 2:] - rows[:, :2]))


def _arrows(owners: IntArray, rows: FloatArray, page: Box) -> Iterator[Copies]:
    sizes, is_two_way, starts, tips = rows[:, :1], rows[:, 1] != 0, rows[:, 2:4], rows[:, 4:]
    angles = np.arctan2(*(tips - starts).T[::-1])
    point = (
        np.column_stack((np.cos(angles), np.sin(angles)))
        * sizes.clip(0, _LARGEST)
        / POINTS_PER_INCH
    )
    gaps = _SHAFT_GAP * point
    yield from _lines(
        owners, np.hstack((starts + gaps * is_two_way[:, np.newaxis], tips - gaps)), page
    )
    yield Copies(_shape("head"), owners, tips, _along(point), is_solid=True)
    yield Copies(
        _shape("head"),
        owners[is_two_way],
        starts[is_two_way],
        _along(-point[is_two_way]),
        is_solid=True,
    )


def _rectangles(owners: IntArray, rows: FloatArray, page: Box) -> Iterator[Copies]:
    left, right, top, bottom = page.grown(_LARGEST, _LARGEST)
    corners = rows.reshape(-1, 2, 2).clip((left, top), (right, bottom))
    # All outlines run one way, so that where two overlap in one path stays painted.
    yield Copies(_shape("square"), owners, corners.min(axis=1), _upright(np.ptp(corners, axis=1)))


def _ellipses(owners: IntArray, rows: FloatArray, page: Box) -> Iterator[Copies]:
    fits = (rows[:, :2] < _LARGEST).all(axis=1)
    yield Copies(
        Path.unit_circle(), owners[fits], rows[fits, 2:], _upright(rows[fits, :2]), is_mark=True
    )


def _crosses(owners: IntArray, rows: FloatArray, page: Box) -> Iterator[Copies]:
    for shape, chosen in ((_shape("+"), rows[:, 1] == 0), (_shape("x"), rows[:, 1] != 0)):
        radii = rows[chosen, :1].clip(0, _LARGEST)
        yield Copies(shape, owners[chosen], rows[chosen, 2:], _upright(radii), is_mark=True)


def _curve(number: int, *fields: Any) -> Iterator[Copies]:
    pen, x, y = fields
    points = np.column_stack((x, y))
    if pen.width:
        # Pieces share two points, so that each corner keeps its join.
        starts = range(0, len(points) - 1, _POINTS_PER_PIECE)
        shapes = [Path(points[start : start + _POINTS_PER_PIECE + 2]) for start in starts]
    else:
        is_gap = ~np.isfinite(points).all(axis=1)
        codes = np.where(np.append(True, is_gap)[:-1], Path.MOVETO, Path.LINETO)
        shapes = [Path(points[~is_gap], codes[~is_gap])]
    for shape in shapes:
        yield Copies(shape, np.array([number]), np.zeros((1, 2)), np.eye(2)[np.newaxis])


def _glyphs(style: TextStyle, records: Sequence[Stroke], numbers: list[int]) -> Iterator[Copies]:
    texts, owners, anchors = label_rows(records, numbers)
    setting, stretch = typeset(texts, style), text_stretch(style)
    # Small integers are sorted in linear time.
    small = setting.glyph_numbers.astype(np.min_scalar_type(len(setting.glyphs)))
    parts = np.split(small.argsort(kind="stable"), np.bincount(small).cumsum())
    for glyph, chosen in zip(setting.glyphs, parts, strict=False):
        labels = setting.text_numbers[chosen]
        origins = anchors[labels] + setting.offsets[chosen] @ stretch
        stretches = np.broadcast_to(glyph.size * stretch, (len(labels), 2, 2))
        shape = outline(glyph.file, glyph.character)
        yield Copies(shape, owners[labels], origins, stretches, is_solid=True, is_mark=True)


_SHAPERS: dict[type, Callable[[IntArray, FloatArray, Box], Iterator[Copies]]] = {
    Segments: _lines,
    Arrows: _arrows,
    Rectangles: _rectangles,
    Ellipses: _ellipses,
    Crosses: _crosses,
}
