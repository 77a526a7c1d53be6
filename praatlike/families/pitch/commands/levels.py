"""Questions to an Intensity or a Harmonicity, formulas, and their conversion to a Matrix."""

import math
from typing import Literal

import numpy as np

from praatlike.families.matrices.matrix import Matrix
from praatlike.families.pitch.levels import UNVOICED, Harmonicity, Intensity, LevelContour
from praatlike.families.sound.fields import DEPTHS, TIME_RANGE, Interpolation, PeakInterpolation
from praatlike.numerics.descriptive import quantile_of_defined
from praatlike.numerics.signals import contours, curves
from praatlike.numerics.signals import interpolation as between
from praatlike.numerics.signals.extrema import Extremum, extremum
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import written
from praatlike.text.numbers import UNDEFINED

# By which factor what is averaged grows with every 10 dB.
_GROWTHS = {"energy": 10.0, "sones": 2.0}


@command("Get value at time...", unit=" dB", labels={"time": "Time (s)"})
def value_at_time(
    contour: LevelContour, time: float = 0.5, interpolation: Interpolation = "cubic"
) -> float:
    """Give the level at a time. It is undefined more than half a step beyond the frames."""
    return between.value_at_time(contour.values[0], contour.x, time, DEPTHS[interpolation])


@command("Get value in frame...", unit=" dB")
def value_in_frame(contour: LevelContour, frame_number: int = 10) -> float:
    """Give the level of a frame. It is undefined if the frame does not exist."""
    return contour.values.item(0, frame_number - 1) if 0 < frame_number <= contour.nx else UNDEFINED


@command("Get minimum...", unit=" dB", labels=TIME_RANGE)
def minimum(
    contour: LevelContour,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "parabolic",
) -> float:
    """Give the lowest level in a time range; 0 to 0 means all."""
    return _extremum(contour, left_time_range, right_time_range, interpolation, -1).value


@command("Get time of minimum...", unit=" seconds", labels=TIME_RANGE)
def time_of_minimum(
    contour: LevelContour,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "parabolic",
) -> float:
    """Give the time of the lowest level in a time range; 0 to 0 means all."""
    return _extremum(contour, left_time_range, right_time_range, interpolation, -1).time


@command("Get maximum...", unit=" dB", labels=TIME_RANGE)
def maximum(
    contour: LevelContour,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "parabolic",
) -> float:
    """Give the highest level in a time range; 0 to 0 means all."""
    return _extremum(contour, left_time_range, right_time_range, interpolation, 1).value


@command("Get time of maximum...", unit=" seconds", labels=TIME_RANGE)
def time_of_maximum(
    contour: LevelContour,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "parabolic",
) -> float:
    """Give the time of the highest level in a time range; 0 to 0 means all."""
    return _extremum(contour, left_time_range, right_time_range, interpolation, 1).time


@command("Get mean...", unit=" dB", labels=TIME_RANGE)
def mean_intensity(
    intensity: Intensity,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    averaging_method: Literal["energy", "sones", "dB"] = "energy",
) -> float:
    """Give the mean level in a time range: that of the mean energy, the mean loudness, or plain."""
    if averaging_method == "dB":
        return mean_decibels(intensity, left_time_range, right_time_range)
    rate = math.log(_GROWTHS[averaging_method]) / 10
    levels, axis = contours.around(intensity.levels, intensity.x, left_time_range, right_time_range)
    mean = curves.curve_mean(np.exp(rate * levels), axis, left_time_range, right_time_range)
    return math.log(mean) / rate if mean > 0 else UNDEFINED


@command("Get mean...", unit=" dB", labels=TIME_RANGE)
def mean_decibels(
    intensity: Intensity, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the plain mean of the levels in a time range. This is the older form."""
    return curves.curve_mean(intensity.levels, intensity.x, left_time_range, right_time_range)


@command("Get standard deviation...", unit=" dB", labels=TIME_RANGE)
def intensity_deviation(
    intensity: Intensity, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the spread of the levels in a time range; 0 to 0 means all."""
    return curves.standard_deviation(
        intensity.levels, intensity.x, left_time_range, right_time_range
    )


@command("Get quantile...", unit=" dB", labels={**TIME_RANGE, "quantile": "Quantile (0-1)"})
def get_quantile(
    intensity: Intensity,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    quantile: float = 0.5,
) -> float:
    """Give a quantile of the levels in a time range; 0.5 is the median."""
    levels = intensity.levels[intensity.x.window(left_time_range, right_time_range, intensity.nx)]
    return quantile_of_defined(levels, quantile)


@command("Get mean...", unit=" dB", labels=TIME_RANGE)
def mean_harmonicity(
    harmonicity: Harmonicity, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the mean over the frames in a time range that have a period; 0 to 0 means all."""
    levels = harmonicity.sounding(left_time_range, right_time_range)
    return float(levels.sum()) / len(levels) if len(levels) else UNDEFINED


@command("Get standard deviation...", unit=" dB", labels=TIME_RANGE)
def harmonicity_deviation(
    harmonicity: Harmonicity, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the spread over the frames in a time range that have a period; 0 to 0 means all."""
    levels = harmonicity.sounding(left_time_range, right_time_range)
    return float(levels.std(ddof=1)) if len(levels) > 1 else UNDEFINED


@command("Formula...")
def apply_formula(contour: LevelContour, formula: Formula = written("self")) -> None:
    """Give each frame the value of a formula, in which x is the time."""
    formula.apply(contour)


@command("Down to Matrix")
def intensity_to_matrix(intensity: Intensity) -> Matrix:
    """Make a row of the levels."""
    return Matrix(intensity.values.copy(), intensity.x, intensity.y)


@command("To Matrix")
def harmonicity_to_matrix(harmonicity: Harmonicity) -> Matrix:
    """Make a row of the levels."""
    return Matrix(harmonicity.values.copy(), harmonicity.x, harmonicity.y)


@command("To Intensity")
def to_intensity(matrix: Matrix) -> Intensity:
    """Read the first row as levels in dB."""
    return Intensity(matrix.values.copy(), matrix.x, matrix.y)


@command("To Harmonicity")
def to_harmonicity(matrix: Matrix) -> Harmonicity:
    """Read the first row as ratios in dB, with -200 for frames without a period."""
    return Harmonicity(matrix.values.copy(), matrix.x, matrix.y)


def _extremum(
    contour: LevelContour, start: float, end: float, interpolation: str, sign: int
) -> Extremum:
    arguments = contour.levels, contour.x, start, end, DEPTHS[interpolation], sign
    if isinstance(contour, Harmonicity):
        return contours.extremum_beside_marks(*arguments, UNVOICED)
    return extremum(*arguments)
