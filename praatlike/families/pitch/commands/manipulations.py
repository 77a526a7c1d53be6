"""Changing the pitch and the durations of a Sound by overlap-add."""

from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.manipulation import Manipulation
from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import DurationTier, PitchTier
from praatlike.families.pitch.sound_pulses import PITCH_LIMITS, guiding_pitch, matched_pulses
from praatlike.families.pitch.tier_pulses import voiced_points
from praatlike.families.sound.sound import Sound
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.limits import check_size
from praatlike.numerics.descriptive import quantile as sorted_quantile
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import overlap_add
from praatlike.numerics.signals.extrema import curve_extremum
from praatlike.numerics.signals.frames import require_defined
from praatlike.numerics.signals.resampling import resample, resampled_count
from praatlike.numerics.signals.tiers import TimeMap
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive
from praatlike.runtime.session import Session

_LABELS = PITCH_LIMITS | {"time_step": "Time step (s)", "new_pitch_median": "New pitch median (Hz)"}
_STEP_IN_PERIODS = 0.8  # of the floor, for the pitch analysis of Lengthen and Change gender
_RESAMPLING_DEPTH = 10


def _centred(sound: Sound) -> Sound:
    """In mono, and without its mean."""
    require_defined(sound.values)
    samples = sound.values.mean(axis=0, keepdims=True)
    samples -= samples.mean()
    return Sound.on(samples, sound.x)


def _manipulation(centred: Sound, pitch: Pitch) -> Manipulation:
    domain, pulses = (centred.xmin, centred.xmax), matched_pulses(centred, pitch)
    return Manipulation(*domain, centred, pulses, voiced_points(pitch), DurationTier(*domain))


@command("To Manipulation...", labels=_LABELS)
def to_manipulation(
    sound: Sound,
    time_step: Positive = 0.01,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
) -> Manipulation:
    """Find the pulses and the pitch of a sound, so that its pitch and durations can be replaced."""
    centred = _centred(sound)
    return _manipulation(centred, guiding_pitch(centred, time_step, pitch_floor, pitch_ceiling))


@command("To Manipulation", name="{pitch}")
def with_given_pitch(sound: Sound, pitch: Pitch) -> Manipulation:
    """Make a Manipulation from a pitch analysis of your own."""
    return _manipulation(_centred(sound), pitch)


@command("Extract original sound")
def extract_sound(manipulation: Manipulation) -> Sound:
    """Give a copy of the sound, which is mono and has no mean."""
    return _sound_of(manipulation).copy()


def _sound_of(manipulation: Manipulation) -> Sound:
    if manipulation.sound is None:
        raise ScriptError(
            "The Manipulation was saved without its sound.",
            hint='Select it together with the Sound, and use "Replace original sound".',
        )
    return manipulation.sound


@command("Extract pulses")
def extract_pulses(manipulation: Manipulation) -> PointProcess:
    """Give a copy of the pulses of the original sound."""
    return manipulation.pulses.copy()


@command("Extract pitch tier")
def extract_pitch(manipulation: Manipulation) -> PitchTier:
    """Give a copy of the pitch that a resynthesis would get."""
    return manipulation.pitch.copy()


@command("Extract duration tier")
def extract_duration(manipulation: Manipulation) -> DurationTier:
    """Give a copy of the relative durations that a resynthesis would get."""
    return manipulation.duration.copy()


@command("Replace original sound")
def replace_sound(manipulation: Manipulation, sound: Sound) -> None:
    """Take a copy of a Sound, in mono and without its mean. The pulses stay as they are."""
    manipulation.sound = _centred(sound)


@command("Replace pulses")
def replace_pulses(manipulation: Manipulation, pulses: PointProcess) -> None:
    """Take a copy of a PointProcess as the pulses of the original sound."""
    manipulation.pulses = pulses.copy()


@command("Replace pitch tier")
def replace_pitch(manipulation: Manipulation, tier: PitchTier) -> None:
    """Take a copy of a PitchTier as the new pitch."""
    manipulation.pitch = tier.copy()


@command("Replace duration tier")
def replace_duration(manipulation: Manipulation, tier: DurationTier) -> None:
    """Take a copy of a DurationTier as the new relative durations."""
    manipulation.duration = tier.copy()


@command("Get resynthesis (overlap-add)", old=["Get resynthesis (PSOLA)"])
def resynthesize(session: Session, manipulation: Manipulation) -> Sound:
    """Give the sound with the pitch of the pitch tier and the durations of the duration tier.

    With duration points the voiceless parts are made of pieces of random length, which obey the
    seed. Without, they are copied.
    """
    if manipulation.duration.times:
        return _stretched(session, manipulation, overlap_add.MAXIMUM_PERIOD)
    sound, pitch = _sound_of(manipulation), manipulation.pitch
    samples = overlap_add.change_pitch(
        sound.values[0], sound.x, manipulation.pulses.xs(), pitch.arrays(), (pitch.xmin, pitch.xmax)
    )
    return Sound.on(samples[None], sound.x)


def _stretched(session: Session, manipulation: Manipulation, maximum_period: float) -> Sound:
    sound, pulses = _sound_of(manipulation), manipulation.pulses.xs()
    durations = TimeMap(*manipulation.duration.arrays(), sound.xmin)
    axis, count = overlap_add.stretched_axis(sound.x, durations)
    check_size(max(count, 0) if count == count else np.inf, unit="samples")
    samples = overlap_add.change_pitch_and_duration(
        sound.values[0],
        sound.x,
        pulses,
        manipulation.pitch.arrays(),
        durations,
        session.scalar_random.random,
        maximum_period,
    )
    return Sound.on(samples[None], axis)


