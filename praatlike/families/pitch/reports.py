"""What `Info` tells about a Pitch and a Harmonicity, in Praat's words."""

import math
from collections.abc import Iterable

import numpy as np

from praatlike.families.pitch.units import UNITS
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import quantile
from praatlike.numerics.signals.contours import mean_absolute_slope
from praatlike.text.numbers import UNDEFINED_TEXT

_LEVELS = ("Hz", "Mel", "semitones above 100 Hz", "ERB")
_INTERVALS = ("Hz", "Mel", "semitones", "ERB")
_SLOPES = tuple(f"{name}/s" for name in _INTERVALS)


def counting_frames(lines: list[str], remark: str) -> list[str]:
    """The lines, with a remark after the number of frames."""
    return [f"{line} ({remark})" if "Number of frames" in line else line for line in lines]


def pitch_statistics(hertz: FloatArray, step: float) -> list[str]:
    voiced = np.sort(hertz[~np.isnan(hertz)])
    if not (count := len(voiced)):
        return []
    table = _in_units(voiced)
    at = {part: _in_units(quantile(voiced, part / 100)) for part in (10, 16, 50, 84, 90)}
    lines = ["", "Estimated quantiles:"]
    lines += [f"   {part}% = {_equated(values, _LEVELS, 9)}" for part, values in at.items()]
    if count > 1:
        lines.append("Estimated spreading:")
        for name, high, low in (
            ("84%-median", 84, 50),
            ("median-16%", 50, 16),
            ("90%-10%", 90, 10),
        ):
            spread = (at[high] - at[low]) * math.sqrt(count / (count - 1))
            lines.append(f"   {name} = {_equated(spread, _INTERVALS, 4)}")
        lines.append("")
    lines += [
        f"Minimum {_equated(table[:, 0], _LEVELS, 9)}",
        f"Maximum {_equated(table[:, -1], _LEVELS, 9)}",
        f"Range {_equated(table[:, -1] - table[:, 0], _INTERVALS, 4, 9, 4, 4)}",
        f"Average: {_equated(table.mean(axis=1), _LEVELS, 9)}",
    ]
    if count > 1:
        lines.append(f"Standard deviation: {_equated(table.std(axis=1, ddof=1), _INTERVALS, 4)}")
    contours = _in_units(hertz)
    slopes = [mean_absolute_slope(contour, step) for contour in contours]
    without_jumps = _rounded(mean_absolute_slope(contours[2], step, 12), 4)
    return [
        *lines,
        "",
        f"Mean absolute slope: {_equated(slopes, _SLOPES, 4)}",
        f"Mean absolute slope without octave jumps: {without_jumps} semitones/s",
    ]


def harmonicity_statistics(sounding: FloatArray) -> list[str]:
    if not len(sounding):
        return []
    levels = np.sort(sounding)

    def at(percent: int) -> str:
        return f"{_rounded(quantile(levels, percent / 100), 9)} dB"

    lines = [
        "Periodicity-to-noise ratios of sounding frames:",
        f"   Median {at(50)}",
        *(f"   {low} % = {at(low)}   {100 - low} %% = {at(100 - low)}" for low in (10, 16, 25)),
        f"Minimum: {_rounded(levels[0], 9)} dB",
        f"Maximum: {_rounded(levels[-1], 9)} dB",
        f"Average: {_rounded(levels.mean(), 9)} dB",
    ]
    if len(levels) > 1:
        lines.append(f"Standard deviation: {_rounded(levels.std(ddof=1), 9)} dB")
    return lines


def _in_units(hertz: FloatArray | float) -> FloatArray:
    return np.array(
        [UNITS[unit].from_hertz(hertz) for unit in ("Hertz", "mel", "semitones", "ERB")]
    )


def _equated(values: Iterable[float], units: tuple[str, ...], *digits: int) -> str:
    """One number of `digits` serves all the values."""
    terms = zip(values, units, digits * len(units), strict=False)
    return " = ".join(f"{_rounded(value, count)} {unit}" for value, unit, count in terms)


def _rounded(value: float, digits: int) -> str:
    return f"{value:.{digits}g}" if math.isfinite(value) else UNDEFINED_TEXT
