"""From a Sound to its Intensity or its Harmonicity."""

from praatlike.families.pitch.levels import Harmonicity, Intensity
from praatlike.families.sound.sound import Sound
from praatlike.numerics.signals.intensity import intensity
from praatlike.numerics.signals.pitch_analysis import harmonicity
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_LABELS = {"time_step": "Time step (s)", "pitch_floor": "Pitch floor (Hz)"}


@command("To Intensity...", labels=_LABELS)
def to_intensity(
    sound: Sound, pitch_floor: Positive = 100.0, time_step: float = 0.0, subtract_mean: bool = True
) -> Intensity:
    """Measure the sound pressure level, in a window so long that no pitch above the floor shows.

    A time step of 0 means 0.8 / floor. Subtracting each frame's mean removes a constant offset.
    """
    return Intensity.on(*intensity(sound.values, sound.x, pitch_floor, time_step, subtract_mean))


@command("To Intensity...", labels=_LABELS)
def to_intensity_with_mean(
    sound: Sound, pitch_floor: Positive = 100.0, time_step: float = 0.0
) -> Intensity:
    """Measure the sound pressure level, without subtracting the mean. This is the older form."""
    return to_intensity(sound, pitch_floor, time_step, subtract_mean=False)


@command("To Harmonicity (cc)...", labels=_LABELS)
def to_harmonicity_cc(
    sound: Sound,
    time_step: Positive = 0.01,
    pitch_floor: Positive = 75.0,
    silence_threshold: float = 0.1,
    periods_per_window: Positive = 1.0,
) -> Harmonicity:
    """Measure the harmonics-to-noise ratio by cross-correlation.

    Frames whose peak is below the silence threshold, as a part of the sound's, get -200 dB.
    """
    settings = time_step, pitch_floor, silence_threshold, periods_per_window
    return Harmonicity.on(*harmonicity(sound.values, sound.x, *settings, True))


@command("To Harmonicity (ac)...", labels=_LABELS)
def to_harmonicity_ac(
    sound: Sound,
    time_step: Positive = 0.01,
    pitch_floor: Positive = 75.0,
    silence_threshold: float = 0.1,
    periods_per_window: Positive = 4.5,
) -> Harmonicity:
    """Measure the harmonics-to-noise ratio by autocorrelation (Boersma 1993).

    The window needs at least 3 periods. Quiet frames get -200 dB, as in To Harmonicity (cc).
    """
    settings = time_step, pitch_floor, silence_threshold, periods_per_window
    return Harmonicity.on(*harmonicity(sound.values, sound.x, *settings, False))
