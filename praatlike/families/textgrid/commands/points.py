"""The times of chosen intervals or points, as a PointProcess."""

from collections.abc import Iterable
from itertools import compress, repeat
from operator import and_
from typing import NamedTuple

from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.families.textgrid.fields import criterion_labels
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, TextTier
from praatlike.objects.timed import Timed
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural


class LabelTest(NamedTuple):
    tier_number: Natural = 1
    criterion: TextTest = "is equal to"
    text: str = "hi"

    def flags(self, grid: TextGrid) -> bytearray:
        return text_flags(grid.tier(self.tier_number).labels, self.criterion, self.text)


_NAME = "{grid}_{text}"
_POINT_LABELS = criterion_labels("Get points whose label...")
_THERE = LabelTest(text="there")


@command(
    "Get starting points...",
    name=_NAME,
    labels=criterion_labels("Get starting points whose label..."),
)
def starting_points(grid: TextGrid, test: LabelTest) -> PointProcess:
    """Collect the starts of the intervals whose label passes a test."""
    return _points(grid, grid.interval_tier(test.tier_number).starts, test.flags(grid))


@command("Get end points...", name=_NAME, labels=criterion_labels("Get end points whose label"))
def end_points(grid: TextGrid, test: LabelTest) -> PointProcess:
    """Collect the ends of the intervals whose label passes a test."""
    return _points(grid, grid.interval_tier(test.tier_number).ends, test.flags(grid))


@command(
    "Get centre points...", name=_NAME, labels=criterion_labels("Get centre points whose label")
)
def centre_points(grid: TextGrid, test: LabelTest) -> PointProcess:
    """Collect the centres of the intervals whose label passes a test."""
    return _points(grid, _centres(grid.interval_tier(test.tier_number)), test.flags(grid))


@command("Get points...", name=_NAME, labels=_POINT_LABELS)
def points(grid: TextGrid, test: LabelTest) -> PointProcess:
    """Collect the points whose label passes a test."""
    return _points(grid, grid.point_tier(test.tier_number).times, test.flags(grid))


@command(
    "Get points (preceded)...",
    name=_NAME,
    labels=_POINT_LABELS
    | {"previous_criterion": "...preceded by a label that...", "previous_text": "...the text"},
)
def preceded_points(
    grid: TextGrid,
    test: LabelTest = _THERE,
    previous_criterion: TextTest = "is equal to",
    previous_text: str = "hi",
) -> PointProcess:
    """Collect the points whose label passes a test, if the label before passes another."""
    tier = grid.point_tier(test.tier_number)
    previous = text_flags(tier.labels, previous_criterion, previous_text)
    return _points(grid, tier.times[1:], map(and_, test.flags(grid)[1:], previous))


@command(
    "Get points (followed)...",
    name=_NAME,
    labels=_POINT_LABELS
    | {"next_criterion": "...followed by a label that...", "next_text": "...the text"},
)
def followed_points(
    grid: TextGrid,
    test: LabelTest,
    next_criterion: TextTest = "is equal to",
    next_text: str = "there",
) -> PointProcess:
    """Collect the points whose label passes a test, if the label after passes another."""
    tier = grid.point_tier(test.tier_number)
    following = text_flags(tier.labels[1:], next_criterion, next_text)
    return _points(grid, tier.times, map(and_, test.flags(grid), following))


@command("Get starting points...", name="{text}")
def tier_starting_points(tier: IntervalTier, text: str = "") -> PointProcess:
    """Collect the starts of the intervals that have exactly this label."""
    return _points(tier, tier.starts, map(text.__eq__, tier.labels))


@command("Get centre points...", name="{text}")
def tier_centre_points(tier: IntervalTier, text: str = "") -> PointProcess:
    """Collect the centres of the intervals that have exactly this label."""
    return _points(tier, _centres(tier), map(text.__eq__, tier.labels))


@command("Get end points...", name="{text}")
def tier_end_points(tier: IntervalTier, text: str = "") -> PointProcess:
    """Collect the ends of the intervals that have exactly this label."""
    return _points(tier, tier.ends, map(text.__eq__, tier.labels))


@command("Get points...", name="{text}")
def tier_points(tier: TextTier, text: str = "") -> PointProcess:
    """Collect the points that have exactly this label."""
    return _points(tier, tier.times, map(text.__eq__, tier.labels))


@command("Down to PointProcess")
def to_point_process(tier: TextTier) -> PointProcess:
    """Keep only the times of the points."""
    return _points(tier, tier.times, repeat(True))


def _centres(tier: IntervalTier) -> list[float]:
    return [start / 2 + end / 2 for start, end in zip(tier.starts, tier.ends, strict=True)]


def _points(whole: Timed, times: list[float], chosen: Iterable[object]) -> PointProcess:
    return PointProcess(whole.xmin, whole.xmax, sorted(dict.fromkeys(compress(times, chosen))))
