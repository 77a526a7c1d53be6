"""Asking a TextGrid about its tiers, intervals and points.

Scripts do this for every interval. So the commonest commands reach for the answer at once, and
find out what was wrong only when that fails.
"""

import math
from itertools import compress
from operator import sub
from typing import Any

from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.families.textgrid.fields import TIME, criterion_labels
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import Natural


@command("Get number of tiers", unit=" tiers")
def number_of_tiers(grid: TextGrid) -> int:
    """Count the tiers."""
    return len(grid.tiers)


@command("Get tier name...")
def tier_name(grid: TextGrid, tier_number: Natural = 1) -> str:
    """Give the name of a tier."""
    return grid.tier(tier_number).name


@command("Is interval tier...")
def is_interval_tier(grid: TextGrid, tier_number: Natural = 1) -> Measured:
    """Give 1 for a tier of intervals, and 0 for one of points."""
    if isinstance(grid.tier(tier_number), IntervalTier):
        return Measured(1, f" (yes, tier {tier_number} is an interval tier)")
    return Measured(0, f" (no, tier {tier_number} is a point tier)")


@command("Get number of intervals...", unit=" intervals")
def number_of_intervals(grid: TextGrid, tier_number: Natural = 1) -> int:
    """Count the intervals of a tier, the empty ones included."""
    return len(grid.interval_tier(tier_number)._labels)


@command(
    "Get start time of interval...",
    old=["Get starting point...", "Get start point..."],
    unit=" seconds",
)
def interval_start(grid: TextGrid, tier_number: Natural = 1, interval_number: Natural = 1) -> float:
    """Give the time at which an interval starts."""
    try:
        tier: Any = grid.tiers[tier_number - 1]
        return tier._starts[interval_number - 1]  # type: ignore[no-any-return]
    except (IndexError, AttributeError):
        raise grid._missing(tier_number, "interval", interval_number) from None


@command("Get end time of interval...", old=["Get end point..."], unit=" seconds")
def interval_end(grid: TextGrid, tier_number: Natural = 1, interval_number: Natural = 1) -> float:
    """Give the time at which an interval ends."""
    try:
        tier: Any = grid.tiers[tier_number - 1]
        return tier._ends[interval_number - 1]  # type: ignore[no-any-return]
    except (IndexError, AttributeError):
        raise grid._missing(tier_number, "interval", interval_number) from None


@command("Get label of interval...")
def interval_label(grid: TextGrid, tier_number: Natural = 1, interval_number: Natural = 1) -> str:
    """Give the text of an interval."""
    try:
        tier: Any = grid.tiers[tier_number - 1]
        return tier._labels[interval_number - 1]  # type: ignore[no-any-return]
    except (IndexError, AttributeError):
        raise grid._missing(tier_number, "interval", interval_number) from None


@command("Get interval at time...", unit=" (interval number)", labels=TIME)
def interval_at_time(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the interval that holds a time: on a boundary the right one, and 0 if there is none."""
    return grid.interval_tier(tier_number).interval_at(time)


@command("Get low interval at time...", unit=" (low interval)", labels=TIME)
def low_interval(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the interval that holds a time: on a boundary the left one, and 0 at the start."""
    return grid.interval_tier(tier_number).low_interval_at(time)


@command("Get high interval at time...", unit=" (high interval)", labels=TIME)
def high_interval(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the interval that holds a time: on a boundary the right one, and 0 at the end."""
    tier = grid.interval_tier(tier_number)
    number = tier.interval_at(time)
    return number if number and time < tier._ends[number - 1] else 0


@command("Get interval edge from time...", unit=" (interval edge)", labels=TIME)
def interval_edge(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the interval that starts exactly at a time, or else ends there; 0 if none does."""
    tier = grid.interval_tier(tier_number)
    number = tier.interval_at(time)
    is_end = number and tier._ends[number - 1] == time
    return tier.interval_from(time) or (number if is_end else 0)


@command("Get interval boundary from time...", unit=" (interval boundary)", labels=TIME)
def interval_boundary(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the interval that starts at a boundary; 0 if the time is not exactly a boundary."""
    number = grid.interval_tier(tier_number).interval_from(time)
    return number if number > 1 else 0


@command(
    "Count intervals where...",
    unit=" intervals containing {text}",
    labels=criterion_labels("Count intervals whose label..."),
)
def count_intervals(
    grid: TextGrid,
    tier_number: int = 1,
    criterion: TextTest = "is equal to",
    text: str = "hi",
) -> int:
    """Count the intervals whose label passes a test."""
    return text_flags(grid.interval_tier(tier_number).labels, criterion, text).count(1)


@command(
    "Get total duration of intervals where...",
    unit=' s (duration of intervals containing "{text}")',
    labels=criterion_labels("Intervals whose label..."),
)
def duration_of_intervals(
    grid: TextGrid,
    tier_number: int = 1,
    criterion: TextTest = "is equal to",
    text: str = "hi",
) -> float:
    """Add up the durations of the intervals whose label passes a test."""
    starts, ends, labels = grid.interval_tier(tier_number).spans()
    chosen = text_flags(labels, criterion, text)
    return math.fsum(map(sub, compress(ends, chosen), compress(starts, chosen)))


@command("Get number of points...", unit=" (points")
def number_of_points(grid: TextGrid, tier_number: Natural = 1) -> int:
    """Count the points of a tier."""
    return len(grid.point_tier(tier_number).times)


@command("Get time of point...", unit=" seconds")
def point_time(grid: TextGrid, tier_number: Natural = 1, point_number: Natural = 1) -> float:
    """Give the time of a point."""
    try:
        return grid.point_tier(tier_number).times[point_number - 1]
    except IndexError:
        raise grid._missing(tier_number, "point", point_number) from None


@command("Get label of point...")
def point_label(grid: TextGrid, tier_number: Natural = 1, point_number: Natural = 1) -> str:
    """Give the text of a point."""
    try:
        return grid.point_tier(tier_number).labels[point_number - 1]
    except IndexError:
        raise grid._missing(tier_number, "point", point_number) from None


@command("Get low index from time...", unit=" (low index)", labels=TIME)
def low_index(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the last point at or before a time; 0 if there is none."""
    return grid.point_tier(tier_number).low_index(time)


@command("Get high index from time...", unit=" (high index)", labels=TIME)
def high_index(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the first point at or after a time: one past the last if none is, 0 in an empty tier."""
    return grid.point_tier(tier_number).high_index(time)


@command("Get nearest index from time...", unit=" (nearest index)", labels=TIME)
def nearest_index(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> int:
    """Find the point nearest to a time, the earlier one at a tie; 0 in an empty tier."""
    return grid.point_tier(tier_number).nearest_index(time, later_at_tie=False)


@command(
    "Count points where...",
    unit=" points containing {text}",
    labels=criterion_labels("Count points whose label..."),
)
def count_points(
    grid: TextGrid,
    tier_number: int = 1,
    criterion: TextTest = "is equal to",
    text: str = "hi",
) -> int:
    """Count the points whose label passes a test."""
    return text_flags(grid.point_tier(tier_number).labels, criterion, text).count(1)


@command("Count labels...", unit=" labels {label_text}")
def count_labels(grid: TextGrid, tier_number: int = 1, label_text: str = "a") -> int:
    """Count the intervals or points of a tier that have exactly this label."""
    return grid.tier(tier_number).labels.count(label_text)
