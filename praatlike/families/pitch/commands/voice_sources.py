"""Making a Sound from pulses or from a pitch contour."""

from itertools import chain
from typing import Literal, NamedTuple

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import PitchTier
from praatlike.families.pitch.tier_pulses import pulses_of_pitch, pulses_of_tier, voiced_points
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import voice_sources
from praatlike.numerics.signals.crossings import set_to_zero
from praatlike.numerics.signals.pulses import voiced_stretches
from praatlike.objects.timed import Timed
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive

_LABELS = {
    "sampling_frequency": "Sampling frequency (Hz)",
    "adaptation_time": "Adaptation time (s)",
    "interpolation_depth": "Interpolation depth (samples)",
    "maximum_period": "Maximum period (s)",
}


class _Train(NamedTuple):
    sampling_frequency: Positive = 44100.0
    adaptation_factor: Positive = 1.0
    adaptation_time: Positive = 0.05
    interpolation_depth: Natural = 2000


class _Glottis(NamedTuple):
    sampling_frequency: Positive = 44100.0
    adaptation_factor: Positive = 1.0
    maximum_period: Positive = 0.05
    open_phase: Positive = 0.7
    collision_phase: float = 0.03
    power_1: Positive = 3.0
    power_2: Positive = 4.0


_STANDARD_TRAIN = _Train(44100.0, 0.7, 0.05, 30)


def _samples(item: Timed, rate: float) -> tuple[Axis, int]:
    axis, count = voice_sources.centred_axis(item.xmin, item.xmax, rate)
    check_size(count if count == count else np.inf, unit="samples")
    return axis, int(count)


def _hummed(source: Sound) -> Sound:
    return Sound.on(voice_sources.hum(source.values, source.x.step), source.x)


@command("To Sound (pulse train)...", labels=_LABELS)
def pulse_train(pulses: PointProcess, train: _Train) -> Sound:
    """Make a band-limited click of each pulse.

    The adaptation factor weakens the first two after a pause longer than the adaptation time.
    """
    axis, count = _samples(pulses, train.sampling_frequency)
    return Sound.on(voice_sources.pulse_train(pulses.xs(), axis, count, *train[1:])[None], axis)


@command("To Sound (phonation)...", labels=_LABELS)
def phonation(pulses: PointProcess, glottis: _Glottis) -> Sound:
    """Make a glottal source that closes at each pulse. The phases are fractions of a period."""
    axis, count = _samples(pulses, glottis.sampling_frequency)
    wave = voice_sources.phonation(pulses.xs(), axis, count, *glottis[1:5], glottis[5:])
    return Sound.on(wave[None], axis)


@command("To Sound (hum)")
def hum_of_pulses(source: PointProcess | Pitch) -> Sound:
    """Make a pulse train, and filter it to sound like a neutral vowel."""
    pulses = pulses_of_pitch(source) if isinstance(source, Pitch) else source
    return _hummed(pulse_train(pulses, _STANDARD_TRAIN))


@command("To Sound (pulses)")
def pulse_train_of_pitch(pitch: Pitch) -> Sound:
    """Make a click for each period in the voiced frames."""
    return pulse_train(pulses_of_pitch(pitch), _STANDARD_TRAIN)


@command("To Sound (pulse train)...", labels=_LABELS)
def pulse_train_of_tier(tier: PitchTier, train: _Train, hum: bool = False) -> Sound:
    """Make a band-limited click for each period, and filter these to a hum if asked."""
    source = pulse_train(pulses_of_tier(tier), train)
    return _hummed(source) if hum else source


@command("To Sound (phonation)...", labels=_LABELS)
def phonation_of_tier(tier: PitchTier, glottis: _Glottis, hum: bool = False) -> Sound:
    """Make a glottal source with this pitch, and filter it to a hum if asked."""
    source = phonation(pulses_of_tier(tier), glottis)
    return _hummed(source) if hum else source


@command("To Sound (sine)...", labels=_LABELS)
def sine_of_tier(tier: PitchTier, sampling_frequency: Positive = 44100.0) -> Sound:
    """Make a sine that follows the contour."""
    axis, count = _samples(tier, sampling_frequency)
    return Sound.on(voice_sources.sine(*tier.arrays(), axis, count)[None], axis)


@command("To Sound (sine)...", labels=_LABELS)
def sine_of_pitch(
    pitch: Pitch,
    sampling_frequency: Positive = 44100.0,
    cut_voiceless_stretches: Literal[
        "exactly", "at nearest zero crossings"
    ] = "at nearest zero crossings",
) -> Sound:
    """Make a sine that follows the pitch, and is silent where that is unvoiced."""
    sound = sine_of_tier(voiced_points(pitch), sampling_frequency)
    edges = [pitch.xmin, *chain(*voiced_stretches(pitch.contour(), pitch.x)), pitch.xmax]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        set_to_zero(sound.values[0], sound.x, start, end, cut_voiceless_stretches != "exactly")
    return sound
