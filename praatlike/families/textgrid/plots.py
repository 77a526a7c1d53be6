"""Drawing the tiers of a TextGrid, below whatever they annotate."""

import re
from bisect import bisect_left
from itertools import compress

import numpy as np

from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, Tier
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture

_TICK = 0.2  # of the height of a tier
_PLAIN_SIGNS = str.maketrans({sign: f"\\{sign} " for sign in "%#^_"})


def draw_tiers(
    picture: Picture,
    grid: TextGrid,
    plot: tuple[float, float],
    show_boundaries: bool,
    use_text_styles: bool,
) -> None:
    """Fill the current axes, from their bottom up to the vertical range of the `plot`."""
    left, right, bottom, _ = picture.axes
    height = (plot[0] - bottom) / len(grid.tiers)
    for index, tier in enumerate(grid.tiers):
        top = plot[0] - index * height
        low = top - height
        picture.rectangle(left, right, low, top)
        starts, ends, labels = _spans_near(tier, left, right)
        times = starts
        if isinstance(tier, IntervalTier):  # Before a gap, an end is a boundary of its own.
            times = np.union1d(starts, ends)
        times = times[(times > left) & (times < right)]
        if show_boundaries:
            picture.line(times, plot[0], times, plot[1], picture.pen._replace(line_type="Dotted"))
        if isinstance(tier, IntervalTier):
            picture.line(times, low, times, top)
        else:
            picture.line(times, low, times, low + _TICK * height)
            picture.line(times, top - _TICK * height, times, top)
        is_shown = (ends > left) & (starts < right) & np.array(list(map(bool, labels)), bool)
        if shown := list(compress(labels, is_shown.tolist())):
            x = starts[is_shown].clip(left, right) / 2 + ends[is_shown].clip(left, right) / 2
            texts = shown if use_text_styles else list(map(without_styles, shown))
            picture.text(x, low + height / 2, texts)


def without_styles(label: str) -> str:
    """A label in which the signs for italic, bold, superscript and subscript are plain text."""
    pieces = re.split(r"(\\..)", label)  # A trigraph may hold such a sign.
    pieces[::2] = [piece.translate(_PLAIN_SIGNS) for piece in pieces[::2]]
    return "".join(pieces)


def _spans_near(tier: Tier, left: float, right: float) -> tuple[FloatArray, FloatArray, list[str]]:
    """At least those that reach into a range. Scripts draw a long grid a word at a time."""
    starts, ends, labels = tier.spans()
    is_nested = isinstance(tier, IntervalTier) and tier.is_nested
    near = slice(0 if is_nested else bisect_left(ends, left), bisect_left(starts, right))
    return np.array(starts[near]), np.array(ends[near]), labels[near]
