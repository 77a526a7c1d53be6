"""The values of a sound: at a time, at their extremes, on average, and where they cross a level."""

import math
from typing import Literal

from praatlike.errors import ScriptError
from praatlike.families.sound import levels
from praatlike.families.sound.fields import (
    DEPTHS,
    TIME_RANGE,
    Channel,
    Interpolation,
    PeakInterpolation,
)
from praatlike.families.sound.sound import Sound
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.crossings import nearest_crossing, next_crossing
from praatlike.numerics.signals.curves import curve_mean, standard_deviation
from praatlike.numerics.signals.extrema import Extremum, extremum
from praatlike.numerics.signals.interpolation import value_at_time
from praatlike.runtime.registry.commands import command

_TIME = {"time": "Time (s)"}


@command("Get value at time...", unit=" Pascal", labels=_TIME)
def value_at(
    sound: Sound, channel: Channel = 0, time: float = 0.5, interpolation: Interpolation = "sinc70"
) -> float:
    """Give the pressure at a time, between the samples. Channel 0 is the mean of all channels."""
    samples, depth = sound.channels(channel), DEPTHS[interpolation]
    if len(samples) == 1:
        return value_at_time(samples[0], sound.x, time, depth)
    return sum(value_at_time(y, sound.x, time, depth) for y in samples) / len(samples)


@command("Get value at time...", unit=" Pascal", labels=_TIME)
def mean_value_at(
    sound: Sound, time: float = 0.5, interpolation: Interpolation = "sinc70"
) -> float:
    """The old form, which takes the mean of all channels."""
    return value_at(sound, 0, time, interpolation)


@command("Get value at sample number...", old=["Get value at index..."], unit=" Pascal")
def sample_value(sound: Sound, channel: Channel = 0, sample_number: int = 100) -> float:
    """Give one sample. Channel 0 is the mean of all channels."""
    samples = sound.channels(channel)
    if not 1 <= sample_number <= samples.shape[1]:
        return math.nan
    if len(samples) == 1:
        return samples.item(sample_number - 1)
    return float(sum(samples[:, sample_number - 1].tolist()) / len(samples))


@command("Get value at sample number...", old=["Get value at index..."], unit=" Pascal")
def mean_sample_value(sound: Sound, sample_number: int = 100) -> float:
    """The old form, which takes the mean of all channels."""
    return sample_value(sound, 0, sample_number)


def _extremum(sound: Sound, start: float, end: float, interpolation: str, sign: int) -> Extremum:
    """The best of all channels, and the first of equals."""
    best = extremum(sound.values[0], sound.x, start, end, DEPTHS[interpolation], sign)
    for channel in range(1, len(sound.values)):
        found = extremum(sound.values[channel], sound.x, start, end, DEPTHS[interpolation], sign)
        if sign * found.value > sign * best.value:
            best = found
    return best


@command("Get minimum...", unit=" Pascal", labels=TIME_RANGE)
def minimum(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "sinc70",
) -> float:
    """Give the lowest pressure in a time range, in any channel; 0 and 0 mean the whole sound."""
    return _extremum(sound, left_time_range, right_time_range, interpolation, -1).value


@command("Get time of minimum...", unit=" seconds", labels=TIME_RANGE)
def time_of_minimum(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "sinc70",
) -> float:
    """Give the time of the lowest pressure in a time range."""
    return _extremum(sound, left_time_range, right_time_range, interpolation, -1).time


@command("Get maximum...", unit=" Pascal", labels=TIME_RANGE)
def maximum(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "sinc70",
) -> float:
    """Give the highest pressure in a time range, in any channel; 0 and 0 mean the whole sound."""
    return _extremum(sound, left_time_range, right_time_range, interpolation, 1).value


@command("Get time of maximum...", unit=" seconds", labels=TIME_RANGE)
def time_of_maximum(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "sinc70",
) -> float:
    """Give the time of the highest pressure in a time range."""
    return _extremum(sound, left_time_range, right_time_range, interpolation, 1).time


@command("Get absolute extremum...", unit=" Pascal", labels=TIME_RANGE)
def absolute_extremum(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    interpolation: PeakInterpolation = "sinc70",
) -> float:
    """Give the largest distance from zero in a time range."""
    return max(
        abs(minimum(sound, left_time_range, right_time_range, interpolation)),
        abs(maximum(sound, left_time_range, right_time_range, interpolation)),
    )


