"""The two kinds of tier. They hold plain lists, which answer a single query faster than arrays."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias

from praatlike.errors import ScriptError
from praatlike.families.textgrid.chunks import CHUNK, ChunkedList
from praatlike.families.textgrid.rows import Annotation
from praatlike.objects.timed import PointTier
from praatlike.text.numbers import format_number
from praatlike.text.plurals import counted

Move: TypeAlias = Callable[[float], float]

_LONGEST_SHIFT = 2 * CHUNK  # An edit with more intervals after it than this puts a tier in chunks.


class IntervalTier(Annotation):
    """Labelled intervals, as the parallel lists `starts`, `ends` and `labels`.

    They are sorted by start. Commands keep them adjacent, but a file may give gaps, overlaps and
    intervals of no length. There is always at least one. Their numbers count from 1.
    """

    public = "starts ends labels"

    xmin: float
    xmax: float

    def __init__(
        self, xmin: float, xmax: float, starts: list[float], ends: list[float], labels: list[str]
    ) -> None:
        self.xmin, self.xmax = xmin, xmax
        # Lists, or ChunkedLists from an edit far from the end until the whole is needed again.
        self._starts: Any = starts
        self._ends: Any = ends
        self._labels: Any = labels
        self._bisect: Callable[[Any, float], int] = bisect_right
        self._is_nested: bool | None = None

    @classmethod
    def from_edges(cls, edges: Sequence[float], labels: Sequence[str]) -> Self:
        """Adjacent intervals. `edges` includes both ends, so it is one longer than `labels`."""
        return cls(edges[0], edges[-1], list(edges[:-1]), list(edges[1:]), list(labels))

    @property
    def starts(self) -> list[float]:
        """The start time of each interval."""
        return self._lists()[0]

    @property
    def ends(self) -> list[float]:
        """The end time of each interval."""
        return self._lists()[1]

    @property
    def labels(self) -> list[str]:
        """The text of each interval."""
        return self._lists()[2]

    @property
    def is_nested(self) -> bool:
        """Whether an interval outlasts a later one, so that the ends are out of order."""
        if self._is_nested is None:
            self._is_nested = list(self._ends) != sorted(self._ends)
        return self._is_nested

    def interval_at(self, time: float) -> int:
        """The interval that holds a time, the right one on a boundary; 0 if there is none."""
        index = self._bisect(self._ends, time)
        if index < len(self._ends) and self._starts[index] <= time:
            return index + 1
        if self.is_nested:
            pairs = enumerate(zip(self._starts, self._ends, strict=True), 1)
            return next((number for number, (start, end) in pairs if start <= time <= end), 0)
        return index if index and self._ends[index - 1] == time else 0

    def low_interval_at(self, time: float) -> int:
        """Like `interval_at`, but the left one on a boundary, and none at the tier's start."""
        if time <= self._starts[0]:
            return 0
        index = bisect_left(self._ends, time)
        is_held = index < len(self._ends) and self._starts[index] <= time
        return index + 1 if is_held else self.interval_at(time)

    def interval_from(self, time: float) -> int:
        """The last interval that starts exactly at a time, or 0."""
        number = self._bisect(self._starts, time)
        return number if number and self._starts[number - 1] == time else 0

    def split(self, time: float) -> None:
        """Insert a boundary. The label stays on its left."""
        starts, ends = self._starts, self._ends
        number = self._bisect(starts, time)
        if not (number and starts[number - 1] < time < ends[number - 1]):
            raise self._cannot_split(time)
        starts.insert(number, time)
        ends.insert(number - 1, time)
        self._labels.insert(number, "")
        if number > 1 and ends[number - 2] > time:  # in an overlap
            self._is_nested = True
        if len(starts) - number > _LONGEST_SHIFT:
            self._chunk()

    def join(self, number: int) -> None:
        """Remove the boundary at the start of an interval, which is not the first."""
        index, ends, labels = number - 1, self._ends, self._labels
        ends[index - 1] = max(ends[index - 1], ends[index])
        labels[index - 1] += labels[index]
        del self._starts[index], ends[index], labels[index]
        if len(ends) - number > _LONGEST_SHIFT:
            self._chunk()

    def _cannot_split(self, time: float) -> ScriptError:
        number = self.interval_at(time)
        if number and time in (self._starts[number - 1], self._ends[number - 1]):
            problem, hint = "has one there already", '"Get interval edge from time" tests that.'
        else:
            first, last = format_number(self._starts[0]), format_number(max(self._ends))
            problem = "has overlapping intervals there" if number else "has no interval there"
            hint = f"Its intervals lie between {first} and {last} s."
        where = f'at {format_number(time)} s: the tier "{self.name}"'
        return ScriptError(f"Cannot insert a boundary {where} {problem}.", hint)

    def _chunk(self) -> None:
        if self._bisect is bisect_right:
            self._starts, self._ends = ChunkedList(self._starts), ChunkedList(self._ends)
            self._labels = ChunkedList(self._labels)
            self._bisect = ChunkedList.bisect_right

    def _lists(self) -> tuple[list[float], list[float], list[str]]:
        if self._bisect is not bisect_right:
            self._starts, self._ends = list(self._starts), list(self._ends)
            self._labels, self._bisect = list(self._labels), bisect_right
        return self._starts, self._ends, self._labels

    def spans(self) -> tuple[list[float], list[float], list[str]]:
        return self._lists()

    def contents(self) -> dict[str, Any]:
        lists = zip(("starts", "ends", "labels"), self._lists(), strict=True)
        return {"xmin": self.xmin, "xmax": self.xmax, **dict(lists)}

    def copy(self) -> Self:
        return type(self)(self.xmin, self.xmax, [*self._starts], [*self._ends], [*self._labels])

    def moved(self, move: Move) -> Self:
        """A copy with one map applied to all its times."""
        starts, ends, labels = self._lists()
        if starts[1:] == ends[:-1]:
            edges = _moved_times([starts[0], *ends], move)
            starts, ends = edges[:-1], edges[1:]
        else:
            times = sorted({*starts, *ends})
            new = dict(zip(times, _moved_times(times, move), strict=True))
            starts, ends = [new[time] for time in starts], [new[time] for time in ends]
        xmin, xmax = _moved_times([self.xmin, self.xmax], move)
        return type(self)(xmin, xmax, starts, ends, labels.copy()).named(self.name)

    def move_times(self, moved: Move, factor: float) -> None:
        vars(self).update(vars(self.moved(moved)))

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self._labels), 'interval')}"


