"""Drawing the tiers of a TextGrid, below whatever they annotate."""

import re
from itertools import compress

import numpy as np

from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, Tier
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
        times = np.array(tier.spans()[0])
        if isinstance(tier, IntervalTier):  # Before a gap, an end is a boundary of its own.
            times = np.union1d(times, tier.ends)
        times = times[(times > left) & (times < right)]
        if show_boundaries:
            picture.line(times, plot[0], times, plot[1], picture.pen._replace(line_type="Dotted"))
        if isinstance(tier, IntervalTier):
            picture.line(times, low, times, top)
        else:
            picture.line(times, low, times, low + _TICK * height)
            picture.line(times, top - _TICK * height, times, top)
        _draw_labels(picture, tier, low + height / 2, use_text_styles)


def without_styles(label: str) -> str:
    """A label in which the signs for italic, bold, superscript and subscript are plain text."""
    pieces = re.split(r"(\\..)", label)  # A trigraph may hold such a sign.
    pieces[::2] = [piece.translate(_PLAIN_SIGNS) for piece in pieces[::2]]
    return "".join(pieces)


def _draw_labels(picture: Picture, tier: Tier, y: float, use_text_styles: bool) -> None:
    left, right = picture.axes[:2]
    starts, ends = map(np.array, tier.spans()[:2])
    is_shown = (ends > left) & (starts < right) & np.array(list(map(bool, tier.labels)), bool)
    labels = list(compress(tier.labels, is_shown.tolist()))
    if labels:
        x = starts[is_shown].clip(left, right) / 2 + ends[is_shown].clip(left, right) / 2
        picture.text(x, y, labels if use_text_styles else list(map(without_styles, labels)))
