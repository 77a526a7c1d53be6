"""Making an Ltas: from a sound, from a spectrum, or from several others."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.ltas import Ltas
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.limits import check_size
from praatlike.numerics.signals.ltas import band_levels, long_term_levels
from praatlike.numerics.signals.spectra import bin_levels
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_BANDWIDTH = {"bandwidth": "Bandwidth (Hz)"}


@command("To Ltas...", labels=_BANDWIDTH)
def from_sound(sound: Sound, bandwidth: Positive = 100.0) -> Ltas:
    """Measure the mean power density of the whole sound in bands of equal width."""
    return Ltas(*long_term_levels(sound.values, sound.x.step, bandwidth))


@command("To Ltas...", labels=_BANDWIDTH)
def from_spectrum(spectrum: Spectrum, bandwidth: Positive = 1000.0) -> Ltas:
    """Average the power density in bands of equal width, which have to be wider than the bins."""
    check_size((spectrum.x.high - spectrum.x.low) / max(bandwidth, spectrum.x.step), unit="bands")
    return Ltas(*band_levels(spectrum.values, spectrum.x, bandwidth))


@command("To Ltas (1-to-1)")
def from_bins(spectrum: Spectrum) -> Ltas:
    """Give the level of each bin."""
    return Ltas(bin_levels(spectrum.values, spectrum.x), spectrum.x)


@command("Merge", name="merged")
def merge(ltases: list[Ltas]) -> Ltas:
    """Add up the powers, band by band. The bands have to be the same."""
    first = ltases[0]
    for other in ltases:
        if (other.x, other.shape) != (first.x, first.shape):
            raise ScriptError(
                f'The bands of "{first.name}" ({first.summary()}) are not those of "{other.name}" '
                f"({other.summary()}).",
                hint="Use one bandwidth, and sounds with one sampling frequency.",
            )
    powers = np.add.reduce([10 ** (ltas.values / 10) for ltas in ltases])
    return Ltas(10 * np.log10(powers), first.x)


@command("Average", name="averaged")
def average(ltases: list[Ltas]) -> Ltas:
    """Average the powers, band by band. The bands have to be the same."""
    mean = merge(ltases)
    mean.values -= 10 * np.log10(len(ltases))
    return mean
