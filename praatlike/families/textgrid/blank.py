"""New TextGrids with nothing in them."""

from praatlike.errors import ScriptError
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, TextTier, Tier
from praatlike.objects.timed import check_time_range


def blank_tier(start: float, end: float, name: str, has_points: bool) -> Tier:
    if has_points:
        return TextTier(start, end, [], []).named(name)
    return IntervalTier(start, end, [start], [end], [""]).named(name)


def blank_textgrid(start: float, end: float, tier_names: str, point_tiers: str) -> TextGrid:
    """A tier for each word of `tier_names`; those also in `point_tiers` hold points."""
    check_time_range(start, end)
    if not (names := tier_names.split()):
        raise ScriptError(
            "A TextGrid needs at least one tier.", 'Give names, as in "words phones".'
        )
    pointed = set(point_tiers.split())
    return TextGrid(start, end, [blank_tier(start, end, name, name in pointed) for name in names])