def _require_mono(sound: Sound) -> None:
    if sound.n_channels > 1:
        raise ScriptError(
            f"Overlap-add takes a mono sound, but this one has {sound.n_channels} channels.",
            hint='Use "Convert to mono" first.',
        )


@command("Lengthen (overlap-add)...", old=["Lengthen (PSOLA)..."], labels=_LABELS)
def lengthen(
    session: Session,
    sound: Sound,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
    factor: Positive = 1.5,
) -> Sound:
    """Make a sound longer or shorter by a factor, and keep its pitch."""
    _require_mono(sound)
    parts = to_manipulation(sound, _STEP_IN_PERIODS / pitch_floor, pitch_floor, pitch_ceiling)
    parts.duration.insert(0.5 * (sound.xmin + sound.xmax), factor)
    return _stretched(session, parts, 1.5 / pitch_floor).named(f"{sound.name}_{factor:.2f}")


class _Voice(NamedTuple):
    formant_shift_ratio: Positive = 1.2
    new_pitch_median: float = 0.0
    pitch_range_factor: float = 1.0
    duration_factor: Positive = 1.0


_STANDARD_VOICE = _Voice()


@command("Change gender...", name="{sound}_changeGender", labels=_LABELS)
def change_gender(
    session: Session,
    sound: Sound,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
    voice: _Voice = _STANDARD_VOICE,
) -> Sound:
    """Scale the formants, move the pitch to a new median (0 keeps it), and scale its range."""
    _require_mono(sound)
    pitch = guiding_pitch(sound, _STEP_IN_PERIODS / pitch_floor, pitch_floor, pitch_ceiling)
    return change_gender_with_pitch(session, sound, pitch, voice)


@command("Change gender...", name="{sound}_{pitch}", labels=_LABELS)
def change_gender_with_pitch(session: Session, sound: Sound, pitch: Pitch, voice: _Voice) -> Sound:
    """As for a Sound alone, with a pitch analysis of your own."""
    _require_mono(sound)
    if (pitch.xmin, pitch.xmax) != (sound.xmin, sound.xmax):
        raise ScriptError("The Sound and the Pitch should have the same time domain.")
    if voice.new_pitch_median < 0:
        raise ScriptError("The new pitch median cannot be negative. Give 0 to keep the old one.")
    ratio = voice.formant_shift_ratio
    faster, higher = _sped_up(_centred(sound), pitch, ratio)
    parts = _manipulation(faster, higher)
    if parts.pitch.times:
        _move_pitch(parts.pitch, voice)
    else:
        session.warn("The sound has no voiced part, so its pitch was not changed.")
    parts.duration.insert(0.5 * (faster.xmin + faster.xmax), ratio * voice.duration_factor)
    lowest = curve_extremum(higher.contour(), higher.x, 0, 0, False, -1).value
    result = _stretched(session, parts, 1.25 / lowest)
    if ratio == 1:
        return result
    check_size(resampled_count(result.x, sound.sampling_frequency), unit="samples")
    return Sound.on(*resample(result.values, result.x, sound.sampling_frequency, _RESAMPLING_DEPTH))


def _sped_up(sound: Sound, pitch: Pitch, ratio: float) -> tuple[Sound, Pitch]:
    """Both as they are if the samples are played `ratio` times as fast."""
    if ratio == 1:
        return sound, pitch
    start, step = sound.xmin, 1 / (sound.sampling_frequency * ratio)
    samples = Axis(start, start + sound.nx * step, step, start + 0.5 * step)
    if not samples.low < samples.first < samples.high < np.inf:
        raise ScriptError(f"A formant shift ratio of {ratio:g} is too far from 1.")
    first_frame = samples.first + (pitch.x.first - sound.x.first) / ratio
    frames = samples._replace(step=pitch.x.step / ratio, first=first_frame)
    higher = Pitch.from_contour(pitch.contour() * ratio, frames, pitch.ceiling)
    return Sound.on(sound.values, samples), higher


def _move_pitch(tier: PitchTier, voice: _Voice) -> None:
    hertz = np.array(tier.values)
    median = sorted_quantile(np.sort(hertz), 0.5)
    new_median = voice.new_pitch_median or median / voice.formant_shift_ratio
    moved = new_median + (hertz * (new_median / median) - new_median) * voice.pitch_range_factor
    if moved.min() <= 0:
        raise ScriptError(
            f"The pitch would go down to {moved.min():.6g} Hz.",
            hint="Use a smaller pitch range factor.",
        )
    tier.set_values(slice(None), moved)


@command("To TextGrid (scale times)", name="{grid}_{tier}")
def scale_grid(grid: TextGrid, tier: DurationTier) -> TextGrid:
    """Move all times to where they lie in a sound that is resynthesised with this DurationTier."""
    if (grid.xmin, grid.xmax) != (tier.xmin, tier.xmax):
        raise ScriptError(
            f"The TextGrid runs from {grid.xmin:.15g} to {grid.xmax:.15g} s, but the DurationTier "
            f"from {tier.xmin:.15g} to {tier.xmax:.15g} s.",
            hint="Create the DurationTier with the start and end time of the TextGrid.",
        )
    scaled = grid.copy()
    if tier.times:
        scaled.move_times(TimeMap(*tier.arrays(), grid.xmin).target, 1.0)
    return scaled
