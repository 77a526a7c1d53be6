"""Finding, adding and removing single points, in a PointProcess or in any tier of points."""

from __future__ import annotations

from bisect import bisect_left

from praatlike.errors import ScriptError
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.objects.timed import PointTier
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Word
from praatlike.text.numbers import UNDEFINED

_TIME = {"time": "Time (s)"}


@command(
    "Create empty PointProcess...",
    labels={"start_time": "Start time (s)", "end_time": "End time (s)"},
)
def create(name: Word = "empty", start_time: float = 0.0, end_time: float = 1.0) -> PointProcess:
    """Make a PointProcess without points."""
    if end_time < start_time:
        raise ScriptError(f"The end time ({end_time:g}) is before the start time ({start_time:g}).")
    return PointProcess(start_time, end_time)


@command("Get number of points", unit=" points")
def number_of_points(tier: PointTier) -> int:
    """Count the points."""
    return len(tier.times)


@command("Get time from index...", unit=" seconds")
def time_from_index(tier: PointTier, point_number: Natural = 10) -> float:
    """Give the time of a point; undefined if there is no such point."""
    return tier.times[point_number - 1] if point_number <= len(tier.times) else UNDEFINED


@command("Get low index from time...", labels=_TIME, but_not=(PointProcess,))
def low_index_from_time(tier: PointTier, time: float = 0.5) -> float:
    """Give the number of the last point at or before a time, or 0; undefined in an empty tier."""
    return tier.low_index(time) if tier.times else UNDEFINED


@command("Get high index from time...", labels=_TIME, but_not=(PointProcess,))
def high_index_from_time(tier: PointTier, time: float = 0.5) -> float:
    """Give the number of the first point at or after a time, or one more than there are."""
    return tier.high_index(time) if tier.times else UNDEFINED


@command("Get nearest index from time...", labels=_TIME, but_not=(PointProcess,))
def nearest_index_from_time(tier: PointTier, time: float = 0.5) -> float:
    """Give the number of the point nearest to a time, the earlier one at a tie."""
    return tier.nearest_index(time, later_at_tie=False) if tier.times else UNDEFINED


@command("Get low index...", unit=" (low index)", labels=_TIME)
def low_index(points: PointProcess, time: float = 0.5) -> int:
    """Give the number of the last point at or before a time, or 0."""
    return points.low_index(time)


@command("Get high index...", unit=" (high index)", labels=_TIME)
def high_index(points: PointProcess, time: float = 0.5) -> int:
    """Give the number of the first point at or after a time, or one more than there are."""
    return points.high_index(time)


@command("Get nearest index...", unit=" (nearest index)", labels=_TIME)
def nearest_index(points: PointProcess, time: float = 0.5) -> int:
    """Give the number of the point nearest to a time, the later one at a tie."""
    return points.nearest_index(time)


@command("Get interval...", unit=" seconds", labels=_TIME)
def interval(points: PointProcess, time: float = 0.5) -> float:
    """Give the distance between the two points around a time."""
    low, times = points.low_index(time), points.times
    return times[low] - times[low - 1] if 0 < low < len(times) else UNDEFINED


@command("Add point...", labels=_TIME)
def add_point(points: PointProcess, time: float = 0.5) -> None:
    """Add a point, unless there is one at that time."""
    place = bisect_left(points.times, time)
    if place == len(points.times) or points.times[place] != time:
        points.times.insert(place, time)


@command("Remove point...")
def remove_point(tier: PointTier, point_number: Natural = 1) -> None:
    """Remove a point, if it exists."""
    tier.delete(slice(point_number - 1, point_number))


@command("Remove point near...", labels=_TIME)
def remove_point_near(tier: PointTier, time: float = 0.5) -> None:
    """Remove the point that is nearest to a time."""
    if number := tier.nearest_index(time, later_at_tie=isinstance(tier, PointProcess)):
        tier.delete(slice(number - 1, number))


@command("Remove points...")
def remove_points(
    points: PointProcess, from_point_number: Natural = 1, to_point_number: Natural = 10
) -> None:
    """Remove the points with a range of numbers, as far as they exist."""
    points.delete(slice(from_point_number - 1, to_point_number))


@command("Remove points between...", labels=TIME_RANGE)
def remove_points_between(
    tier: PointTier, left_time_range: float = 0.0, right_time_range: float = 1.0
) -> None:
    """Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."""
    tier.delete(tier.points_in(left_time_range, right_time_range))
