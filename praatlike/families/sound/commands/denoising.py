"""Reducing a steady background noise."""

import math
from typing import Literal, NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.cutting import extract_part
from praatlike.families.sound.sound import Sound
from praatlike.numerics.signals import denoising
from praatlike.numerics.signals.extrema import PARABOLIC, extremum
from praatlike.numerics.signals.filters import hann_band
from praatlike.numerics.signals.frames import require_defined
from praatlike.numerics.signals.intensity import intensity
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

Method = Literal["spectral-subtraction"]

# The intensity analysis that finds the quietest moment.
_PITCH_FLOOR, _TIME_STEP = 20.0, 0.005
_LABELS = {
    "left_noise_time_range": "left Noise time range (s)",
    "right_noise_time_range": "right Noise time range (s)",
    "window_length": "Window length (s)",
    "left_filter_frequency_range": "left Filter frequency range (Hz)",
    "right_filter_frequency_range": "right Filter frequency range (Hz)",
    "smoothing": "Smoothing (Hz)",
}


class _Fields(NamedTuple):
    left_noise_time_range: float = 0.0
    right_noise_time_range: float = 0.0
    window_length: Positive = 0.025
    left_filter_frequency_range: float = 80.0
    right_filter_frequency_range: float = 10000.0
    smoothing: Positive = 40.0


@command("Reduce noise...", name="{sound}_denoised", labels=_LABELS)
def reduce_noise(
    sound: Sound,
    fields: _Fields,
    noise_reduction: float = -20.0,
    noise_reduction_method: Method = "spectral-subtraction",
) -> Sound:
    """Keep a band of frequencies, and subtract the spectrum of a stretch that holds only noise.

    Without a time range, that is two window lengths around each channel's quietest moment.
    The reduction is in dB, below 0.
    """
    start, end, window_length, *band = fields
    step = sound.x.step
    if not denoising.OVERLAPS <= window_length / step <= sound.nx:
        raise ScriptError(
            f"The window should hold from {denoising.OVERLAPS} samples to all of the sound.",
            hint="0.025 s suits speech.",
        )
    require_defined(sound.values)
    length = math.floor(window_length / step + 0.5)
    share = 1 - np.power(10.0, noise_reduction / 20)
    samples = hann_band(sound.values, step, band[0], band[1], band[2])
    for row in samples:
        channel = Sound.on(row[None], sound.x)
        span = (start, end) if start < end else _quietest(channel, 2 * window_length)
        noise = extract_part(channel, *span, shape="Hanning").values[0]
        if len(noise) <= length:
            raise ScriptError("The noise time range should be longer than the window.")
        amplitudes = share * denoising.noise_amplitudes(noise, step, length)
        row[:] = denoising.subtract_noise(row, amplitudes, length)
    return Sound.on(samples, sound.x)


@command("Remove noise...", name="{sound}_denoised", labels=_LABELS)
def remove_noise(
    sound: Sound, fields: _Fields, noise_reduction_method: Method = "spectral-subtraction"
) -> Sound:
    """The old form of `Reduce noise`, which reduces by 20 dB."""
    return reduce_noise(sound, fields)


def _quietest(channel: Sound, duration: float) -> tuple[float, float]:
    levels, frames = intensity(channel.values, channel.x, _PITCH_FLOOR, _TIME_STEP, True)
    time = extremum(-levels, frames, 0.0, 0.0, PARABOLIC)[1]
    start = max(min(time - duration / 2, channel.xmax - duration), channel.xmin)
    return start, start + duration
