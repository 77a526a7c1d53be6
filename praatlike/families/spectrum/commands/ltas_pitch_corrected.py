"""The long-term average spectrum of the single periods of a voice."""

import math
from typing import NamedTuple

from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.sound_pulses import PITCH_LIMITS, guiding_pitch, matched_pulses
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.ltas import Ltas
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.gaussian_frames import mono
from praatlike.numerics.signals.ltas import pitch_corrected_levels, regular_periods
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_MAX_BANDS = 10_000_000
_LABELS = PITCH_LIMITS | {
    "maximum_frequency": "Maximum frequency (Hz)",
    "bandwidth": "Bandwidth (Hz)",
    "shortest_period": "Shortest period (s)",
    "longest_period": "Longest period (s)",
}


class _Bands(NamedTuple):
    maximum_frequency: Positive = 5000.0
    bandwidth: Positive = 100.0
    shortest_period: float = 0.0001
    longest_period: float = 0.02
    maximum_period_factor: Positive = 1.3


_USUAL_BANDS = _Bands()


@command("To Ltas (pitch-corrected)...", labels=_LABELS)
def pitch_corrected(
    sound: Sound,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
    bands: _Bands = _USUAL_BANDS,
) -> Ltas:
    """Average the spectra of single periods, so that the pitch leaves no ripple in the result.

    A period counts if it and its neighbour are within the limits, and differ by at most the factor.
    """
    pulses = matched_pulses(sound, guiding_pitch(sound, 0.0, pitch_floor, pitch_ceiling))
    return of_periods(sound, pulses, bands)


@command("To Ltas...", name="{sound}", labels=_LABELS)
def of_periods(sound: Sound, pulses: PointProcess, bands: _Bands) -> Ltas:
    """As `To Ltas (pitch-corrected)`, with pulses of your own."""
    highest, width, *period_limits = bands
    check_size(highest / width, limit=_MAX_BANDS, unit="bands")
    periods, count = regular_periods(pulses.xs(), *period_limits), math.floor(highest / width)
    levels = pitch_corrected_levels(mono(sound.values), sound.x, periods, count, width)
    return Ltas(levels, Axis(0.0, highest, width, 0.5 * width))
