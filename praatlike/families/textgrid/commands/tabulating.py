"""A TextGrid as a Table."""

from collections.abc import Callable, Sequence
from itertools import compress
from operator import itemgetter
from typing import Any

from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.families.tables.listing import listing
from praatlike.families.tables.table import Table
from praatlike.families.textgrid.fields import criterion_labels
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import TextTier
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Natural, NaturalVector, written
from praatlike.text.letter_case import lower_case
from praatlike.text.numbers import format_fixed


@command("Down to Table...")
def to_table(
    grid: TextGrid,
    include_line_number: bool = False,
    time_decimals: Natural = 6,
    include_tier_names: bool = True,
    include_empty_intervals: bool = False,
) -> Table:
    """Make a Table with a row for each interval and point, in order of time."""
    starts: list[str] = []
    ends: list[str] = []
    names: list[str] = []
    labels: list[str] = []
    for tier in grid.tiers:
        own_starts, own_ends, own_labels = tier.spans()
        columns = *_rounded(own_starts, own_ends, time_decimals), own_labels
        takes_all = include_empty_intervals or isinstance(tier, TextTier)
        for column, own in zip((starts, ends, labels), columns, strict=True):
            column += own if takes_all else compress(own, own_labels)
        names += [tier.name] * (len(labels) - len(names))
    order = sorted(range(len(labels)), key=list(map(float, ends)).__getitem__)
    order.sort(key=list(map(float, starts)).__getitem__)
    in_order = _picker(order)
    table = {"line": [f"{row + 1}" for row in order]} if include_line_number else {}
    table["tmin"] = in_order(starts)
    if include_tier_names:
        table["tier"] = in_order(names)
    table |= {"text": in_order(labels), "tmax": in_order(ends)}
    return Table.from_columns(table, table.values())


@command("List...")
def list_rows(
    grid: TextGrid,
    include_line_number: bool = False,
    time_decimals: Natural = 6,
    include_tier_names: bool = True,
    include_empty_intervals: bool = False,
) -> Report:
    """Print a line for each interval and point, in order of time. An empty text shows as "?"."""
    options = include_line_number, time_decimals, include_tier_names, include_empty_intervals
    return listing(to_table(grid, *options), include_row_numbers=False)


@command(
    "Tabulate occurrences...",
    name="{grid}_{text}",
    labels=criterion_labels("List every label that...") | {"case_sensitive": "Case-sensitive"},
)
def tabulate(
    grid: TextGrid,
    search_tiers: NaturalVector = written("1 2"),
    criterion: TextTest = "is equal to",
    text: str = "hello",
    case_sensitive: bool = False,
) -> Table:
    """Make a Table of the labels that pass a test, each with its time or its interval's centre."""
    rows: list[tuple[float, str, str]] = []
    for tier in map(grid.tier, search_tiers.tolist()):
        if case_sensitive:
            chosen = text_flags(tier.labels, criterion, text)
        elif criterion == "matches (regex)":
            chosen = text_flags(tier.labels, criterion, f"(?i{text})")
        else:
            chosen = text_flags([*map(lower_case, tier.labels)], criterion, lower_case(text))
        spans = compress(zip(*tier.spans(), strict=True), chosen)
        rows += [(start / 2 + end / 2, tier.name, label) for start, end, label in spans]
    rows.sort(key=itemgetter(0))
    times = _fixed([row[0] for row in rows], 6)
    columns = [times, [row[1] for row in rows], [row[2] for row in rows]]
    return Table.from_columns(("time", "tier", "text"), columns)


def _rounded(starts: list[float], ends: list[float], decimals: int) -> tuple[list[str], list[str]]:
    if starts and starts[1:] == ends[:-1]:
        edges = _fixed([starts[0], *ends], decimals)
        return edges[:-1], edges[1:]
    return _fixed(starts, decimals), _fixed(ends, decimals)


def _fixed(times: list[float], decimals: int) -> list[str]:
    return [format_fixed(time, decimals) for time in times]


def _picker(order: list[int]) -> Callable[[Sequence[Any]], list[str]]:
    return lambda column: [column[row] for row in order]
