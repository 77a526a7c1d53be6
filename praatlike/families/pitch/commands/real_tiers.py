"""Creating the tiers of points with values, and reading and changing those values."""

import math
from typing import Any, NamedTuple, TypeVar

import numpy as np

from praatlike.families.pitch.real_tiers import (
    AmplitudeTier,
    DurationTier,
    IntensityTier,
    PitchTier,
    RealTier,
)
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.numerics.signals import tiers
from praatlike.objects.grid import ArrayGrid
from praatlike.objects.timed import check_time_range
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Word, written
from praatlike.text.numbers import UNDEFINED

Tier = TypeVar("Tier", bound=RealTier)

_DOMAIN = {"start_time": "Start time (s)", "end_time": "End time (s)"}
_TIME = {"time": "Time (s)"}


class _Empty(NamedTuple):
    name: Word = "empty"
    start_time: float = 0.0
    end_time: float = 1.0

    def make(self, kind: type[Tier]) -> Tier:
        check_time_range(self.start_time, self.end_time)
        return kind(self.start_time, self.end_time)


@command("Create PitchTier...", labels=_DOMAIN)
def create_pitch_tier(empty: _Empty) -> PitchTier:
    """Make a pitch contour without points."""
    return empty.make(PitchTier)


@command("Create IntensityTier...", labels=_DOMAIN)
def create_intensity_tier(empty: _Empty) -> IntensityTier:
    """Make an intensity contour without points."""
    return empty.make(IntensityTier)


@command("Create DurationTier...", labels=_DOMAIN)
def create_duration_tier(empty: _Empty) -> DurationTier:
    """Make a tier of relative durations without points."""
    return empty.make(DurationTier)


@command("Create AmplitudeTier...", labels=_DOMAIN)
def create_amplitude_tier(empty: _Empty) -> AmplitudeTier:
    """Make an amplitude contour without points."""
    return empty.make(AmplitudeTier)


@command("Add point...", labels=_TIME | {"pitch": "Pitch (Hz)"})
def add_pitch(tier: PitchTier, time: float = 0.5, pitch: float = 200.0) -> None:
    """Add a point, unless there is one at that time."""
    tier.insert(time, pitch)


@command("Add point...", labels=_TIME | {"intensity": "Intensity (dB)"})
def add_intensity(tier: IntensityTier, time: float = 0.5, intensity: float = 75.0) -> None:
    """Add a point, unless there is one at that time."""
    tier.insert(time, intensity)


@command("Add point...", labels=_TIME)
def add_duration(tier: DurationTier, time: float = 0.5, relative_duration: float = 1.5) -> None:
    """Add a point, unless there is one at that time."""
    tier.insert(time, relative_duration)


@command("Add point...", labels=_TIME | {"sound_pressure": "Sound pressure (Pa)"})
def add_amplitude(tier: AmplitudeTier, time: float = 0.5, sound_pressure: float = 0.8) -> None:
    """Add a point, unless there is one at that time."""
    tier.insert(time, sound_pressure)


@command("Get value at time...", unit=lambda given: given["tier"].unit, labels=_TIME)
def value_at_time(tier: RealTier, time: float = 0.5) -> float:
    """Read the curve: straight between the points, and level beyond the outer ones."""
    return tiers.value_at(tier.times, tier.values, time)


@command("Get value at index...", unit=lambda given: given["tier"].unit)
def value_at_index(tier: RealTier, point_number: int = 10) -> float:
    """Give the value of a point; undefined if there is no such point."""
    exists = 0 < point_number <= len(tier.values)
    return tier.values[point_number - 1] if exists else UNDEFINED


class _Points(ArrayGrid, family=True):
    """A tier as a formula changes it: in an array, so that all points are computed at once."""

    def __init__(self, tier: RealTier) -> None:
        self._tier, (self._times, values) = tier, tier.arrays()
        self.values = values[None]

    def coordinate(self, axis: str, number: Any) -> Any:
        return 1.0 if axis == "y" else self._times[np.intp(number) - 1]

    def interpolate(self, x: float, y: float) -> float:
        return tiers.value_at(self._tier.times, self.values[0].data, x)

    def attribute(self, name: str) -> float:
        return self._tier.attribute(name)


@command("Formula...")
def apply_formula(tier: RealTier, formula: Formula = written("self")) -> None:
    """Give each point the value of a formula, in which x is its time and col its number."""
    if tier.times:
        formula.apply(points := _Points(tier))
        tier.set_values(slice(None), points.values[0])


@command("Get mean (curve)...", unit=" Hz", labels=TIME_RANGE)
def mean_of_curve(
    tier: PitchTier, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Average the curve over time."""
    span = tier.range_or_domain(left_time_range, right_time_range)
    return tiers.curve_mean(*tier.arrays(tier.points_around(*span)), *span)


@command("Get standard deviation (curve)...", unit=" Hz", labels=TIME_RANGE)
def deviation_of_curve(
    tier: PitchTier, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the spread of the curve around its mean, over time."""
    span = tier.range_or_domain(left_time_range, right_time_range)
    return tiers.curve_deviation(*tier.arrays(tier.points_around(*span)), *span)


@command("Get mean (points)...", unit=" Hz", labels=TIME_RANGE)
def mean_of_points(
    tier: PitchTier, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Average the points in a range, however they are spaced."""
    values = tier.values[tier.points_in(*tier.range_or_domain(left_time_range, right_time_range))]
    return sum(values) / len(values) if values else UNDEFINED


@command("Get standard deviation (points)...", unit=" Hz", labels=TIME_RANGE)
def deviation_of_points(
    tier: PitchTier, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the spread of the points in a range."""
    values = tier.values[tier.points_in(*tier.range_or_domain(left_time_range, right_time_range))]
    if len(values) < 2:
        return UNDEFINED
    return math.dist(values, [sum(values) / len(values)] * len(values)) / math.sqrt(len(values) - 1)


@command(
    "Get target duration...",
    unit=" seconds",
    labels={
        f"{side}_source_time_range": f"{side} Source time range (s)" for side in ("left", "right")
    },
)
def target_duration(
    tier: DurationTier, left_source_time_range: float = 0.0, right_source_time_range: float = 1.0
) -> float:
    """Give the duration that a range would get: the area under the curve."""
    start, end = sorted((left_source_time_range, right_source_time_range))
    area = tiers.area(*tier.arrays(tier.points_around(start, end)), start, end)
    return area if start == left_source_time_range else -area
