"""Joining sounds one after another, or as channels."""

import math
from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.windows import raised_cosine


def common_step(sounds: Sequence[Sound]) -> float:
    first = sounds[0]
    for other in sounds:
        if other.x.step != first.x.step:
            raise ScriptError(
                f'The sampling frequencies should be equal, but "{first.name}" has '
                f'{first.sampling_frequency!r} Hz and "{other.name}" {other.sampling_frequency!r}.',
                hint='Use "Resample" first.',
            )
    return first.x.step


def common_channel_count(sounds: Sequence[Sound]) -> int:
    first = sounds[0]
    for other in sounds:
        if other.n_channels != first.n_channels:
            raise ScriptError(
                f'The numbers of channels should be equal, but "{first.name}" has '
                f'{first.n_channels} and "{other.name}" {other.n_channels}.',
                hint='Use "Convert to mono" or "Convert to stereo" first.',
            )
    return first.n_channels


def concatenated(sounds: Sequence[Sound], overlap: float = 0.0) -> Sound:
    """From time 0. Neighbours fade into each other for `overlap` seconds."""
    step, n_channels = common_step(sounds), common_channel_count(sounds)
    shortest = min(sounds, key=lambda sound: sound.nx)
    shared = math.floor(min(overlap / step + 0.5, shortest.nx + 1)) if len(sounds) > 1 else 0
    if shared > shortest.nx:
        raise ScriptError(
            f'The overlap of {overlap:g} s is longer than "{shortest.name}", which lasts '
            f"{shortest.nx * step:g} s."
        )
    count = sum(sound.nx - shared for sound in sounds) + shared
    check_size(n_channels, count, unit="samples")
    axis = Axis(0.0, count * step, step, 0.5 * step)
    if not shared:
        return Sound.on(np.concatenate([sound.values for sound in sounds], axis=1), axis)
    samples, rise = np.zeros((n_channels, count)), raised_cosine((np.arange(shared) + 0.5) / shared)
    start = 0
    for position, sound in enumerate(sounds):
        faded = sound.values.copy()
        if position > 0:
            faded[:, :shared] *= rise
        if position < len(sounds) - 1:
            faded[:, -shared:] *= 1 - rise
        samples[:, start : start + sound.nx] += faded
        start += sound.nx - shared
    return Sound.on(samples, axis)


def stacked(sounds: Sequence[Sound]) -> Sound:
    """All channels of all the sounds, each at its own times, with zeros around it."""
    step = common_step(sounds)
    start, end = min(sound.xmin for sound in sounds), max(sound.xmax for sound in sounds)
    n_channels = sum(sound.n_channels for sound in sounds)
    longest = max((sound.xmin - start) / step + sound.nx for sound in sounds)
    check_size(n_channels, np.floor(longest), unit="samples")
    leads = [(math.floor((sound.xmin - start) / step), sound) for sound in sounds]
    samples, row = np.zeros((n_channels, max(lead + sound.nx for lead, sound in leads))), 0
    for lead, sound in leads:
        samples[row : row + sound.n_channels, lead : lead + sound.nx] = sound.values
        row += sound.n_channels
    first = sum(sound.x.first - lead * step for lead, sound in leads) / len(sounds)
    return Sound.on(samples, Axis(start, end, step, first))