class TextTier(Annotation, PointTier):
    """Labelled points, as the parallel lists `times` and `labels`, sorted by time.

    Only a file or a concatenation can put two points at one time.
    """

    public = "times labels"

    def __init__(self, xmin: float, xmax: float, times: list[float], labels: list[str]) -> None:
        self.xmin, self.xmax, self.times, self.labels = xmin, xmax, times, labels

    def add(self, time: float, label: str) -> bool:
        """Insert a point, unless there is one at that time."""
        times = self.times
        index = bisect_right(times, time)
        if index and times[index - 1] == time:
            return False
        times[index:index], self.labels[index:index] = (time,), (label,)
        return True

    def delete(self, points: slice) -> None:
        del self.times[points], self.labels[points]

    def spans(self) -> tuple[list[float], list[float], list[str]]:
        return self.times, self.times, self.labels

    def copy(self) -> Self:
        return type(self)(self.xmin, self.xmax, self.times.copy(), self.labels.copy())

    def moved(self, move: Move) -> Self:
        """A copy with one map applied to all its times."""
        xmin, xmax = _moved_times([self.xmin, self.xmax], move)
        times = _moved_times(self.times, move)
        return type(self)(xmin, xmax, times, self.labels.copy()).named(self.name)

    def move_times(self, moved: Move, factor: float) -> None:
        vars(self).update(vars(self.moved(moved)))


Tier: TypeAlias = IntervalTier | TextTier


def _moved_times(times: list[float], move: Move) -> list[float]:
    """Sorted, because rounding may carry a time past one that the map places exactly."""
    moved = sorted(map(move, times))
    if not math.isfinite(sum(moved)) and not all(map(math.isfinite, moved)):
        raise ScriptError("The new times are too large.")
    return moved
