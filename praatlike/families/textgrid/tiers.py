"""The two kinds of tier. They hold plain lists, which answer a single query faster than arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Self, TypeAlias

from praatlike.objects.timed import PointTier, Timed
from praatlike.text.plurals import counted


class IntervalTier(Timed):
    """Labelled intervals, as the parallel lists `starts`, `ends` and `labels`.

    They are sorted by start. Commands keep them adjacent, but a file may give gaps, overlaps and
    intervals of no length. There is always at least one.
    """

    xmin: float
    xmax: float

    def __init__(
        self, xmin: float, xmax: float, starts: list[float], ends: list[float], labels: list[str]
    ) -> None:
        self.xmin, self.xmax = xmin, xmax
        self.starts, self.ends, self.labels = starts, ends, labels

    @classmethod
    def from_edges(cls, edges: Sequence[float], labels: Sequence[str]) -> Self:
        """Adjacent intervals. `edges` includes both ends, so it is one longer than `labels`."""
        return cls(edges[0], edges[-1], list(edges[:-1]), list(edges[1:]), list(labels))

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        self.xmin, self.xmax = moved(self.xmin), moved(self.xmax)
        self.starts, self.ends = list(map(moved, self.starts)), list(map(moved, self.ends))

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self.labels), 'interval')}"


class TextTier(PointTier):
    """Labelled points, as the parallel lists `times` and `labels`, sorted by time."""

    def __init__(self, xmin: float, xmax: float, times: list[float], labels: list[str]) -> None:
        self.xmin, self.xmax, self.times, self.labels = xmin, xmax, times, labels


Tier: TypeAlias = IntervalTier | TextTier
