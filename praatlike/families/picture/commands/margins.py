"""The box around a plot, and the titles and marks along its four sides."""

import math
from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.picture import margins
from praatlike.picture.margins import Side
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, Text
from praatlike.runtime.session import Session

_SIDES: tuple[Side, ...] = ("left", "right", "top", "bottom")
_OVERHANG = 0.2  # the part of an axis by which a single mark may lie beyond its ends

Declare = Callable[[Side], Callable[..., None]]


def _on_each_side(*titles: str) -> Callable[[Declare], Declare]:
    """Declare a command for the left, right, top and bottom, from what makes it for one side."""

    def declare(for_side: Declare) -> Declare:
        for title, side in zip(titles, _SIDES, strict=True):
            command(title, changes=False)(for_side(side))
        return for_side

    return declare


@command("Draw inner box", changes=False)
def draw_inner_box(session: Session) -> None:
    """Draw the edge of the inner viewport, in black."""
    margins.inner_box(session.part(Picture))


@_on_each_side("Text left...", "Text right...", "Text top...", "Text bottom...")
def _title(side: Side) -> Callable[..., None]:
    def write(session: Session, far: bool = True, text: Text = "") -> None:
        """Write a title in the margin: far, at the edge of the outer viewport, or near the box."""
        margins.margin_text(session.part(Picture), side, text, far)

    return write


@_on_each_side("Marks left...", "Marks right...", "Marks top...", "Marks bottom...")
def _marks(side: Side) -> Callable[..., None]:
    def mark(
        session: Session,
        number_of_marks: Natural = 6,
        write_numbers: bool = True,
        draw_ticks: bool = True,
        draw_dotted_lines: bool = True,
    ) -> None:
        """Draw marks at equal distances, from one end of the axis to the other."""
        if number_of_marks < 2:
            raise ScriptError("The number of marks should be at least 2.")
        picture = session.part(Picture)
        margins.marks(picture, side, number_of_marks, write_numbers, draw_ticks, draw_dotted_lines)

    return mark


@_on_each_side(
    "Marks left every...", "Marks right every...", "Marks top every...", "Marks bottom every..."
)
def _marks_every(side: Side) -> Callable[..., None]:
    def mark(
        session: Session,
        units: Positive = 1.0,
        distance: Positive = 0.1,
        write_numbers: bool = True,
        draw_ticks: bool = True,
        draw_dotted_lines: bool = True,
    ) -> None:
        """Draw a mark at each multiple of a distance. With units of 1000, 2000 is written as 2."""
        picture = session.part(Picture)
        margins.marks_every(
            picture, side, distance, units, write_numbers, draw_ticks, draw_dotted_lines
        )

    return mark


@_on_each_side(
    "Logarithmic marks left...",
    "Logarithmic marks right...",
    "Logarithmic marks top...",
    "Logarithmic marks bottom...",
)
def _logarithmic_marks(side: Side) -> Callable[..., None]:
    def mark(
        session: Session,
        marks_per_decade: Natural = 3,
        write_numbers: bool = True,
        draw_ticks: bool = True,
        draw_dotted_lines: bool = True,
    ) -> None:
        """Mark up to 7 round numbers in each decade, on an axis that holds their log10."""
        picture = session.part(Picture)
        margins.logarithmic_marks(
            picture, side, marks_per_decade, write_numbers, draw_ticks, draw_dotted_lines
        )

    return mark


@_on_each_side("One mark left...", "One mark right...", "One mark top...", "One mark bottom...")
def _one_mark(side: Side) -> Callable[..., None]:
    def mark(
        session: Session,
        position: float = 0.0,
        write_number: bool = True,
        draw_tick: bool = True,
        draw_dotted_line: bool = True,
        draw_text: Text = "",
    ) -> None:
        """Mark one position on the axis, with its number or with a text."""
        number = position if write_number else None
        _mark(session, side, position, number, draw_tick, draw_dotted_line, draw_text)

    return mark


@_on_each_side(
    "One logarithmic mark left...",
    "One logarithmic mark right...",
    "One logarithmic mark top...",
    "One logarithmic mark bottom...",
)
def _one_logarithmic_mark(side: Side) -> Callable[..., None]:
    def mark(
        session: Session,
        position: float = 1.0,
        write_number: bool = True,
        draw_tick: bool = True,
        draw_dotted_line: bool = True,
        draw_text: Text = "",
    ) -> None:
        """Mark one number, on an axis that holds log10 of the numbers."""
        if position <= 0:
            raise ScriptError("The position of a logarithmic mark should be greater than 0.")
        number = position if write_number else None
        _mark(session, side, math.log10(position), number, draw_tick, draw_dotted_line, draw_text)

    return mark


def _mark(
    session: Session,
    side: Side,
    position: float,
    number: float | None,
    tick: bool,
    dotted: bool,
    text: str,
) -> None:
    picture = session.part(Picture)
    low, high = sorted(margins.axis_ends(picture, side))
    overhang = _OVERHANG * (high - low)
    if not low - overhang <= position <= high + overhang:
        raise ScriptError(
            f"A mark at {position:.15g} lies outside the axis from {low:.15g} to {high:.15g}.",
            hint="Set the axes first, with Axes or by drawing an object.",
        )
    numbers = [] if number is None else [margins.mark_text(number)]
    margins.marks_at(picture, side, [position], numbers, tick, dotted)
    if text:
        margins.marks_at(picture, side, [position], [text], ticks=False)
