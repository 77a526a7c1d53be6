"""Changing the boundaries, points and labels of a TextGrid."""

from itertools import compress
from typing import Any

from praatlike.errors import ScriptError
from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.families.textgrid.fields import TIME, criterion_labels
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Text
from praatlike.text.numbers import format_number


@command("Insert boundary...", labels=TIME)
def insert_boundary(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> None:
    """Split the interval at a time. Its text stays on the left."""
    grid.interval_tier(tier_number).split(time)


@command("Remove left boundary...")
def remove_left(grid: TextGrid, tier_number: Natural = 1, interval_number: Natural = 2) -> None:
    """Join an interval with the one before it. Their texts are joined too."""
    _join(grid, tier_number, interval_number, interval_number)


@command("Remove right boundary...")
def remove_right(grid: TextGrid, tier_number: Natural = 1, interval_number: Natural = 2) -> None:
    """Join an interval with the one after it. Their texts are joined too."""
    _join(grid, tier_number, interval_number, interval_number + 1)


def _join(grid: TextGrid, tier_number: int, named: int, later: int) -> None:
    tier = grid.interval_tier(tier_number)
    if named > len(tier._labels):
        raise grid._missing(tier_number, "interval", named)
    if not 1 < later <= len(tier._labels):
        edge = "start" if later == 1 else "end"
        raise ScriptError(f"The {edge} of tier {tier_number} is no boundary that can be removed.")
    tier.join(later)


@command("Remove boundary at time...", labels=TIME)
def remove_boundary(grid: TextGrid, tier_number: Natural = 1, time: float = 0.5) -> None:
    """Join the two intervals that meet exactly at a time. Their texts are joined too."""
    tier = grid.interval_tier(tier_number)
    if (number := tier.interval_from(time)) < 2:
        raise ScriptError(
            f"Tier {tier_number} has no boundary at exactly {format_number(time)} s.",
            hint='"Remove left boundary" takes the number of an interval instead.',
        )
    tier.join(number)


@command("Set interval text...")
def set_interval_text(
    grid: TextGrid, tier_number: Natural = 1, interval_number: Natural = 1, text: Text = ""
) -> None:
    """Give an interval another text."""
    try:
        tier: Any = grid.tiers[tier_number - 1]
        tier._labels[interval_number - 1] = text
    except (IndexError, AttributeError):
        raise grid._missing(tier_number, "interval", interval_number) from None


@command("Insert point...", labels=TIME)
def insert_point(
    grid: TextGrid, tier_number: Natural = 1, time: float = 0.5, text: Text = ""
) -> None:
    """Add a point at a time that has none yet."""
    if not grid.point_tier(tier_number).add(time, text):
        raise ScriptError(f"Tier {tier_number} has a point at {format_number(time)} s already.")


@command("Remove point...")
def remove_point(grid: TextGrid, tier_number: Natural = 1, point_number: Natural = 2) -> None:
    """Remove a point by its number."""
    tier = grid.point_tier(tier_number)
    if point_number > len(tier.times):
        raise grid._missing(tier_number, "point", point_number)
    tier.delete(slice(point_number - 1, point_number))


@command("Remove points...", labels=criterion_labels("Remove every point whose label..."))
def remove_points(
    grid: TextGrid,
    tier_number: Natural = 1,
    criterion: TextTest = "is equal to",
    text: str = "hi",
) -> None:
    """Remove the points whose label passes a test."""
    tier = grid.point_tier(tier_number)
    kept = [not passes for passes in text_flags(tier.labels, criterion, text)]
    tier.times, tier.labels = list(compress(tier.times, kept)), list(compress(tier.labels, kept))


@command("Set point text...")
def set_point_text(
    grid: TextGrid, tier_number: Natural = 1, point_number: Natural = 1, text: Text = ""
) -> None:
    """Give a point another text."""
    try:
        grid.point_tier(tier_number).labels[point_number - 1] = text
    except IndexError:
        raise grid._missing(tier_number, "point", point_number) from None