def _one_signal(sound: Sound, channel: int) -> FloatArray:
    samples = sound.channels(channel)
    signal: FloatArray = samples[0] if len(samples) == 1 else samples.mean(axis=0)
    return signal


@command("Get nearest zero crossing...", unit=" seconds", labels=_TIME)
def zero_crossing(sound: Sound, channel: Channel = 1, time: float = 0.5) -> float:
    """Give the time, nearest to a given one, at which the pressure passes through zero."""
    return nearest_crossing(_one_signal(sound, channel), sound.x, time)


@command("Get nearest zero crossing...", unit=" seconds", labels=_TIME)
def mono_zero_crossing(sound: Sound, time: float = 0.5) -> float:
    """The old form, for a mono sound."""
    if sound.n_channels > 1:
        raise ScriptError("This sound has several channels.", "Give the channel before the time.")
    return zero_crossing(sound, 1, time)


@command("Get nearest level crossing...", unit=" seconds", labels=_TIME)
def level_crossing(
    sound: Sound,
    channel: Channel = 1,
    time: float = 0.1,
    level: float = 0.1,
    search_direction: Literal["left", "right", "nearest"] = "nearest",
) -> float:
    """Give the time, nearest to a given one, at which the pressure passes through a level."""
    signal = _one_signal(sound, channel)
    if not sound.xmin <= time <= sound.xmax:
        return math.nan
    if search_direction == "nearest":
        return nearest_crossing(signal, sound.x, time, level)
    return next_crossing(signal, sound.x, time, level, search_direction == "right")


@command("Get mean...", unit=" Pascal", labels=TIME_RANGE)
def mean(
    sound: Sound, channel: Channel = 0, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the mean pressure in a time range. Channel 0 means all channels."""
    samples = sound.channels(channel)
    means = [curve_mean(y, sound.x, left_time_range, right_time_range) for y in samples]
    return sum(means) / len(means)


@command("Get mean...", unit=" Pascal", labels=TIME_RANGE)
def overall_mean(
    sound: Sound, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """The old form, which takes all channels."""
    return mean(sound, 0, left_time_range, right_time_range)


@command("Get standard deviation...", unit=" Pascal", labels=TIME_RANGE)
def deviation(
    sound: Sound, channel: Channel = 0, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the spread of the samples in a time range. Channel 0 pools all channels."""
    samples = sound.channels(channel)
    spreads = [standard_deviation(y, sound.x, left_time_range, right_time_range) for y in samples]
    return math.hypot(*spreads) / math.sqrt(len(spreads))


@command("Get standard deviation...", unit=" Pascal", labels=TIME_RANGE)
def overall_deviation(
    sound: Sound, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """The old form, which pools all channels."""
    return deviation(sound, 0, left_time_range, right_time_range)


@command("Get root-mean-square...", unit=" Pascal", labels=TIME_RANGE)
def root_mean_square(
    sound: Sound, left_time_range: float = 0.0, right_time_range: float = 0.0
) -> float:
    """Give the square root of the power in a time range."""
    return math.sqrt(power(sound, left_time_range, right_time_range))


@command("Get energy...", unit=" Pa2 sec", labels=TIME_RANGE)
def energy(sound: Sound, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
    """Give the integral of the squared pressure over a time range, averaged over the channels."""
    return levels.energy(sound.values, sound.x, left_time_range, right_time_range)[0]


@command("Get power...", unit=" Pa2", labels=TIME_RANGE)
def power(sound: Sound, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
    """Give the mean of the squared pressure in a time range."""
    return levels.power(sound.values, sound.x, left_time_range, right_time_range)


@command("Get energy in air", unit=" Joule/m2")
def energy_in_air(sound: Sound) -> float:
    """Give the energy that the sound carries through a square metre of air."""
    return energy(sound) / levels.AIR_IMPEDANCE


@command("Get power in air", unit=" Watt/m2")
def power_in_air(sound: Sound) -> float:
    """Give the power that the sound carries through a square metre of air."""
    return power(sound) / levels.AIR_IMPEDANCE


@command("Get intensity (dB)", unit=" dB")
def intensity(sound: Sound) -> float:
    """Give the power in dB above the threshold of hearing. It is undefined for silence."""
    return levels.level(levels.power(sound.values, sound.x))
