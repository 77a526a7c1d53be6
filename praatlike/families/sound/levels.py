"""The energy, power and spread of a sound's samples."""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import integral
from praatlike.numerics.signals.hearing import AUDITORY_THRESHOLD

AIR_IMPEDANCE = 400.0  # density times the speed of sound, in kg / (m² s)


def energy(samples: FloatArray, x: Axis, start: float = 0, end: float = 0) -> tuple[float, float]:
    """The integral of the squared pressure, and the time that samples cover: per channel."""
    total = duration = 0.0
    for channel in range(len(samples)):
        area, covered = integral(samples[channel], x, start, end, squared=True)
        total, duration = total + area, duration + covered
    return total / len(samples), duration / len(samples)


def power(samples: FloatArray, x: Axis, start: float = 0, end: float = 0) -> float:
    total, duration = energy(samples, x, start, end)
    return total / duration if duration > 0 else math.nan


def level(mean_square: float) -> float:
    """In dB above the threshold of hearing; undefined for silence."""
    return 10 * math.log10(mean_square / AUDITORY_THRESHOLD) if mean_square > 0 else math.nan


def amplitude_lines(samples: FloatArray, step: float) -> list[str]:
    """The end of a Sound's `Info`."""

    def shown(number: float, digits: int = 9) -> str:
        return f"{number:.{digits}g}" if math.isfinite(number) else "--undefined--"

    with np.errstate(all="ignore"):
        mean_square = float(np.vecdot(samples, samples).sum()) / samples.size
        low, high, mean = samples.min(), samples.max(), samples.mean()
        spreads = [channel.std(ddof=1) for channel in samples if len(channel) > 1]
    total = mean_square * samples.shape[1] * step
    decibels = f" = {shown(level(mean_square), 4)} dB" if mean_square > 0 else ""
    return [
        "Amplitude:",
        f"   Minimum: {shown(low)} Pascal",
        f"   Maximum: {shown(high)} Pascal",
        f"   Mean: {shown(mean)} Pascal",
        f"   Root-mean-square: {shown(math.sqrt(mean_square))} Pascal",
        f"Total energy: {shown(total)} Pascal² sec "
        f"(energy in air: {shown(total / AIR_IMPEDANCE)} Joule/m²)",
        f"Mean power (intensity) in air: {shown(mean_square / AIR_IMPEDANCE)} Watt/m²{decibels}",
        *(
            f"Standard deviation in channel {number}: {shown(spread)} Pascal"
            for number, spread in enumerate(spreads, 1)
        ),
    ]
