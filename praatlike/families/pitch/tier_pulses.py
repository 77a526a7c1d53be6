"""The pulses that follow from a pitch contour alone."""

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import PitchTier
from praatlike.numerics.signals.curves import curve_values
from praatlike.numerics.signals.tiers import pulse_times


def voiced_points(pitch: Pitch) -> PitchTier:
    """A point for each voiced frame."""
    return PitchTier.of(pitch.xmin, pitch.xmax, pitch.xs(), pitch.contour())


def pulses_of_tier(tier: PitchTier) -> PointProcess:
    times = pulse_times(*tier.arrays(), tier.xmin, tier.xmax)
    return PointProcess(tier.xmin, tier.xmax, times.tolist())


def pulses_of_pitch(pitch: Pitch) -> PointProcess:
    """Those of its tier that lie in voiced frames."""
    voiced = pitch.is_voiced
    times = pulse_times(pitch.xs()[voiced], pitch.frequencies[voiced], pitch.xmin, pitch.xmax)
    kept = ~np.isnan(curve_values(pitch.contour(), pitch.x, times, linear=False))
    return PointProcess(pitch.xmin, pitch.xmax, times[kept].tolist())
