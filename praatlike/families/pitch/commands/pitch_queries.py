"""Questions to a Pitch. Frames are converted to the unit before anything is computed from them."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.units import UNITS, IntervalUnit, PitchUnit
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import quantile_of_defined
from praatlike.numerics.signals import contours
from praatlike.numerics.signals.curves import curve_mean, curve_value, curve_values
from praatlike.numerics.signals.extrema import Extremum
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import RealVector, written
from praatlike.text.numbers import UNDEFINED

_Between: TypeAlias = Literal["nearest", "linear"]
_Refinement: TypeAlias = Literal["none", "parabolic"]


def _symbol(arguments: Mapping[str, Any]) -> str:
    return f" {UNITS[arguments['unit']].symbol}"


@command("Count voiced frames", unit=" voiced frames")
def count_voiced_frames(pitch: Pitch) -> int:
    """Count the frames whose chosen candidate lies between 0 and the ceiling."""
    return int(np.count_nonzero(pitch.is_voiced))


@command("Get value at time...", unit=_symbol, labels={"time": "Time (s)"})
def value_at_time(
    pitch: Pitch, time: float = 0.5, unit: PitchUnit = "Hertz", interpolation: _Between = "linear"
) -> float:
    """Give the pitch at a time. It is undefined if the nearest frame is unvoiced."""
    return _answer(curve_value(pitch.contour(unit), pitch.x, time, interpolation == "linear"), unit)


@command("Get value in frame...", unit=_symbol)
def value_in_frame(pitch: Pitch, frame_number: int = 10, unit: PitchUnit = "Hertz") -> float:
    """Give the pitch of a frame. It is undefined if the frame is unvoiced or does not exist."""
    values = pitch.contour(unit)
    exists = 0 < frame_number <= len(values)
    return _answer(values.item(frame_number - 1) if exists else UNDEFINED, unit)


@command("List values at times...", labels={"times": "Times (s)"})
def values_at_times(
    pitch: Pitch,
    times: RealVector = written("0.5 0.7 2.0"),
    unit: PitchUnit = "Hertz",
    interpolation: _Between = "linear",
) -> FloatArray:
    """Give the pitch at each of some times."""
    values = curve_values(pitch.contour(unit), pitch.x, times, interpolation == "linear")
    return np.asarray(UNITS[unit].answer(values))


@command("List values in all frames...")
def values_in_all_frames(pitch: Pitch, unit: PitchUnit = "Hertz") -> FloatArray:
    """Give the pitch of each frame, which is undefined where it is unvoiced."""
    return np.array(UNITS[unit].answer(pitch.contour(unit)))


@command("Get minimum...", unit=_symbol, labels=TIME_RANGE)
def minimum(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: PitchUnit = "Hertz",
    interpolation: _Refinement = "parabolic",
) -> float:
    """Give the lowest pitch in a time range; 0 to 0 means all."""
    return _answer(
        _extremum(pitch, left_time_range, right_time_range, unit, interpolation, -1).value, unit
    )


@command("Get time of minimum...", unit=" seconds", labels=TIME_RANGE)
def time_of_minimum(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: PitchUnit = "Hertz",
    interpolation: _Refinement = "parabolic",
) -> float:
    """Give the time of the lowest pitch in a time range; 0 to 0 means all."""
    return _extremum(pitch, left_time_range, right_time_range, unit, interpolation, -1).time


@command("Get maximum...", unit=_symbol, labels=TIME_RANGE)
def maximum(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: PitchUnit = "Hertz",
    interpolation: _Refinement = "parabolic",
) -> float:
    """Give the highest pitch in a time range; 0 to 0 means all."""
    return _answer(
        _extremum(pitch, left_time_range, right_time_range, unit, interpolation, 1).value, unit
    )


@command("Get time of maximum...", unit=" seconds", labels=TIME_RANGE)
def time_of_maximum(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: PitchUnit = "Hertz",
    interpolation: _Refinement = "parabolic",
) -> float:
    """Give the time of the highest pitch in a time range; 0 to 0 means all."""
    return _extremum(pitch, left_time_range, right_time_range, unit, interpolation, 1).time


@command("Get quantile...", unit=_symbol, labels=TIME_RANGE)
def get_quantile(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    quantile: float = 0.5,
    unit: PitchUnit = "Hertz",
) -> float:
    """Give a quantile of the voiced frames in a time range; 0.5 is the median."""
    values = pitch.contour(unit)[pitch.x.window(left_time_range, right_time_range, pitch.nx)]
    return _answer(quantile_of_defined(values, quantile), unit)


@command("Get mean...", unit=_symbol, labels=TIME_RANGE)
def mean(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: PitchUnit = "Hertz",
) -> float:
    """Give the mean of the pitch curve over the voiced parts of a time range; 0 to 0 means all."""
    return _answer(
        curve_mean(pitch.contour(unit), pitch.x, left_time_range, right_time_range), unit
    )


@command("Get standard deviation...", unit=_symbol, labels=TIME_RANGE)
def standard_deviation(
    pitch: Pitch,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: IntervalUnit = "Hertz",
) -> float:
    """Give the spread of the pitch over the voiced parts of a time range; 0 to 0 means all."""
    return _answer(
        contours.curve_deviation(pitch.contour(unit), pitch.x, left_time_range, right_time_range),
        unit,
    )


@command("Get mean absolute slope...", unit=lambda given: f"{_symbol(given)}/s")
def mean_absolute_slope(
    pitch: Pitch, unit: Literal["Hertz", "mel", "semitones", "ERB"] = "Hertz"
) -> float:
    """Give the change per second, up or down, from each voiced frame to the next."""
    return contours.mean_absolute_slope(pitch.contour(unit), pitch.x.step)


@command("Get slope without octave jumps", unit=" semitones/s")
def slope_without_octave_jumps(pitch: Pitch) -> float:
    """Give the mean absolute slope, counting each change up to the nearest whole octave."""
    return contours.mean_absolute_slope(pitch.contour("semitones"), pitch.x.step, 12)


def _answer(value: float, unit: str) -> float:
    return float(UNITS[unit].answer(value))


def _extremum(
    pitch: Pitch, start: float, end: float, unit: str, interpolation: str, sign: int
) -> Extremum:
    found = pitch.extremum(start, end, unit, interpolation == "parabolic", sign)
    if found.value <= 0 and UNITS[unit].is_positive:
        return Extremum(UNDEFINED, found.time)
    return found
