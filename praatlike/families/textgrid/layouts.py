"""The file layouts of TextGrid, its tiers and WordList."""

from __future__ import annotations

from typing import Any

from praatlike.errors import ScriptError
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, TextTier, Tier
from praatlike.families.textgrid.word_list import WordList
from praatlike.formats.archive import Archive
from praatlike.formats.faults import shown
from praatlike.formats.layouts import layout
from praatlike.formats.sampled import time_domain
from praatlike.formats.timed_texts import RecordFields, TimedTexts

RECORDS: dict[type[Tier], RecordFields] = {
    IntervalTier: RecordFields("intervals", ("xmin", "xmax"), "text"),
    TextTier: RecordFields("points", ("number",), "mark"),
}
_KINDS = {kind.__name__: kind for kind in RECORDS}


@layout(TextGrid)
def textgrid(io: Archive, grid: TextGrid, kind: type[TextGrid]) -> TextGrid:
    xmin, xmax = time_domain(io, grid)
    io.present("tiers")
    tiers: list[Tier] = []
    count = io.size("size", lambda: len(grid.tiers), least=1)
    with io.section("item []: "):
        for index in range(count):
            with io.section(f"item [{index + 1}]:"):
                tiers.append(_member(io, io.part(lambda: grid.tiers[len(tiers)]), tiers))
    return kind(xmin, xmax, tiers)


def _member(io: Archive, item: Tier, earlier: list[Tier]) -> Tier:
    name = None
    try:
        kind = tier_kind(io, item)
        name = io.text("name", lambda: item.name)
        return tier(io, item, kind).named(name)
    except ScriptError as error:
        if name is None and earlier:  # Most likely, that tier has more than it says.
            raise placed(error, "after", len(earlier), earlier[-1].name) from None
        raise placed(error, "in", len(earlier) + 1, name) from None


@layout(IntervalTier, TextTier)
def tier(io: Archive, item: Tier, kind: type[Tier]) -> Tier:
    io.may_have_surplus, fields = True, RECORDS[kind]
    xmin, xmax = time_domain(io, item)
    count = io.size(f"{fields.record}: size", lambda: len(item.labels))
    records = io.timed_texts(fields, lambda: records_of(item), count)
    return item or sorted_tier(xmin, xmax, records)


@layout(WordList, version=1)
def word_list(io: Archive, words: WordList, kind: type[WordList]) -> WordList:
    io.require(io.version == 1, "It holds a WordList in a form that Praat no longer writes.")
    text = io.long_text("string", lambda: "".join([f"{word}\n" for word in words.items]))
    return kind(text.removesuffix("\n").split("\n") if text else [])


def tier_kind(io: Archive, item: Tier) -> type[Tier]:
    title = io.class_name(lambda: type(item).__name__)
    if title not in _KINDS:
        raise io.fault(f'A tier should be an "IntervalTier" or a "TextTier", not {shown(title)}.')
    return _KINDS[title]


def placed(error: ScriptError, relation: str, number: int, name: str | None) -> ScriptError:
    """The error, with the tier "in" or "after" which it lies."""
    which = f"tier {number}" if name is None else f"tier {number} ({shown(name)})"
    return ScriptError(f"{error.cause} This is {relation} {which}.", error.hint, error.fragment)


def records_of(item: Tier) -> TimedTexts:
    starts, ends, labels = item.spans()
    return TimedTexts([starts, ends] if isinstance(item, IntervalTier) else [starts], labels)


def sorted_tier(xmin: float, xmax: float, records: TimedTexts) -> Tier:
    """A tier of all the records, whatever their order. Those with equal times keep theirs."""
    columns: list[list[Any]] = [*records.times, records.texts]
    if columns[0] != sorted(columns[0]):
        rows = sorted(zip(*columns, strict=True), key=lambda row: row[:-1])
        columns = list(map(list, zip(*rows, strict=True)))
    if len(records.times) == 1:
        return TextTier(xmin, xmax, *columns)
    return IntervalTier(xmin, xmax, *(columns if records.texts else ([xmin], [xmax], [""])))
