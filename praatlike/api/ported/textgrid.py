"""TextGrid."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from praatlike.api.ported.data import Members
from praatlike.errors import ScriptError
from praatlike.objects.base import object_type
from praatlike.objects.timed import check_time_range

if TYPE_CHECKING:
    from praatlike import TextGrid


class TextGridMembers(Members):
    @staticmethod
    def constructor(
        start_time: float,
        end_time: float,
        tier_names: str | Sequence[Any] = (),
        point_tier_names: str | Sequence[str] = (),
    ) -> tuple[Any, ...]:
        """Takes tiers, or the names of empty ones. Those also in `point_tier_names` hold points."""
        names, pointed = (
            given.split() if isinstance(given, str) else given
            for given in (tier_names, point_tier_names)
        )
        if not (pointed or any(isinstance(name, str) for name in names)):
            return (
                float(start_time),
                float(end_time),
                names if isinstance(names, list) else list(names),
            )
        from praatlike.families.textgrid.blank import blank_tier  # which imports TextGrid

        start, end = float(start_time), float(end_time)
        check_time_range(start, end)
        if unknown := [name for name in pointed if name not in names]:
            raise ScriptError(f'The point tier "{unknown[0]}" is not among the tier names.')
        return start, end, [blank_tier(start, end, name, name in pointed) for name in names]

    def to_tgt(self, *, include_empty_intervals: bool = False) -> Any:
        """Convert to a TextGrid of the package `tgt`, which you install yourself."""
        import tgt

        grid = tgt.TextGrid()
        for tier in self.tiers:
            domain = tier.xmin, tier.xmax, tier.name
            if hasattr(tier, "times"):
                points = map(tgt.Point, tier.times, tier.labels)
                grid.add_tier(tgt.PointTier(*domain, list(points)))
            else:
                spans = zip(tier.starts, tier.ends, tier.labels, strict=True)
                kept = [tgt.Interval(*span) for span in spans if span[2] or include_empty_intervals]
                grid.add_tier(tgt.IntervalTier(*domain, kept))
        return grid

    @staticmethod
    def from_tgt(tgt_text_grid: Any) -> TextGrid:
        """Convert from a TextGrid of the package `tgt`. Its gaps become empty intervals."""
        start, end = float(tgt_text_grid.start_time), float(tgt_text_grid.end_time)
        kind: Any = object_type("TextGrid")
        return kind(start, end, [_tier(tier, start, end) for tier in tgt_text_grid.tiers])


def _tier(given: Any, start: float, end: float) -> Any:
    from praatlike.families.textgrid.tiers import IntervalTier, TextTier

    if hasattr(given, "points"):
        times, labels = [float(point.time) for point in given], [point.text for point in given]
        return TextTier(start, end, times, labels).named(given.name)
    filled = given.get_copy_with_gaps_filled(start, end)
    edges = [*(float(interval.start_time) for interval in filled), end]
    return IntervalTier.from_edges(edges, [interval.text for interval in filled]).named(given.name)
