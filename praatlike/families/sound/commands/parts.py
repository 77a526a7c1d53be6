"""Cutting parts out of sounds, and joining sounds."""

from itertools import accumulate

from praatlike.families.sound.cutting import extract_part, no_samples, placed_part
from praatlike.families.sound.fields import TIME_RANGE, WindowShape
from praatlike.families.sound.joining import concatenated
from praatlike.families.sound.long_sound import LongSound
from praatlike.families.sound.sound import Sound
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier
from praatlike.numerics.sampling import Axis
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_OVERLAP = {"overlap": "Overlap (s)"}


@command("Extract part...", name="{sound}_part", labels=TIME_RANGE)
def part(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.1,
    window_shape: WindowShape = "rectangular",
    relative_width: Positive = 1.0,
    preserve_times: bool = False,
) -> Sound:
    """Copy a time range, with zeros where it reaches beyond the sound.

    A relative width above 1 widens the range on both sides, before the window is applied.
    """
    return extract_part(
        sound, left_time_range, right_time_range, preserve_times, window_shape, relative_width
    )


@command("Extract part for overlap...", name="{sound}_part", labels=TIME_RANGE | _OVERLAP)
def part_for_overlap(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.1,
    overlap: Positive = 0.01,
) -> Sound:
    """Copy a time range with half the overlap more on each side, for "Concatenate with overlap"."""
    start, end = sound.range_or_domain(left_time_range, right_time_range)
    low, high = max(start - overlap / 2, sound.xmin), min(end + overlap / 2, sound.xmax)
    if high <= low:
        raise no_samples(sound.x, start, end)
    return extract_part(sound, low, high)


@command("Extract part...", labels=TIME_RANGE)
def part_of_file(
    sound: LongSound,
    left_time_range: float = 0.0,
    right_time_range: float = 1.0,
    preserve_times: bool = True,
) -> Sound:
    """Read a time range, as far as it lies in the file, as a Sound."""
    start, end = sound.range_or_domain(left_time_range, right_time_range)
    low, high = max(start, sound.xmin), min(end, sound.xmax)
    wanted = sound.samples_in(low, high)
    if high <= low or wanted.start == wanted.stop:
        raise no_samples(sound.x, start, end)
    axis = Axis(low, high, sound.x.step, sound.time_of(wanted.start + 1))
    return placed_part(sound.file.read(wanted), axis, preserve_times)


@command("Concatenate", name="chain")
def concatenate(sounds: list[Sound]) -> Sound:
    """Join the sounds in the order of the list of objects."""
    return concatenated(sounds)


@command("Concatenate with overlap...", name="chain", labels=_OVERLAP)
def concatenate_with_overlap(sounds: list[Sound], overlap: Positive = 0.01) -> Sound:
    """Join the sounds, letting each fade into the next."""
    return concatenated(sounds, overlap)


@command("Concatenate recoverably", name="chain")
def concatenate_recoverably(sounds: list[Sound]) -> list[PraatObject]:
    """Join the sounds, and make a TextGrid that has an interval with the name of each."""
    chain = concatenated(sounds)
    starts = accumulate((sound.nx * chain.x.step for sound in sounds[:-1]), initial=0.0)
    tier = IntervalTier.from_edges([*starts, chain.xmax], [sound.name for sound in sounds])
    return [chain, TextGrid(0.0, chain.xmax, [tier.named("labels")])]
