"""An annotation: named tiers of intervals or points."""

from __future__ import annotations

from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.families.textgrid.tiers import IntervalTier, TextTier, Tier
from praatlike.objects.timed import Timed
from praatlike.text.plurals import counted


class TextGrid(Timed):
    """A time domain and a list of `tiers`, each with a name and a domain of its own."""

    xmin: float
    xmax: float

    def __init__(self, xmin: float, xmax: float, tiers: list[Tier]) -> None:
        self.xmin, self.xmax, self.tiers = xmin, xmax, tiers

    def tier(self, number: int) -> Tier:
        """A tier by its number, which counts from 1."""
        if not 0 < number <= len(self.tiers):
            has = counted(len(self.tiers), "tier")
            raise ScriptError(f"There is no tier {number}: the TextGrid has {has}.")
        return self.tiers[number - 1]

    def interval_tier(self, number: int) -> IntervalTier:
        """Like `tier`, for one that must hold intervals."""
        if isinstance(tier := self.tier(number), IntervalTier):
            return tier
        raise ScriptError(f'Tier {number} ("{tier.name}") is a point tier, not an interval tier.')

    def point_tier(self, number: int) -> TextTier:
        """Like `tier`, for one that must hold points."""
        if isinstance(tier := self.tier(number), TextTier):
            return tier
        raise ScriptError(f'Tier {number} ("{tier.name}") is an interval tier, not a point tier.')

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        self.xmin, self.xmax = moved(self.xmin), moved(self.xmax)
        for tier in self.tiers:
            tier.move_times(moved, factor)

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self.tiers), 'tier')}"
