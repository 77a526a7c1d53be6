"""Multiplying a Sound by a tier."""

import math

import numpy as np

from praatlike.families.pitch.real_tiers import AmplitudeTier, IntensityTier
from praatlike.families.sound.sound import Sound
from praatlike.numerics.signals.peak_amplitude import scale_peak
from praatlike.runtime.registry.commands import command

_PEAK = 0.9


@command("Multiply...", name="{sound}_int", labels={"scale": "Scale to 0.9"})
def multiply_by_levels(tier: IntensityTier, sound: Sound, scale: bool = True) -> Sound:
    """Apply the tier as a gain in dB, and then scale the peak to 0.9 if asked."""
    times, levels = tier.arrays()
    exponents = np.interp(sound.xs(), times, levels * (math.log(10) / 20)) if tier.times else 0.0
    samples = sound.values * np.exp(exponents)
    return Sound.on(scale_peak(samples, _PEAK) if scale else samples, sound.x)


@command("Multiply", name="{sound}_int")
def multiply_and_scale(tier: IntensityTier, sound: Sound) -> Sound:
    """Apply the tier as a gain in dB, and then scale the peak to 0.9."""
    return multiply_by_levels(tier, sound)


@command("Multiply", name="{sound}_amp")
def multiply_by_amplitudes(tier: AmplitudeTier, sound: Sound) -> Sound:
    """Multiply each sample by the curve, and then scale the peak to 0.9."""
    gains = np.interp(sound.xs(), *tier.arrays()) if tier.times else 1.0
    return Sound.on(scale_peak(sound.values * gains, _PEAK), sound.x)
