"""What is drawn around a plot, always in black: its box, titles, ticks, numbers and grid."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.picture.colours import BLACK
from praatlike.picture.picture import Picture
from praatlike.picture.records import (
    Horizontal,
    Labels,
    Pen,
    Rectangles,
    Segments,
    TextStyle,
    Vertical,
)

Side = Literal["left", "right", "top", "bottom"]

MAX_MARKS = 100_000

_ALIGNMENTS: dict[Side, tuple[Horizontal, Vertical]] = {
    "left": ("right", "half"),
    "right": ("left", "half"),
    "top": ("centre", "bottom"),
    "bottom": ("centre", "top"),
}
_DECADE_STEPS = (
    (1,),
    (1, 3),
    (1, 2, 5),
    (1, 2, 3, 5),
    (1, 2, 3, 5, 7),
    (1, 1.5, 2, 3, 5, 7),
    (1, 1.5, 2, 3, 4, 5, 7),
)
_SLACK = 1e-5  # of a step: a mark that rounding has put just beyond the end of an axis still counts
_LARGEST_DECADE = 300


def inner_box(picture: Picture) -> None:
    left, right, top, bottom = picture.inner
    picture.records.append(Rectangles(_heavy_pen(picture), left, bottom, right, top))


def margin_text(picture: Picture, side: Side, text: str, far: bool = True) -> None:
    """Write along a side: at the edge of the outer viewport if `far`, else next to the box."""
    box = picture.outer if far else picture.inner
    edge = getattr(box, side)
    if _is_upright(side):
        x, y = edge, (box.top + box.bottom) / 2
    else:
        x, y = (box.left + box.right) / 2, edge + (0 if far else _tick(picture, side))
    vertical: Vertical = "top" if far != (side == "bottom") else "bottom"
    rotation = {"left": 90.0, "right": 270.0}.get(side, 0.0)
    style = TextStyle(picture.font, picture.font_size, "centre", vertical, rotation)
    picture.records.append(Labels(Pen(), style, text, x, y))


def axis_ends(picture: Picture, side: Side) -> tuple[float, float]:
    axes = picture.axes
    return (axes.bottom, axes.top) if _is_upright(side) else (axes.left, axes.right)


def marks_at(
    picture: Picture,
    side: Side,
    positions: Sequence[float],
    texts: Sequence[str] = (),
    ticks: bool = True,
    dotted: bool = False,
) -> None:
    """Mark world positions along a side, each with its text if there are any."""
    if not len(positions):
        return
    world = np.array(positions, dtype=np.float64)
    along = picture.place(world, world)[_is_upright(side)]

    def at(across: float) -> tuple[object, object]:
        level = np.full_like(along, across)
        return (level, along) if _is_upright(side) else (along, level)

    inner, add = picture.inner, picture.records.append
    edge = getattr(inner, side)
    tick_ends = at(edge + _tick(picture, side))
    if texts:
        style = TextStyle(picture.font, picture.font_size, *_ALIGNMENTS[side], 0.0)
        add(Labels(Pen(), style, list(texts), *tick_ends))
    if ticks:
        add(Segments(_heavy_pen(picture), *at(edge), *tick_ends))
    if dotted:
        near, far = (inner.left, inner.right) if _is_upright(side) else (inner.bottom, inner.top)
        add(Segments(Pen(BLACK, 0.67 * picture.pen.width, "Dotted"), *at(near), *at(far)))


def marks(
    picture: Picture,
    side: Side,
    count: int = 2,
    numbers: bool = True,
    ticks: bool = True,
    dotted: bool = False,
) -> None:
    """Marks at equal distances, the first and the last at the ends of the axis."""
    _check_count(count)
    first, last = axis_ends(picture, side)
    inside = [first + (last - first) * (i / (count - 1)) for i in range(1, count - 1)]
    inside = [0.0 if abs(x) < 1e-14 * abs(last - first) else x for x in inside]
    positions = [first, *inside, last]
    marks_at(picture, side, positions, list(map(mark_text, positions)) if numbers else (), ticks)
    marks_at(picture, side, inside, (), False, dotted)


def marks_every(
    picture: Picture,
    side: Side,
    distance: float,
    units: float = 1.0,
    numbers: bool = True,
    ticks: bool = True,
    dotted: bool = False,
) -> None:
    """Marks at the multiples of `distance * units`, numbered in those units."""
    low, high = (end / units / distance for end in sorted(axis_ends(picture, side)))
    _check_count(high - low)
    counts = range(math.ceil(low - _SLACK), math.floor(high + _SLACK) + 1)
    texts = [mark_text(i * distance) for i in counts] if numbers else ()
    marks_at(picture, side, [i * distance * units for i in counts], texts, ticks, dotted)


def logarithmic_marks(
    picture: Picture, side: Side, per_decade: int, numbers: bool, ticks: bool, dotted: bool
) -> None:
    """Marks at round numbers, on an axis that holds their common logarithms."""
    low, high = sorted(axis_ends(picture, side))
    if max(-low, high) > _LARGEST_DECADE:
        raise ScriptError(
            f"An axis from {low:.15g} to {high:.15g} cannot hold logarithms.",
            hint="Give Axes the logarithms themselves, as in log10 (100).",
        )
    steps = _DECADE_STEPS[min(per_decade, len(_DECADE_STEPS)) - 1]
    decades = range(math.floor(low), math.floor(high) + 2)
    values = [step * 10.0**decade for decade in decades for step in steps]
    values = [value for value in values if low - _SLACK <= math.log10(value) <= high + _SLACK]
    texts = list(map(mark_text, values)) if numbers else ()
    marks_at(picture, side, list(map(math.log10, values)), texts, ticks, dotted)


def mark_text(x: float) -> str:
    """Four significant digits, with any power of ten written as one, and true minus signs."""
    text, _, exponent = f"{x + 0.0:.4g}".partition("e")
    if exponent:
        text = ("" if text == "1" else f"{text}·") + f"10^^{int(exponent)}^"
    return text.replace("-", "−")


def _check_count(count: float) -> None:
    if not count <= MAX_MARKS:
        raise ScriptError(
            f"That makes more marks than the limit of {MAX_MARKS:,}.",
            hint="Ask for fewer, or check the axes.",
        )


def _is_upright(side: Side) -> bool:
    return side in ("left", "right")


def _tick(picture: Picture, side: Side) -> float:
    """The step on the page from the box to the outer end of a tick."""
    margin: float = getattr(picture.outer, side) - getattr(picture.inner, side)
    return margin * (0.06 if _is_upright(side) else 0.09)


def _heavy_pen(picture: Picture) -> Pen:
    return Pen(BLACK, 2 * picture.pen.width)
