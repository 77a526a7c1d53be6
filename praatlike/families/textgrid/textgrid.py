"""An annotation: named tiers of intervals or points."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import Any, Self

from praatlike.errors import ScriptError
from praatlike.families.textgrid.rows import Annotation
from praatlike.families.textgrid.tiers import IntervalTier, Move, TextTier, Tier
from praatlike.text.plurals import counted


class TextGrid(Annotation):
    """A time domain and a list of `tiers`, each with a name and a domain of its own."""

    public = "tiers tier"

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
        tiers = self.tiers
        if 0 < number <= len(tiers) and type(tier := tiers[number - 1]) is IntervalTier:
            return tier
        name = self.tier(number).name
        raise ScriptError(f'Tier {number} ("{name}") is a point tier, not an interval tier.')

    def point_tier(self, number: int) -> TextTier:
        """Like `tier`, for one that must hold points."""
        if isinstance(tier := self.tier(number), TextTier):
            return tier
        raise ScriptError(f'Tier {number} ("{tier.name}") is an interval tier, not a point tier.')

    def _missing(self, tier_number: int, noun: str, number: int) -> ScriptError:
        """Why an "interval" or "point" was not found. A fault of the tier is raised at once."""
        tier = (self.point_tier if noun == "point" else self.interval_tier)(tier_number)
        has = f'tier {tier_number} ("{tier.name}") has {counted(len(tier.labels), noun)}'
        return ScriptError(f"There is no {noun} {number}: {has}.")

    def spans(self) -> tuple[list[float], list[float], list[str]]:
        starts, ends, labels = zip(*[tier.spans() for tier in self.tiers], strict=True)
        return [*chain(*starts)], [*chain(*ends)], [*chain(*labels)]

    def _columns(self) -> dict[str, Sequence[Any]]:
        numbers = [number for number, tier in enumerate(self.tiers, 1) for _ in tier.labels]
        names = [self.tiers[number - 1].name for number in numbers]
        return {"tier_number": numbers, "tier": names, **super()._columns()}

    def contents(self) -> dict[str, Any]:
        return super().contents() | {"tier_names": [tier.name for tier in self.tiers]}

    def copy(self) -> Self:
        return type(self)(self.xmin, self.xmax, list(map(named_copy, self.tiers)))

    def move_times(self, moved: Move, factor: float) -> None:
        self.tiers = [tier.moved(moved) for tier in self.tiers]
        self.xmin, self.xmax = moved(self.xmin), moved(self.xmax)

    def info_lines(self) -> list[str]:
        intervals = [len(tier.labels) for tier in self.tiers if isinstance(tier, IntervalTier)]
        points = [len(tier.labels) for tier in self.tiers if isinstance(tier, TextTier)]
        return [
            f"Number of interval tiers: {len(intervals)}",
            f"Number of point tiers: {len(points)}",
            f"Number of intervals: {sum(intervals)}",
            f"Number of points: {sum(points)}",
        ]

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self.tiers), 'tier')}"


def named_copy(tier: Tier) -> Tier:
    return tier.copy().named(tier.name)
