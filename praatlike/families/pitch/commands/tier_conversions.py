"""Between the tiers of points and the frames of a Pitch or an Intensity, and to tables."""

import math
from typing import Literal, TypeVar

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.levels import Intensity
from praatlike.families.pitch.pitch import STRONG, Candidates, Pitch
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import AmplitudeTier, IntensityTier, PitchTier, RealTier
from praatlike.families.pitch.tier_pulses import pulses_of_pitch, pulses_of_tier, voiced_points
from praatlike.families.pitch.units import UNITS
from praatlike.families.sound.sound import Sound
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import tiers
from praatlike.numerics.signals.frames import count_frames
from praatlike.numerics.signals.intensity import intensity as measure_intensity
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

Tier = TypeVar("Tier", bound=RealTier)

_AUDIBLE = 2e-5  # pascal, at 0 dB
_LABELS = {
    "pitch_floor": "Pitch floor (Hz)",
    "pitch_ceiling": "Pitch ceiling (Hz)",
    "time_step": "Time step (s)",
    "threshold": "Threshold (dB)",
}


@command("Down to PitchTier")
def down_to_pitch_tier(pitch: Pitch) -> PitchTier:
    """Make a point of each voiced frame."""
    return voiced_points(pitch)


@command("To PointProcess")
def tier_to_pulses(tier: PitchTier) -> PointProcess:
    """Place a pulse in the middle of each period that the contour implies."""
    return pulses_of_tier(tier)


@command("To PointProcess")
def pitch_to_pulses(pitch: Pitch) -> PointProcess:
    """Place a pulse in the middle of each period that the voiced frames imply."""
    return pulses_of_pitch(pitch)


@command("To Pitch...", labels=_LABELS)
def tier_to_pitch(
    tier: PitchTier,
    step_size: Positive = 0.02,
    pitch_floor: Positive = 60.0,
    pitch_ceiling: Positive = 400.0,
) -> Pitch:
    """Read the curve in evenly spaced frames. Those outside the floor and ceiling are unvoiced."""
    if pitch_ceiling <= pitch_floor:
        raise ScriptError("The pitch ceiling should be above the pitch floor.")
    frames = Axis(tier.xmin, tier.xmax, step_size, tier.xmin + step_size / 2)
    if frames.first >= tier.xmax:
        raise ScriptError(f"No frame fits with a step of {step_size:g} s. Use a smaller step.")
    times = frames.centres(count_frames(tier.xmax - frames.first, 0, step_size, ""))
    hertz = _curve(tier, times[times < tier.xmax])
    hertz[(hertz < pitch_floor) | (hertz > pitch_ceiling)] = 0
    only = Candidates(np.ones(len(hertz), np.intp), hertz[:, None], np.zeros((len(hertz), 1)))
    return Pitch(frames, pitch_ceiling, 1, np.zeros(len(hertz)), only)


@command("To Pitch", name="{pitch}_stylized")
def with_tier_values(pitch: Pitch, tier: PitchTier) -> Pitch:
    """Give the voiced frames the frequency that the tier has at their times."""
    hertz = np.where(pitch.is_voiced, _curve(tier, pitch.xs()), pitch.frequencies)[:, None]
    only = Candidates(np.ones(pitch.nx, np.intp), hertz, np.full(hertz.shape, STRONG))
    return Pitch(pitch.x, pitch.ceiling, pitch.max_candidates, pitch.intensities.copy(), only)


def _curve(tier: RealTier, times: FloatArray) -> FloatArray:
    if not tier.times:
        raise ScriptError(f"The {type(tier).__name__} has no points to take values from.")
    return np.interp(times, *tier.arrays())


def _at_points(tier: Tier, points: PointProcess) -> Tier:
    times = points.xs()
    return tier.of(points.xmin, points.xmax, times, _curve(tier, times))


@command("To PitchTier")
def pitch_at_points(contour: Pitch | PitchTier, points: PointProcess) -> PitchTier:
    """Read the pitch at the times of the points."""
    return _at_points(voiced_points(contour) if isinstance(contour, Pitch) else contour, points)


@command("Down to IntensityTier")
def down_to_intensity_tier(intensity: Intensity) -> IntensityTier:
    """Make a point of each frame."""
    return IntensityTier.of(intensity.xmin, intensity.xmax, intensity.xs(), intensity.levels)


@command("To IntensityTier")
def intensity_at_points(intensity: Intensity, points: PointProcess) -> IntensityTier:
    """Read the intensity at the times of the points."""
    return _at_points(down_to_intensity_tier(intensity), points)


@command("To IntensityTier...", labels=_LABELS)
def sound_to_intensity_tier(
    sound: Sound, pitch_floor: Positive = 100.0, time_step: float = 0.0, subtract_mean: bool = True
) -> IntensityTier:
    """Do "To Intensity", and make a point of each frame."""
    levels = measure_intensity(sound.values, sound.x, pitch_floor, time_step, subtract_mean)
    return down_to_intensity_tier(Intensity.on(*levels))


@command("To IntensityTier (peaks)")
def intensity_peaks(intensity: Intensity) -> IntensityTier:
    """Make a point of each local maximum, refined by a parabola."""
    points = tiers.turning_points(intensity.levels, intensity.x, 1)
    return IntensityTier.of(intensity.xmin, intensity.xmax, *points)


@command("To IntensityTier (valleys)")
def intensity_valleys(intensity: Intensity) -> IntensityTier:
    """Make a point of each local minimum, refined by a parabola."""
    points = tiers.turning_points(intensity.levels, intensity.x, -1)
    return IntensityTier.of(intensity.xmin, intensity.xmax, *points)


@command("To AmplitudeTier")
def to_amplitudes(tier: IntensityTier) -> AmplitudeTier:
    """Convert the points from dB to pascal."""
    amplitudes = AmplitudeTier(tier.xmin, tier.xmax, tier.times.copy())
    amplitudes.set_values(slice(None), _AUDIBLE * 10 ** (np.array(tier.values) / 20))
    return amplitudes


@command("To IntensityTier...", labels=_LABELS)
def to_levels(tier: AmplitudeTier, threshold: float = -10000.0) -> IntensityTier:
    """Convert the sizes of the points from pascal to dB, and raise them to the threshold."""
    levels = [20 * math.log10(abs(x) / _AUDIBLE) if x else threshold for x in tier.values]
    raised = [max(level, threshold) for level in levels]
    return IntensityTier(tier.xmin, tier.xmax, tier.times.copy(), raised)


def _table(tier: RealTier, *labels: str) -> TableOfReal:
    if not tier.times:
        raise ScriptError(f"The {type(tier).__name__} has no points to make rows of.")
    return TableOfReal(np.column_stack(tier.arrays()), None, labels)


@command("Down to TableOfReal...")
def pitch_table(tier: PitchTier, unit: Literal["Hertz", "semitones"] = "Hertz") -> TableOfReal:
    """Make a row of each point, with the columns Time and F0. Semitones are re 100 Hz."""
    table = _table(tier, "Time", "F0")
    table.values[:, 1] = UNITS[unit].from_hertz(table.values[:, 1])
    return table


@command("Down to TableOfReal")
def intensity_table(tier: IntensityTier) -> TableOfReal:
    """Make a row of each point, with its time and its intensity."""
    return _table(tier, "Time (s)", "Intensity (dB)")


@command("Down to TableOfReal")
def amplitude_table(tier: AmplitudeTier) -> TableOfReal:
    """Make a row of each point, with its time and its sound pressure."""
    return _table(tier, "Time (s)", "Sound pressure (Pa)")
