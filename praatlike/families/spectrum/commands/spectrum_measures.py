"""The bands, moments and peaks of a Spectrum."""

import math
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.numerics.signals import spectra
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive


class TwoBands(NamedTuple):
    low_band_floor: float = 0.0
    low_band_ceiling: float = 500.0
    high_band_floor: float = 500.0
    high_band_ceiling: float = 4000.0


@command("Get band energy...", unit=" Pa2 sec")
def band_energy(
    spectrum: Spectrum, band_floor: float = 200.0, band_ceiling: float = 1000.0
) -> float:
    """Give the energy between two frequencies in hertz; 0 and 0 give that of the whole sound."""
    return spectra.band_energy(spectrum.values, spectrum.x, band_floor, band_ceiling)[0]


@command("Get band density...", unit=" Pa2 / Hz2")
def band_density(
    spectrum: Spectrum, band_floor: float = 200.0, band_ceiling: float = 1000.0
) -> float:
    """Give the energy per hertz between two frequencies."""
    energy, width = spectra.band_energy(spectrum.values, spectrum.x, band_floor, band_ceiling)
    return energy / width if width else math.nan


@command("Get band energy difference...", unit=" dB")
def energy_difference(spectrum: Spectrum, bands: TwoBands) -> float:
    """Give by how much the energy of the high band exceeds that of the low band."""
    return _difference(band_energy(spectrum, *bands[:2]), band_energy(spectrum, *bands[2:]))


@command("Get band density difference...", unit=" dB")
def density_difference(spectrum: Spectrum, bands: TwoBands) -> float:
    """Give by how much the energy per hertz of the high band exceeds that of the low band."""
    return _difference(band_density(spectrum, *bands[:2]), band_density(spectrum, *bands[2:]))


def _difference(low: float, high: float) -> float:
    return 10 * (math.log10(high) - math.log10(low)) if low > 0 and high > 0 else math.nan


@command("Get centre of gravity...", unit=" hertz")
def centre_of_gravity(spectrum: Spectrum, power: Positive = 2.0) -> float:
    """Give the mean frequency. Each bin weighs as its magnitude to a power: 2 weighs by energy."""
    return spectra.centre_of_gravity(spectrum.values, spectrum.x, power)


@command("Get standard deviation...", unit=" hertz")
def standard_deviation(spectrum: Spectrum, power: Positive = 2.0) -> float:
    """Give the spread of the frequencies around the centre of gravity."""
    return math.sqrt(spectra.central_moments(spectrum.values, spectrum.x, power, 2)[0])


@command("Get skewness...", unit=" (skewness)")
def skewness(spectrum: Spectrum, power: Positive = 2.0) -> float:
    """Give the asymmetry around the centre of gravity: positive if the longer tail is above it."""
    second, third = spectra.central_moments(spectrum.values, spectrum.x, power, 3)
    return third / second / math.sqrt(second) if second else math.nan


@command("Get kurtosis...", unit=" (kurtosis)")
def kurtosis(spectrum: Spectrum, power: Positive = 2.0) -> float:
    """Give how much heavier the tails of the spectrum are than those of a Gaussian, which has 0."""
    second, _, fourth = spectra.central_moments(spectrum.values, spectrum.x, power, 4)
    return fourth / second / second - 3 if second else math.nan


@command("Get central moment...", unit=" hertz to the power {moment}")
def central_moment(spectrum: Spectrum, moment: Positive = 3.0, power: Positive = 2.0) -> float:
    """Give the mean of a power of the distance from the centre of gravity."""
    return spectra.central_moment(spectrum.values, spectrum.x, power, moment)


@command("Get frequency of nearest maximum...", unit=" Hz")
def frequency_of_nearest_maximum(spectrum: Spectrum, frequency: Positive = 1000.0) -> float:
    """Give the frequency of the peak that is nearest to a frequency, refined by a parabola."""
    return _nearest_peak(spectrum, frequency)[0]


@command("Get sound pressure level of nearest maximum...", unit=' "dB/Hz"')
def level_of_nearest_maximum(spectrum: Spectrum, frequency: Positive = 1000.0) -> float:
    """Give the level of the peak that is nearest to a frequency, refined by a parabola."""
    return _nearest_peak(spectrum, frequency)[1]


def _nearest_peak(spectrum: Spectrum, frequency: float) -> tuple[float, float]:
    if peak := spectra.nearest_peak(spectrum.values, spectrum.x, frequency):
        return peak
    raise ScriptError(
        "The spectrum has no peak.", hint="Check that the sound is not silent or very short."
    )
