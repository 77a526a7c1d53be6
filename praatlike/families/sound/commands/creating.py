"""Making sounds from formulas and tones."""

import math
from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.fields import Channel
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.windows import raised_cosine
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, Word, written

_NOISY_SINE = written("1/2 * sin(2*pi*377*x) + randomGauss(0,0.1)")
_LABELS = {
    "start_time": "Start time (s)",
    "end_time": "End time (s)",
    "sampling_frequency": "Sampling frequency (Hz)",
    "tone_frequency": "Tone frequency (Hz)",
    "amplitude": "Amplitude (Pa)",
    "fade_in_duration": "Fade-in duration (s)",
    "fade_out_duration": "Fade-out duration (s)",
    "frequency_step": "Frequency step (Hz)",
    "first_frequency": "First frequency (Hz)",
    "ceiling": "Ceiling (Hz)",
}
_BLOCK_SAMPLES = 8192


def _silence(n_channels: int, start: float, end: float, rate: float) -> Sound:
    """As many samples as fit, the first one half a step after the start."""
    if n_channels < 1:
        raise ScriptError("A Sound needs at least one channel.")
    if end <= start:
        raise ScriptError(f"The end time ({end:g} s) should be after the start ({start:g} s).")
    fitting = (end - start) * rate + 0.5
    if not fitting >= 1:
        raise ScriptError(
            f"A sound of {end - start:g} s has no samples at {rate:g} Hz.",
            hint="Make it longer, or raise the sampling frequency.",
        )
    check_size(n_channels, np.floor(fitting), unit="samples")
    axis = Axis(start, end, 1 / rate, start + 0.5 / rate)
    return Sound.on(np.zeros((n_channels, math.floor(fitting))), axis)


@command("Create Sound from formula...", labels=_LABELS)
def from_formula(
    name: Word = "sineWithNoise",
    number_of_channels: Channel = 1,
    start_time: float = 0.0,
    end_time: float = 1.0,
    sampling_frequency: float = 44100.0,
    formula: Formula = _NOISY_SINE,
) -> Sound:
    """Make a sound from a formula, in which `x` is the time and `row` the channel."""
    sound = _silence(number_of_channels, start_time, end_time, sampling_frequency)
    slack = end_time - start_time - (sound.nx - 1) / sampling_frequency
    sound.x = sound.x._replace(first=start_time + 0.5 * slack)
    formula.apply(sound)
    return sound


@command("Create Sound...", labels=_LABELS)
def mono_from_formula(
    name: Word = "sineWithNoise",
    start_time: float = 0.0,
    end_time: float = 1.0,
    sampling_frequency: float = 44100.0,
    formula: Formula = _NOISY_SINE,
) -> Sound:
    """Make a mono sound from a formula, in which `x` is the time."""
    return from_formula(name, 1, start_time, end_time, sampling_frequency, formula)


@command("Create Sound as pure tone...", labels=_LABELS)
def pure_tone(
    name: Word = "tone",
    number_of_channels: Channel = 1,
    start_time: float = 0.0,
    end_time: float = 0.4,
    sampling_frequency: Positive = 44100.0,
    tone_frequency: Positive = 440.0,
    amplitude: Positive = 0.2,
    fade_in_duration: Positive = 0.01,
    fade_out_duration: Positive = 0.01,
) -> Sound:
    """Make a sine wave that fades in and out."""
    sound = _silence(number_of_channels, start_time, end_time, sampling_frequency)

    def fill(block: slice) -> None:
        times = sound.x.first + np.arange(block.start, block.stop) * sound.x.step
        tone = amplitude * np.sin(2 * np.pi * tone_frequency * times)
        for distances, fade in (
            (times - start_time, fade_in_duration),
            (end_time - times, fade_out_duration),
        ):
            is_fading = distances < fade
            tone[is_fading] *= raised_cosine(distances[is_fading] / fade)
        sound.values[:, block] = tone

    for_each_block(sound.nx, 4 * _BLOCK_SAMPLES, fill)
    return sound


@command(
    "Create Sound as tone complex...", old=["Create Sound from tone complex..."], labels=_LABELS
)
def tone_complex(
    name: Word = "toneComplex",
    start_time: float = 0.0,
    end_time: float = 1.0,
    sampling_frequency: Positive = 44100.0,
    phase: Literal["sine", "cosine"] = "cosine",
    frequency_step: Positive = 100.0,
    first_frequency: float = 0.0,
    ceiling: float = 0.0,
    number_of_components: int = 0,
) -> Sound:
    """Make a sum of equally strong tones at equal distances in frequency.

    A first frequency of 0 means the step, a ceiling of 0 the Nyquist frequency, and 0 components as
    many as fit below the ceiling.
    """
    sound = _silence(1, start_time, end_time, sampling_frequency)
    first = first_frequency if first_frequency > 0 else frequency_step
    top = ceiling if 0 < ceiling < sampling_frequency / 2 else sampling_frequency / 2
    count = np.floor((top - first) / frequency_step) + 1
    if count < 1:
        raise ScriptError(f"The first frequency ({first:g} Hz) is above the ceiling ({top:g} Hz).")
    count = min(count, number_of_components) if number_of_components > 0 else count
    wave = np.sin if phase == "sine" else np.cos

    def fill(block: slice) -> None:
        # The sum is the tone in the middle under a Dirichlet kernel, whose period is 1 / step.
        times = sound.x.first + np.arange(block.start, block.stop) * sound.x.step
        turns = frequency_step * times
        turns -= turns.round()
        carrier = wave(2 * np.pi * first * times + np.pi * (count - 1) * turns)
        sound.values[0, block] = 0.99 * carrier * np.sinc(count * turns) / np.sinc(turns)

    for_each_block(sound.nx, _BLOCK_SAMPLES, fill)
    return sound
