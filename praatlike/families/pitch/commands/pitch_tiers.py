"""Changing a PitchTier, and saving it as a spreadsheet."""

from collections.abc import Callable
from typing import Literal, TypeAlias

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.real_tiers import PitchTier
from praatlike.families.pitch.units import UNITS, IntervalUnit
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.numerics.signals import tiers
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, OutFile, Positive
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number

_Scale: TypeAlias = Literal["Hz", "semitones"]


@command("Stylize...")
def stylize(tier: PitchTier, frequency_resolution: float = 4.0, unit: _Scale = "semitones") -> None:
    """Remove the points that lie within the resolution of the line between their neighbours.

    The closest goes first, and the distances of its neighbours are then measured again.
    """
    kept = tiers.stylize(tier.times, tier.values, frequency_resolution, unit == "semitones")
    tier.times, tier.values = [tier.times[i] for i in kept], [tier.values[i] for i in kept]


@command("Interpolate quadratically...")
def interpolate_quadratically(
    tier: PitchTier, number_of_points_per_parabola: Natural = 4, unit: _Scale = "semitones"
) -> None:
    """Fill each gap with two parabolas, which are level at the old points and meet halfway."""
    times, values = tiers.interpolate_quadratically(
        *tier.arrays(), number_of_points_per_parabola, unit == "semitones"
    )
    tier.times, tier.values = times.tolist(), values.tolist()


@command("Shift frequencies...", labels=TIME_RANGE)
def shift_frequencies(
    tier: PitchTier,
    left_time_range: float = 0.0,
    right_time_range: float = 1000.0,
    frequency_shift: float = -20.0,
    unit: IntervalUnit = "Hertz",
) -> None:
    """Add an amount to the points in a range. Here 0 and 0 does not mean everything."""
    points, scale = tier.points_in(left_time_range, right_time_range), UNITS[unit]
    shifted = scale.from_hertz(np.array(tier.values[points])) + frequency_shift
    if scale.is_positive and (shifted <= 0).any():
        raise ScriptError(
            f"The shift would take a point to {shifted.min():.6g} {scale.symbol}.",
            hint="A frequency must stay above 0. Shift by less, or in semitones.",
        )
    tier.set_values(points, scale.to_hertz(shifted))


@command("Multiply frequencies...", labels=TIME_RANGE)
def multiply_frequencies(
    tier: PitchTier,
    left_time_range: float = 0.0,
    right_time_range: float = 1000.0,
    factor: Positive = 1.2,
) -> None:
    """Multiply the points in a range by a factor. Here 0 and 0 does not mean everything."""
    points = tier.points_in(left_time_range, right_time_range)
    tier.set_values(points, np.array(tier.values[points]) * factor)


@command("Save as PitchTier spreadsheet file...", old=["Write to PitchTier spreadsheet file..."])
def save_spreadsheet(session: Session, tier: PitchTier, file: OutFile) -> None:
    """Save a line for each point, under a heading with which "Read from file" reads it back."""
    with session.files.replacing_text(file) as write:
        domain = f"{format_number(tier.xmin)} {format_number(tier.xmax)}"
        write(f'"ooTextFile"\n"PitchTier"\n{domain} {len(tier.times)}\n')
        _write_points(tier, write)


@command("Save as headerless spreadsheet file...", old=["Write to headerless spreadsheet file..."])
def save_points(session: Session, tier: PitchTier, file: OutFile) -> None:
    """Save a line for each point: its time, a tab and its frequency."""
    with session.files.replacing_text(file) as write:
        _write_points(tier, write)


def _write_points(tier: PitchTier, write: Callable[[str], object]) -> None:
    write("".join(map("{:.17g}\t{:.17g}\n".format, tier.times, tier.values)))
