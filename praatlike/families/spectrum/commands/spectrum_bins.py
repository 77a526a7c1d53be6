"""The frequency axis of a Spectrum and an Ltas, and the single bins of a Spectrum."""

from praatlike.families.spectrum.ltas import Ltas
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural


@command("Get lowest frequency", unit=" hertz")
def lowest_frequency(spectrum: Spectrum | Ltas) -> float:
    """Give the start of the frequency domain."""
    return spectrum.x.low


@command("Get highest frequency", unit=" hertz")
def highest_frequency(spectrum: Spectrum | Ltas) -> float:
    """Give the end of the frequency domain."""
    return spectrum.x.high


@command("Get number of bins", old=["Get number of bands"], unit=" bins")
def number_of_bins(spectrum: Spectrum | Ltas) -> int:
    """Count the frequency bins."""
    return spectrum.n_columns


@command("Get bin width", old=["Get band width"], unit=" hertz")
def bin_width(spectrum: Spectrum | Ltas) -> float:
    """Give the distance from one bin to the next."""
    return spectrum.x.step


@command("Get frequency from bin number...", old=["Get frequency from bin..."], unit=" hertz")
def frequency_of_bin(spectrum: Spectrum, band_number: Natural = 1) -> float:
    """Give the frequency at which a bin lies, or would lie."""
    return spectrum.x.first + (band_number - 1) * spectrum.x.step


@command("Get frequency from bin number...", old=["Get frequency from band..."], unit=" hertz")
def frequency_of_band(ltas: Ltas, bin_number: Natural = 1) -> float:
    """Give the frequency at which the centre of a band lies, or would lie."""
    return ltas.x.first + (bin_number - 1) * ltas.x.step


@command(
    "Get bin number from frequency...",
    old=["Get bin from frequency..."],
    unit=" (bin number as a real value)",
)
def bin_of_frequency(spectrum: Spectrum, frequency: float = 2000.0) -> float:
    """Give the position of a frequency in hertz among the bins, as a real number from 1."""
    return (frequency - spectrum.x.first) / spectrum.x.step + 1


@command("Get bin number from frequency...", old=["Get band from frequency..."])
def band_of_frequency(ltas: Ltas, frequency: float = 2000.0) -> float:
    """Give the position of a frequency in hertz among the bands, as a real number from 1."""
    return (frequency - ltas.x.first) / ltas.x.step + 1


@command("Get real value in bin...", unit=" (real value in bin {bin_number})")
def real_value(spectrum: Spectrum, bin_number: Natural = 100) -> float:
    """Give the real part of a bin, in Pa/Hz."""
    return spectrum.values.item(0, _position(spectrum, bin_number))


@command("Get imaginary value in bin...", unit=" (imaginary value in bin {bin_number})")
def imaginary_value(spectrum: Spectrum, bin_number: Natural = 100) -> float:
    """Give the imaginary part of a bin, in Pa/Hz."""
    return spectrum.values.item(1, _position(spectrum, bin_number))


@command("Set real value in bin...")
def set_real_value(spectrum: Spectrum, bin_number: Natural = 100, value: float = 0.0) -> None:
    """Change the real part of a bin."""
    spectrum.values[0, _position(spectrum, bin_number)] = value


@command("Set imaginary value in bin...")
def set_imaginary_value(spectrum: Spectrum, bin_number: Natural = 100, value: float = 0.0) -> None:
    """Change the imaginary part of a bin."""
    spectrum.values[1, _position(spectrum, bin_number)] = value


def _position(spectrum: Spectrum, bin_number: int) -> int:
    return checked_position(bin_number, spectrum.values.shape[1], "bin")
