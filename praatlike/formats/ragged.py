"""Frames that each have their own number of items, read and written in bulk.

Frames with equally many items have one record layout, so numpy moves them all in one step.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from praatlike.lazy import np
from praatlike.limits import check_size

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray


class FrameFields(NamedTuple):
    """The names of the fields of a frame. In order: `before`, `size`, `between`, items, `after`.

    `size` counts the items. An item has a real for each of its `members`, or is a plain real if
    there are none.
    """

    frame: str
    size: str
    item: str
    members: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    between: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    # The bytes in a binary file of the count, of a real in an item, and of any other real.
    n_bytes: tuple[int, int, int] = (2, 8, 8)

    @property
    def scalars(self) -> tuple[str, ...]:
        return self.before + self.between + self.after

    @property
    def width(self) -> int:
        return len(self.members) or 1

    @property
    def binary_codes(self) -> tuple[str, str, str]:
        return f">i{self.n_bytes[0]}", f">f{self.n_bytes[1]}", f">f{self.n_bytes[2]}"


class Frames(NamedTuple):
    """`items` has at least the largest count along its second axis; a reader pads with NaN."""

    counts: IntArray  # (frames,)
    items: FloatArray  # (frames, items, members), with one member for plain reals
    scalars: FloatArray  # (frames, other reals), in the order of the file

    def part(self, frames: slice) -> Frames:
        return Frames(self.counts[frames], self.items[frames], self.scalars[frames])


AS_REALS = ("f8", "f8", "f8")


def frame_size(fields: FrameFields, codes: tuple[str, str, str]) -> tuple[int, int, int]:
    """In bytes: where a frame has its count, its size without items, and the size of an item."""
    count, item, scalar = (int(code[-1]) for code in codes)
    return scalar * len(fields.before), count + scalar * len(fields.scalars), item * fields.width


def scan_counts(
    fields: FrameFields,
    codes: tuple[str, str, str],
    data: Any,
    n_frames: int,
    read_count: Callable[[Any], float],
) -> tuple[list[int], int]:
    """The counts of the frames at the start of `data`, and where those frames end.

    It stops before a frame that is cut short or has an impossible count.
    """
    offset, fixed, item_size = frame_size(fields, codes)
    counts, position, count_size = [], 0, int(codes[0][-1])
    for _ in range(n_frames):
        if position + fixed > len(data):
            break
        count = read_count(data[position + offset : position + offset + count_size])
        if not (0 <= count * item_size <= len(data) - position - fixed and count == int(count)):
            break
        counts.append(int(count))
        position += fixed + counts[-1] * item_size
    return counts, position


def unpack(
    fields: FrameFields, codes: tuple[str, str, str], data: Any, counts: list[int]
) -> Frames:
    shape = len(counts), max(counts, default=0), fields.width
    check_size(*shape)
    frames = Frames(
        np.array(counts, np.intp),
        np.full(shape, np.nan),
        np.empty((len(counts), len(fields.scalars))),
    )
    with np.errstate(invalid="ignore"):
        for count, members, records, starts in _groups(fields, codes, data, frames.counts):
            found = records[starts]
            frames.items[members, :count] = found["items"]
            for column, name in enumerate(fields.scalars):
                frames.scalars[members, column] = found[name]
    for values in (frames.items, frames.scalars):
        values[np.isinf(values)] = np.nan
    return frames


def pack(fields: FrameFields, codes: tuple[str, str, str], frames: Frames) -> bytearray:
    """The fields in the order of the file, with infinity for undefined."""
    _, fixed, item_size = frame_size(fields, codes)
    data = bytearray(fixed * len(frames.counts) + item_size * int(frames.counts.sum()))
    items, scalars = (np.where(np.isfinite(v), v, np.inf) for v in (frames.items, frames.scalars))
    for count, members, records, starts in _groups(fields, codes, data, frames.counts):
        filled = np.empty(len(starts), records.dtype)
        filled["count"], filled["items"] = count, items[members, :count]
        for column, name in enumerate(fields.scalars):
            filled[name] = scalars[members, column]
        records[starts] = filled
    return data


def _groups(
    fields: FrameFields, codes: tuple[str, str, str], data: Any, counts: IntArray
) -> Iterator[tuple[int, IntArray, Any, IntArray]]:
    """For each count: its frames, a record at every byte of `data`, and where theirs start."""
    _, fixed, item_size = frame_size(fields, codes)
    sizes = fixed + item_size * counts
    starts = sizes.cumsum() - sizes
    for count in set(counts.tolist()):
        before, between, after = (
            [(name, codes[2]) for name in names]
            for names in (fields.before, fields.between, fields.after)
        )
        items = ("items", codes[1], (count, fields.width))
        record = np.dtype([*before, ("count", codes[0]), *between, items, *after])
        records = np.ndarray((len(data) - record.itemsize + 1,), record, data, 0, (1,))
        members = np.flatnonzero(counts == count)
        yield count, members, records, starts[members]
