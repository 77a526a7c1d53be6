"""IntervalTier and TextTier as objects of their own."""

from praatlike.errors import ScriptError
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.families.textgrid.fields import TIME
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, TextTier
from praatlike.lazy import np
from praatlike.objects.grid import checked_position
from praatlike.objects.timed import Timed
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural


@command("To IntervalTier", but_not=(TextGrid, IntervalTier, TextTier))
def to_interval_tier(item: Timed) -> IntervalTier:
    """Make a tier with the same time domain, and one empty interval."""
    return IntervalTier(item.xmin, item.xmax, [item.xmin], [item.xmax], [""])


@command("To TextTier", but_not=(TextGrid, IntervalTier, TextTier))
def to_text_tier(item: Timed) -> TextTier:
    """Make a tier with the same time domain, and no points."""
    return TextTier(item.xmin, item.xmax, [], [])


@command("Down to TableOfReal (any)")
def all_to_table(tier: IntervalTier | TextTier) -> TableOfReal:
    """Make a TableOfReal with the times of each interval or point, under its label."""
    return _table(tier, list(range(len(tier.labels))), "")


@command("Down to TableOfReal...")
def to_table(tier: IntervalTier | TextTier, label: str = "") -> TableOfReal:
    """Make a TableOfReal with the times of the intervals or points that have exactly this label."""
    rows = [row for row, own in enumerate(tier.labels) if own == label]
    return _table(tier, rows, f' labelled "{label}"')


def _table(tier: IntervalTier | TextTier, rows: list[int], which: str) -> TableOfReal:
    if not rows:
        raise ScriptError(f"The tier has nothing{which}, and a TableOfReal needs a row.")
    starts, ends, labels = ([column[row] for row in rows] for column in tier.spans())
    row_labels = list(map(str, labels))
    if isinstance(tier, TextTier):
        return TableOfReal(np.array(starts)[:, np.newaxis], row_labels, ["Time"])
    cells = np.column_stack((np.array(starts), np.array(ends), np.array(ends) - np.array(starts)))
    return TableOfReal(cells, row_labels, ["Start", "End", "Duration"])


@command("Get label of point...")
def point_label(tier: TextTier, point_number: Natural = 1) -> str:
    """Give the text of a point."""
    return tier.labels[checked_position(point_number, len(tier.labels), "point")]


@command("Add point...", labels=TIME)
def add_point(tier: TextTier, time: float = 0.5, text: str = "") -> None:
    """Add a point, unless there is one at that time."""
    tier.add(time, text)
