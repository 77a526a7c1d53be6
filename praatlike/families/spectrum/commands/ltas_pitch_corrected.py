"""The long-term average spectrum of the single periods of a voice."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.pitch import Pitch
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.ltas import Ltas
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.gaussian_frames import mono
from praatlike.numerics.signals.ltas import pitch_corrected_levels, regular_periods
from praatlike.numerics.signals.pitch_analysis import PitchAnalysis, PitchSettings
from praatlike.numerics.signals.pulses import pulses_by_correlation
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_MAX_BANDS = 10_000_000


@command(
    "To Ltas (pitch-corrected)...",
    labels={
        "pitch_floor": "Pitch floor (Hz)",
        "pitch_ceiling": "Pitch ceiling (Hz)",
        "maximum_frequency": "Maximum frequency (Hz)",
        "bandwidth": "Bandwidth (Hz)",
        "shortest_period": "Shortest period (s)",
        "longest_period": "Longest period (s)",
    },
)
def pitch_corrected(
    sound: Sound,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
    maximum_frequency: Positive = 5000.0,
    bandwidth: Positive = 100.0,
    shortest_period: float = 0.0001,
    longest_period: float = 0.02,
    maximum_period_factor: Positive = 1.3,
) -> Ltas:
    """Average the spectra of single periods, so that the pitch leaves no ripple in the result.

    A period counts if it and its neighbour are within the limits, and differ by at most the factor.
    """
    if pitch_ceiling <= pitch_floor:
        raise ScriptError("The pitch ceiling should be greater than the pitch floor.")
    check_size(maximum_frequency / bandwidth, limit=_MAX_BANDS, unit="bands")
    n_bands = math.floor(maximum_frequency / bandwidth)
    samples, axis = sound.values, sound.x
    settings = PitchSettings(0.0, pitch_floor, pitch_ceiling)
    pitch = Pitch.from_analysis(PitchAnalysis(samples, axis, settings))
    pulses = np.array(pulses_by_correlation(samples, axis, pitch.contour(), pitch.x))
    periods = regular_periods(pulses, shortest_period, longest_period, maximum_period_factor)
    levels = pitch_corrected_levels(mono(samples), axis, periods, n_bands, bandwidth)
    return Ltas(levels, Axis(0.0, maximum_frequency, bandwidth, 0.5 * bandwidth))
