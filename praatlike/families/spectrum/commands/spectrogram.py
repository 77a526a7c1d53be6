"""Making a Spectrogram, and reading from it."""

from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.spectrogram import Spectrogram
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.limits import check_size
from praatlike.numerics.signals.spectrogram import plan_spectrogram, spectrogram
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive


@command(
    "To Spectrogram...",
    labels={
        "window_length": "Window length (s)",
        "maximum_frequency": "Maximum frequency (Hz)",
        "time_step": "Time step (s)",
        "frequency_step": "Frequency step (Hz)",
    },
)
def to_spectrogram(
    sound: Sound,
    window_length: Positive = 0.005,
    maximum_frequency: Positive = 5000.0,
    time_step: Positive = 0.002,
    frequency_step: Positive = 20.0,
    window_shape: Literal[
        "square (rectangular)",
        "Hamming (raised sine-squared)",
        "Bartlett (triangular)",
        "Welch (parabolic)",
        "Hanning (sine-squared)",
        "Gaussian",
    ] = "Gaussian",
) -> Spectrogram:
    """Measure the power in each frequency band, frame by frame.

    A window of 0.005 s shows formants and single pulses, and one of 0.03 s shows harmonics. A step
    that is much finer than the window can resolve is made larger.
    """
    settings = window_length, maximum_frequency, time_step, frequency_step
    plan = plan_spectrogram(sound.x, sound.nx, *settings, window_shape.split()[0])
    check_size(plan.n_bands, plan.n_frames)
    return Spectrogram(spectrogram(sound.values, sound.x, plan), plan.times, plan.frequencies)


@command(
    "Get power at...",
    unit=" Pa2/Hz (at time = {time} seconds and frequency = {frequency} Hz)",
    labels={"time": "Time (s)", "frequency": "Frequency (Hz)"},
)
def power_at(spectrogram: Spectrogram, time: float = 0.5, frequency: float = 1000.0) -> float:
    """Give the power, interpolated between frames and between bands.

    The scale is Praat's. For a true density, multiply by 2 and divide by the sampling frequency.
    """
    return spectrogram.value_at(time, frequency)


@command("To Spectrum (slice)...", labels={"time": "Time (s)"})
def to_slice(spectrogram: Spectrogram, time: float = 0.0) -> Spectrum:
    """Take the nearest frame. The real parts are the square roots of its powers."""
    powers, parts = spectrogram.nearest_frame(time), np.zeros((2, spectrogram.n_rows))
    roots = np.sqrt(powers, out=parts[0])
    if np.isnan(roots.dot(roots)) and (powers < 0).any():
        raise ScriptError(
            f"The spectrogram has a negative power at {time:.6g} s.",
            hint='Remove those first, with Formula: "max (self, 0)".',
        )
    return Spectrum(parts, spectrogram.y)
