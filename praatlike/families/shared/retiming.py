"""Shifting and scaling times. Scripts compare times exactly, so the arithmetic is Praat's."""

import math

from praatlike.errors import ScriptError
from praatlike.objects.timed import Timed, check_time_range


def shift_times(item: Timed, old: float, new: float) -> None:
    """The time `old` becomes exactly `new`."""
    shift = new - old
    _check_domain(item, item.xmin + shift, item.xmax + shift)
    item.move_times(lambda time: new if time == old else time + shift, 1.0)


def scale_times(item: Timed, old: tuple[float, float], new: tuple[float, float]) -> None:
    """The ends of the range `old` become exactly those of `new`."""
    (a, b), (c, d) = old, new
    check_time_range(a, b)
    check_time_range(c, d)

    def moved(time: float) -> float:
        return c if time == a else d if time == b else c + (d - c) * ((time - a) / (b - a))

    _check_domain(item, moved(item.xmin), moved(item.xmax))
    item.move_times(moved, (d - c) / (b - a))


def _check_domain(item: Timed, start: float, end: float) -> None:
    if not math.isfinite(end - start) or (end <= start and item.xmin < item.xmax):
        raise ScriptError("The new times are too large or too close together to be told apart.")
