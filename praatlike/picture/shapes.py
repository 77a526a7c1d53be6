"""The geometry of what the painter draws, for many items at once. Points are (x, y) in inches."""

from collections.abc import Callable

import numpy as np
from matplotlib.path import Path

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.picture.records import POINTS_PER_INCH, TextStyle
from praatlike.picture.typesetting import Glyph, typeset

SEGMENT = np.array([Path.MOVETO, Path.LINETO])
TRIANGLE = np.array([Path.MOVETO, *[Path.LINETO] * 2, Path.CLOSEPOLY])
QUADRANGLE = np.array([Path.MOVETO, *[Path.LINETO] * 3, Path.CLOSEPOLY])
CIRCLE = Path.unit_circle()
CROSSES = (
    Path([(-1, 0), (1, 0), (0, -1), (0, 1)], np.tile(SEGMENT, 2)),
    Path(0.8 * np.array([(-1, -1), (1, 1), (1, -1), (-1, 1)]), np.tile(SEGMENT, 2)),
)

# An arrow head of size 1: its length, half its width, and how far from its tip the shaft ends.
_HEAD_LENGTH, _HEAD_SPREAD, _SHAFT_GAP = (points / POINTS_PER_INCH for points in (9.02, 3.285, 7))


def rectangles(rows: FloatArray) -> FloatArray:
    """The corners of each (x1, y1, x2, y2), all running one way, so that overlaps stay painted."""
    ordered = np.hstack(
        (np.minimum(rows[:, :2], rows[:, 2:]), np.maximum(rows[:, :2], rows[:, 2:]))
    )
    return ordered[:, [0, 1, 2, 1, 2, 3, 0, 3, 0, 1]].reshape(-1, 5, 2)


def arrows(ends: FloatArray, size: float, is_two_way: bool) -> tuple[FloatArray, FloatArray]:
    """The shafts (n, 2, 2) and the heads (n or 2 n, 4, 2) of arrows between `ends` (n, 2, 2)."""
    dx, dy = (ends[:, 1] - ends[:, 0]).T
    angles = np.arctan2(dy, dx)
    along = size * np.column_stack((np.cos(angles), np.sin(angles)))
    shafts, heads = ends.copy(), []
    for end, forward in ((1, along), (0, -along))[: 1 + is_two_way]:
        tip = ends[:, end]
        base, sideways = tip - _HEAD_LENGTH * forward, _HEAD_SPREAD * forward[:, ::-1] * (1, -1)
        heads.append(np.stack((tip, base + sideways, base - sideways, tip), axis=1))
        shafts[:, end] -= _SHAFT_GAP * forward
    return shafts, np.concatenate(heads)


def polygons(points: FloatArray) -> Path:
    """One path for the polygons that undefined points set apart."""
    is_gap = ~np.isfinite(points).all(axis=1)
    starts = np.append(True, is_gap[:-1])[: len(points)]
    return Path(points[~is_gap], np.where(starts, Path.MOVETO, Path.LINETO)[~is_gap])


def glyph_positions(
    texts: list[str], style: TextStyle, poll: Callable[[], object]
) -> dict[Glyph, tuple[IntArray, FloatArray]]:
    """For each glyph, the labels that it occurs in and its offsets there, in font sizes."""
    owners_of: dict[str, list[int]] = {}
    for owner, text in enumerate(texts):
        owners_of.setdefault(text, []).append(owner)
    found: dict[Glyph, tuple[list[int], list[int], list[float]]] = {}
    for text, owners in owners_of.items():
        poll()
        for glyph, x, y in typeset(text, style.font, style.horizontal, style.vertical):
            if glyph not in found:
                found[glyph] = [], [], []
            all_owners, counts, offsets = found[glyph]
            all_owners += owners
            counts.append(len(owners))
            offsets += x, y
    return {
        glyph: (np.array(owners), np.array(offsets).reshape(-1, 2).repeat(counts, axis=0))
        for glyph, (owners, counts, offsets) in found.items()
    }
