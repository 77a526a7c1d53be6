"""Making TextGrids, and adding, removing and extracting whole tiers."""

import math
from typing import Literal

from praatlike.errors import ScriptError
from praatlike.families.shared.retiming import shift_times
from praatlike.families.textgrid.blank import blank_textgrid, blank_tier
from praatlike.families.textgrid.splicing import joined, padded, part_of
from praatlike.families.textgrid.textgrid import TextGrid, named_copy
from praatlike.families.textgrid.tiers import IntervalTier, TextTier, Tier
from praatlike.objects.timed import Timed
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, Word

_POINT_TIERS = {"point_tiers": "Which of these are point tiers?"}


@command(
    "Create TextGrid...",
    name="{all_tier_names}",
    labels={"start_time": "Start time (s)", "end_time": "End time (s)", **_POINT_TIERS},
)
def create(
    start_time: float = 0.0,
    end_time: float = 1.0,
    all_tier_names: str = "Mary John bell",
    point_tiers: str = "bell",
) -> TextGrid:
    """Make a TextGrid with an empty tier for each name."""
    return blank_textgrid(start_time, end_time, all_tier_names, point_tiers)


@command("To TextGrid...", labels=_POINT_TIERS, but_not=(TextGrid, IntervalTier, TextTier))
def to_textgrid(
    item: Timed, all_tier_names: str = "Mary John bell", point_tiers: str = "bell"
) -> TextGrid:
    """Make a TextGrid with the same time domain, and an empty tier for each name."""
    return blank_textgrid(item.xmin, item.xmax, all_tier_names, point_tiers)


@command("Insert interval tier...")
def insert_interval_tier(grid: TextGrid, position: Natural = 1, name: Word = "") -> None:
    """Add a tier with one empty interval. A position past the end means the end."""
    grid.tiers.insert(position - 1, blank_tier(grid.xmin, grid.xmax, name, has_points=False))


@command("Insert point tier...")
def insert_point_tier(grid: TextGrid, position: Natural = 1, name: Word = "") -> None:
    """Add a tier without points. A position past the end means the end."""
    grid.tiers.insert(position - 1, blank_tier(grid.xmin, grid.xmax, name, has_points=True))


@command("Duplicate tier...")
def duplicate_tier(
    grid: TextGrid, tier_number: Natural = 1, position: Natural = 1, name: Word = ""
) -> None:
    """Add a copy of a tier. A position past the end means the end."""
    grid.tiers.insert(position - 1, grid.tier(tier_number).copy().named(name))


@command("Remove tier...")
def remove_tier(grid: TextGrid, tier_number: Natural = 1) -> None:
    """Remove a tier, unless it is the only one."""
    grid.tier(tier_number)
    if len(grid.tiers) == 1:
        raise ScriptError("The only tier cannot be removed.", "Insert another tier first.")
    del grid.tiers[tier_number - 1]


@command("Set tier name...", each=False)
def set_tier_name(grid: TextGrid, tier_number: Natural = 1, name: str = "") -> None:
    """Give a tier another name."""
    grid.tier(tier_number).name = name


@command("Extend time...", labels={"extend_domain_by": "Extend domain by (s)"})
def extend_time(
    grid: TextGrid, extend_domain_by: Positive = 1.0, at: Literal["end", "start"] = "end"
) -> None:
    """Move one end of the time domain outwards. Each interval tier gains an empty interval."""
    start = grid.xmin - extend_domain_by if at == "start" else math.inf
    end = grid.xmax + extend_domain_by if at == "end" else -math.inf
    if not math.isfinite(max(end, grid.xmax) - min(start, grid.xmin)):
        raise ScriptError("The new times are too large.")
    grid.xmin, grid.xmax = min(start, grid.xmin), max(end, grid.xmax)
    grid.tiers = [padded(tier, start, end) for tier in grid.tiers]


@command("Extract one tier...")
def extract_one_tier(grid: TextGrid, tier_number: Natural = 1) -> TextGrid:
    """Make a TextGrid of one tier, named after it."""
    tier = grid.tier(tier_number)
    return _grid_of([tier]).named(tier.name or "untitled")


@command("Extract tier...")
def extract_tier(grid: TextGrid, tier_number: Natural = 1) -> Tier:
    """Make a tier an object of its own: an IntervalTier or a TextTier."""
    tier = grid.tier(tier_number)
    return tier.copy().named(tier.name or "untitled")


@command(
    "Extract part...",
    name="{grid}_part",
    labels={"left_time_range": "left Time range (s)", "right_time_range": "right Time range (s)"},
)
def extract_part(
    grid: TextGrid,
    left_time_range: float = 0.0,
    right_time_range: float = 1.0,
    preserve_times: bool = False,
) -> TextGrid:
    """Cut out a time range. Intervals are cut to fit, and an empty range gives a copy."""
    start, end = left_time_range, right_time_range
    if end <= start:
        return grid.copy()
    if end <= grid.xmin or start >= grid.xmax:
        raise ScriptError(
            f"The range from {start:.15g} to {end:.15g} s lies outside the TextGrid.",
            hint=f"It runs from {grid.xmin:.15g} to {grid.xmax:.15g} s.",
        )
    part = TextGrid(start, end, [part_of(tier, start, end) for tier in grid.tiers])
    if not preserve_times:
        shift_times(part, start, 0.0)
    return part


@command("Merge", name="merged")
def merge_as_they_are(grids: list[TextGrid]) -> TextGrid:
    """Put all tiers in one TextGrid. Each keeps its own time domain."""
    return merge(grids, equalize_domains=False)


@command("Merge...", name="merged")
def merge(grids: list[TextGrid], equalize_domains: bool = True) -> TextGrid:
    """Put all tiers in one TextGrid, and perhaps fill each out with empty intervals."""
    whole = _grid_of([tier for grid in grids for tier in grid.tiers], *grids)
    if equalize_domains:
        whole.tiers = [padded(tier, whole.xmin, whole.xmax) for tier in whole.tiers]
    return whole


@command("Concatenate", name="chain")
def concatenate(grids: list[TextGrid]) -> TextGrid:
    """Join TextGrids with the same kinds of tiers end to end, from time 0."""
    return joined(grids)


@command("Into TextGrid", name="grid")
def into_textgrid(tiers: list[IntervalTier | TextTier]) -> TextGrid:
    """Make a TextGrid of the tiers."""
    return _grid_of(tiers)


@command("Append", name="{grid}")
def append(grid: TextGrid, tier: IntervalTier | TextTier) -> TextGrid:
    """Make a TextGrid that has the tier as its last."""
    return _grid_of([*grid.tiers, tier], grid)


def _grid_of(tiers: list[Tier], *others: TextGrid) -> TextGrid:
    """Copies of the tiers, in a domain that holds them and the `others`."""
    parts: list[Timed] = [*tiers, *others]
    start, end = min(part.xmin for part in parts), max(part.xmax for part in parts)
    return TextGrid(start, end, list(map(named_copy, tiers)))
