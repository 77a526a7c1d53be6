"""Changing the samples of a sound in place."""

import math
from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound import levels
from praatlike.families.sound.fields import TIME_RANGE, Channel, WindowShape
from praatlike.families.sound.sound import Sound
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import peak_amplitude
from praatlike.numerics.signals.crossings import set_to_zero
from praatlike.numerics.signals.windows import raised_cosine, window
from praatlike.objects.grid import checked_position
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, written
from praatlike.runtime.session import Session

_FADE_LABELS = {"time": "Time (s)", "fade_time": "Fade time (s)"}


@command("Formula...")
def apply_formula(sound: Sound, formula: Formula = written("self")) -> None:
    """Give each sample the value of a formula: `x` is time, `col` sample and `row` channel.

    The samples are changed from left to right, so `self [col - 1]` already has its new value.
    """
    formula.apply(sound)


@command("Formula (part)...")
def apply_formula_to_part(
    sound: Sound,
    from_time: float = 0.0,
    to_time: float = 0.0,
    from_channel: Natural = 1,
    to_channel: Natural = 2,
    formula: Formula = written("2 * self"),
) -> None:
    """Give the samples in a range of times and channels the value of a formula."""
    samples, channels = range(sound.nx)[sound.samples_in(from_time, to_time)], range(sound.n_rows)
    if from_channel <= to_channel:
        channels = channels[from_channel - 1 : to_channel]
    if samples and channels:
        formula.apply(sound, samples, channels)


@command("Reverse")
def reverse(sound: Sound) -> None:
    """Put the samples in the opposite order."""
    part = sound.values[:, sound.samples_in(0, 0)]
    part[:] = part[:, ::-1]


@command("Add...")
def add(sound: Sound, number: float = 0.1) -> None:
    """Add a number to every sample."""
    sound.values += number


@command("Subtract mean")
def subtract_mean(sound: Sound) -> None:
    """Make the mean of each channel zero."""
    sound.values -= sound.values.mean(axis=1, keepdims=True)


@command("Multiply...")
def multiply(sound: Sound, multiplication_factor: float = 1.5) -> None:
    """Multiply every sample by a number."""
    sound.values *= multiplication_factor


@command("Multiply by window...")
def multiply_by_window(sound: Sound, window_shape: WindowShape = "Hanning") -> None:
    """Taper the sound towards both ends."""
    sound.values *= window(window_shape, sound.nx)


@command("Scale peak...", old=["Scale..."])
def scale_peak(sound: Sound, new_absolute_peak: Positive = 0.99) -> None:
    """Scale the sound so that its largest sample, of either sign, has a given size."""
    peak_amplitude.scale_peak(sound.values, new_absolute_peak)


@command("Scale intensity...", labels={"new_average_intensity": "New average intensity (dB SPL)"})
def scale_intensity(sound: Sound, new_average_intensity: Positive = 70.0) -> None:
    """Scale the sound so that "Get intensity (dB)" gives a certain level."""
    present = levels.level(levels.power(sound.values, sound.x))
    if math.isfinite(present):
        sound.values *= np.float64(10) ** ((new_average_intensity - present) / 20)


@command("Set value at sample number...", old=["Set value at index..."])
def set_sample(
    sound: Sound, channel: Channel = 0, sample_number: Natural = 100, new_value: float = 0.0
) -> None:
    """Change one sample. Channel 0 means all channels."""
    sound.channels(channel)[:, checked_position(sample_number, sound.nx, "sample")] = new_value


@command("Set value at sample number...", old=["Set value at index..."])
def set_sample_everywhere(
    sound: Sound, sample_number: Natural = 100, new_value: float = 0.0
) -> None:
    """The old form, which changes all channels."""
    set_sample(sound, 0, sample_number, new_value)


@command("Set part to zero...", labels=TIME_RANGE)
def set_part_to_zero(
    sound: Sound,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    cut: Literal["at exactly these times", "at nearest zero crossing"] = "at nearest zero crossing",
) -> None:
    """Silence a time range. Cutting at zero crossings avoids clicks."""
    start, end = sound.range_or_domain(left_time_range, right_time_range)
    for y in sound.values:
        set_to_zero(y, sound.x, start, end, cut == "at nearest zero crossing")


@command(
    "Override sampling frequency...",
    old=["Override sample rate..."],
    labels={"new_sampling_frequency": "New sampling frequency (Hz)"},
)
def override_sampling_frequency(sound: Sound, new_sampling_frequency: Positive = 16000.0) -> None:
    """Keep the samples but space them anew, which changes the duration and the pitch."""
    sound.x = _packed(sound.xmin, 1 / new_sampling_frequency, sound.nx)


@command("Shift times to between zero and physical duration")
def shift_to_physical_duration(sound: Sound) -> None:
    """Make the time domain start at 0, and last exactly as long as the samples do."""
    sound.x = _packed(0.0, sound.x.step, sound.nx)


def _packed(start: float, step: float, count: int) -> Axis:
    if not start < (end := start + count * step) < math.inf:
        raise ScriptError(f"At {1 / step:g} Hz the sound would last {end - start:g} s.")
    return Axis(start, end, step, start + 0.5 * step)


@command("Fade in...", labels=_FADE_LABELS)
def fade_in(
    session: Session,
    sound: Sound,
    channel: Channel = 1,
    time: float = -10000.0,
    fade_time: float = 0.005,
    silent_from_start: bool = False,
) -> None:
    """Let the sound rise from silence between a time and that time plus the fade time.

    A time beyond the sound stands for its nearest end. Channel 0 means all channels.
    """
    if not _fade(sound, channel, time, fade_time, True, silent_from_start):
        session.warn(f'Nothing of "{sound.name}" lies in the stretch to fade in. It is unchanged.')


@command("Fade out...", labels=_FADE_LABELS)
def fade_out(
    session: Session,
    sound: Sound,
    channel: Channel = 1,
    time: float = 10000.0,
    fade_time: float = -0.005,
    silent_to_end: bool = False,
) -> None:
    """Let the sound fall silent between a time and that time plus the fade time.

    A time beyond the sound stands for its nearest end. Channel 0 means all channels.
    """
    if not _fade(sound, channel, time, fade_time, False, silent_to_end):
        session.warn(f'Nothing of "{sound.name}" lies in the stretch to fade out. It is unchanged.')


def _fade(
    sound: Sound, channel: int, time: float, duration: float, is_rising: bool, is_silent: bool
) -> bool:
    """Whether there was anything to fade."""
    samples = sound.values[sound.check_channel(channel)] if channel else sound.values
    if duration == 0 or (time > sound.xmax if is_rising else time < sound.xmin):
        return False
    time, n = min(max(time, sound.xmin), sound.xmax), sound.nx
    first, last = (
        math.floor(min(max(sound.number_of(end) + 0.5, 1), n))
        for end in sorted((time, time + duration))
    )
    if first >= n or last <= 1:
        return False
    count, whole = last - first + 1, math.floor(min(abs(duration) / sound.x.step, 2**62))
    offset = whole - count if count < whole and duration < 0 else 0
    gains = raised_cosine(np.arange(offset, offset + count) / max(count - 1, whole - 1, 1))
    samples[..., first - 1 : last] *= gains if is_rising else 1 - gains
    if is_silent:
        samples[..., slice(first - 1) if is_rising else slice(last - 1, None)] = 0
    return True
