"""Cutting tiers to a time range, filling them out, and joining TextGrids end to end."""

import math
from bisect import bisect_left, bisect_right

from praatlike.errors import ScriptError
from praatlike.families.shared.retiming import shift_times
from praatlike.families.textgrid.textgrid import TextGrid, named_copy
from praatlike.families.textgrid.tiers import IntervalTier, TextTier, Tier


def padded(tier: Tier, start: float, end: float) -> Tier:
    """A copy that reaches at least from `start` to `end`, by an empty interval at either side."""
    tier = named_copy(tier)
    tier.xmin, tier.xmax = min(tier.xmin, start), max(tier.xmax, end)
    if isinstance(tier, IntervalTier):
        starts, ends, labels = tier.spans()
        if start < (first := starts[0]):
            starts[:0], ends[:0], labels[:0] = [start], [first], [""]
        if (last := max(ends)) < end:
            starts.append(last)
            ends.append(end)
            labels.append("")
    return tier


def part_of(tier: Tier, start: float, end: float) -> Tier:
    """What a tier has in a range. Where its intervals fall short of that, empty ones are added."""
    if isinstance(tier, TextTier):
        points = tier.points_in(start, end)
        return TextTier(start, end, tier.times[points], tier.labels[points]).named(tier.name)
    starts, ends, labels = tier.spans()
    near = range(0 if tier.is_nested else bisect_right(ends, start), bisect_left(starts, end))
    if not (kept := [i for i in near if ends[i] > start]):
        return IntervalTier.from_edges([start, end], [""]).named(tier.name)
    starts, ends = [max(starts[i], start) for i in kept], [min(ends[i], end) for i in kept]
    part = IntervalTier(start, end, starts, ends, [labels[i] for i in kept])
    return padded(part.named(tier.name), start, end)


def joined(grids: list[TextGrid]) -> TextGrid:
    """The grids one after another, from time 0. The names of the tiers come from the first."""
    first = grids[0]
    joints = [first.xmin, first.xmax]
    for grid in grids:
        _check_joinable(grid, first)
    for grid in grids[1:]:
        joints.append(joints[-1] + (grid.xmax - grid.xmin))
    if not math.isfinite(joints[-1] - joints[0]):
        raise ScriptError("The new times are too large.")
    columns = zip(*[grid.tiers for grid in grids], strict=True)
    whole = TextGrid(joints[0], joints[-1], [_chained(tiers, joints) for tiers in columns])
    shift_times(whole, whole.xmin, 0.0)
    return whole


def _chained(tiers: tuple[Tier, ...], joints: list[float]) -> Tier:
    rows: list[tuple[float, float, str]] = []
    for tier, begin, finish in zip(tiers, joints, joints[1:], strict=False):
        shift = begin - tier.xmin
        spans = zip(*tier.spans(), strict=True)
        if isinstance(tier, TextTier):
            rows += [(time + shift, time + shift, label) for time, _, label in spans]
            continue
        exact, reach = {tier.xmin: begin, tier.xmax: finish}, begin
        for old_start, old_end, label in spans:
            start = exact.get(old_start, min(max(old_start + shift, begin), finish))
            end = exact.get(old_end, min(max(old_end + shift, start), finish))
            if reach < start:
                rows.append((reach, start, ""))
            if start < end or label or not rows:
                rows.append((start, end, label))
            reach = max(reach, end)
    rows.sort(key=lambda row: row[0])
    starts, labels = [row[0] for row in rows], [row[2] for row in rows]
    if isinstance(tiers[0], TextTier):
        return TextTier(joints[0], joints[-1], starts, labels).named(tiers[0].name)
    ends = [row[1] for row in rows]
    return IntervalTier(joints[0], joints[-1], starts, ends, labels).named(tiers[0].name)


def _check_joinable(grid: TextGrid, first: TextGrid) -> None:
    if list(map(type, grid.tiers)) != list(map(type, first.tiers)):
        raise ScriptError(
            f'The TextGrids "{first.name}" and "{grid.name}" differ in the number or kind of tiers.'
        )
    for number, tier in enumerate(grid.tiers, 1):
        extents = {(tier.xmin, tier.xmax)}
        if isinstance(tier, IntervalTier):
            extents.add((tier.starts[0], max(tier.ends)))
        if extents != {(grid.xmin, grid.xmax)}:
            raise ScriptError(
                f'Tier {number} of "{grid.name}" does not start and end where its TextGrid does.',
                hint='"Extract part", over the whole time domain, makes all tiers fit.',
            )
