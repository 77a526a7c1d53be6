"""From a Sound to a PointProcess: its glottal pulses, its extrema or its zero crossings."""

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.sound_pulses import PITCH_LIMITS, guiding_pitch, matched_pulses
from praatlike.families.sound.fields import DEPTHS, Channel, PeakInterpolation
from praatlike.families.sound.sound import Sound
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.frames import require_defined
from praatlike.numerics.signals.pulses import crossing_times, extremum_times, pulses_at_peaks
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive


@command("To PointProcess (cc)", name="{sound}_{pitch}")
def by_correlation(sound: Sound, pitch: Pitch) -> PointProcess:
    """Put a pulse in each voiced period, where the waveform best matches the period before."""
    return matched_pulses(sound, pitch)


@command("To PointProcess (peaks)...", name="{sound}_{pitch}")
def at_peaks(
    sound: Sound, pitch: Pitch, include_maxima: bool = True, include_minima: bool = False
) -> PointProcess:
    """Put a pulse at the maximum or the minimum of each voiced period; with both, at the larger."""
    wanted = include_maxima, include_minima
    times = pulses_at_peaks(sound.values, sound.x, pitch.contour(), pitch.x, *wanted)
    return PointProcess(sound.xmin, sound.xmax, times)


@command("To PointProcess (periodic, cc)...", labels=PITCH_LIMITS)
def periodic_by_correlation(
    sound: Sound, pitch_floor: Positive = 75.0, pitch_ceiling: Positive = 600.0
) -> PointProcess:
    """Find the glottal pulses, by "To Pitch" and then "To PointProcess (cc)"."""
    return matched_pulses(sound, guiding_pitch(sound, 0.0, pitch_floor, pitch_ceiling))


@command("To PointProcess (periodic, peaks)...", labels=PITCH_LIMITS)
def periodic_at_peaks(
    sound: Sound,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
    include_maxima: bool = True,
    include_minima: bool = False,
) -> PointProcess:
    """Find the peak of each period, by "To Pitch" and then "To PointProcess (peaks)"."""
    pitch = guiding_pitch(sound, 0.0, pitch_floor, pitch_ceiling)
    return at_peaks(sound, pitch, include_maxima, include_minima)


@command("To PointProcess (extrema)...")
def at_extrema(
    sound: Sound,
    channel: Channel = 1,
    include_maxima: bool = True,
    include_minima: bool = False,
    interpolation: PeakInterpolation = "sinc70",
) -> PointProcess:
    """Put a point at every local maximum or minimum of a channel."""
    wanted = include_maxima, include_minima, DEPTHS[interpolation]
    times = extremum_times(_samples(sound, channel), sound.x, *wanted)
    return PointProcess(sound.xmin, sound.xmax, times.tolist())


@command("To PointProcess (zeroes)...")
def at_zeroes(
    sound: Sound, channel: Channel = 1, include_raisers: bool = True, include_fallers: bool = False
) -> PointProcess:
    """Put a point wherever a channel rises or falls through zero."""
    times = crossing_times(_samples(sound, channel), sound.x, include_raisers, include_fallers)
    return PointProcess(sound.xmin, sound.xmax, times.tolist())


def _samples(sound: Sound, channel: int) -> FloatArray:
    """A mono sound serves for any channel, and 0 is the mean of all."""
    require_defined(sound.values)
    if sound.n_channels > 1 and channel:
        return np.asarray(sound.values[checked_position(channel, sound.n_channels, "channel")])
    return np.asarray(sound.values.mean(axis=0))
