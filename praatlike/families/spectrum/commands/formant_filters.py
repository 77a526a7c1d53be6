"""Sending a Sound through formants that change in time."""

from collections.abc import Iterator

import numpy as np

from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.formant_grid import FormantGrid
from praatlike.numerics.signals.all_pole import Curve, formant_filter
from praatlike.numerics.signals.peak_amplitude import scale_peak
from praatlike.runtime.registry.commands import command


@command("Filter (no scale)", name="{sound}_filt")
def filter_unscaled(formants: Formant | FormantGrid, sound: Sound) -> Sound:
    """Give each channel the resonance of one formant after another."""
    samples = sound.values.copy()
    for frequencies, bandwidths in _curves(formants):
        if len(frequencies[0]) and len(bandwidths[0]):
            for channel in samples:
                channel[:] = formant_filter(channel, sound.x, frequencies, bandwidths)
    return Sound.on(samples, sound.x)


@command("Filter", name="{sound}_filt")
def filter_scaled(formants: Formant | FormantGrid, sound: Sound) -> Sound:
    """Give each channel the resonance of one formant after another, and scale the peak to 0.99."""
    result = filter_unscaled(formants, sound)
    scale_peak(result.values)
    return result


def _curves(formants: Formant | FormantGrid) -> Iterator[tuple[Curve, Curve]]:
    """The frequencies and the bandwidths of each formant."""
    if isinstance(formants, FormantGrid):
        for tiers in zip(formants.frequencies, formants.bandwidths, strict=False):
            yield tiers[0].arrays(), tiers[1].arrays()
        return
    for frequencies, bandwidths in zip(formants.frequencies, formants.bandwidths, strict=True):
        exists = np.isfinite(frequencies + bandwidths)
        times = formants.xs()[exists]
        yield (times, frequencies[exists]), (times, bandwidths[exists])
