"""Praat's chronological TextGrid file, in which the tiers' records are merged by time."""

import re
from operator import itemgetter
from typing import IO, Any

from praatlike.errors import ScriptError
from praatlike.families.textgrid.layouts import (
    RECORDS,
    placed,
    records_of,
    sorted_tier,
    tier_kind,
)
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.formats.archive import Reader
from praatlike.formats.blocks import row_blocks
from praatlike.formats.readers import reader
from praatlike.formats.sampled import time_domain
from praatlike.formats.text_reader import TextReader
from praatlike.formats.text_writer import escaped
from praatlike.formats.timed_texts import TimedTexts
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import OutFile
from praatlike.runtime.session import Session
from praatlike.text.number_arrays import format_list

_HEADER = '"Praat chronological TextGrid text file"'
_NOTHING: Any = None  # what a reader hands to a layout


@command("Save as chronological text file...", old=["Write to chronological text file..."])
def save(session: Session, grid: TextGrid, file: OutFile) -> None:
    """Save the intervals and points of all tiers in one list, in order of time."""
    lines = [
        _HEADER,
        f"{_domain_text(grid)}   ! Time domain.",
        f"{len(grid.tiers)}   ! Number of tiers.",
    ]
    records: list[tuple[float, str]] = []
    for number, tier in enumerate(grid.tiers, 1):
        lines.append(f'"{type(tier).__name__}" "{escaped([tier.name])[0]}" {_domain_text(tier)}')
        times, labels = records_of(tier)
        ends = format_list(times[1]) if len(times) == 2 else [""] * len(labels)
        comment = re.sub("[\r\n]", " ", tier.name)
        rows = zip(times[0], format_list(times[0]), ends, escaped(labels), strict=True)
        lead = f"\n\n! {comment}:\n{number}"
        records += [(time, f'{lead} {start} {end}\n"{label}"') for time, start, end, label in rows]
    records.sort(key=itemgetter(0))
    with session.files.replacing_text(file) as write:
        write("\n".join(lines))
        for block in row_blocks(len(records), 1):
            write("".join(map(itemgetter(1), records[block])))


def _domain_text(item: Any) -> str:
    return " ".join(format_list([item.xmin, item.xmax]))


@reader(r'[^:]*:(?:ï»¿|þÿ|ÿþ)?\s*"Praat chronological TextGrid text file"')
def read(session: Session, stream: IO[bytes], file: str) -> list[PraatObject]:
    io = TextReader(session.files.decode(stream.read(), file), 0, file, session.warn)
    io.text("header", str)
    xmin, xmax = time_domain(io, _NOTHING)
    heads = [_head(io, index + 1) for index in range(io.size("size", int, least=1))]
    fields = [RECORDS[kind] for kind, _, _ in heads]
    found = [TimedTexts([[] for _ in own.times], []) for own in fields]
    while io.has_more():
        session.cancellation.poll()
        number = io.integer("tier number", int)
        if not 0 < number <= len(heads):
            raise io.fault(f"There is no tier {number}: the file announces {len(heads)}.")
        try:
            times = [io.real(name, float) for name in fields[number - 1].times]
            io.require(times[0] <= times[-1], "A time is undefined, or an end precedes its start.")
            found[number - 1].texts.append(io.text(fields[number - 1].text, str))
        except ScriptError as error:
            raise placed(error, "in", number, heads[number - 1][1]) from None
        for column, time in zip(found[number - 1].times, times, strict=True):
            column.append(time)
    pairs = zip(heads, found, strict=True)
    tiers = [sorted_tier(*ends, records).named(name) for (_, name, ends), records in pairs]
    return [TextGrid(xmin, xmax, tiers)]


def _head(io: Reader, number: int) -> tuple[Any, str, tuple[float, float]]:
    try:
        return tier_kind(io, _NOTHING), io.text("name", str), time_domain(io, _NOTHING)
    except ScriptError as error:
        raise placed(error, "in", number, None) from None
