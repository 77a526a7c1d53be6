"""Spectra, spectrograms and cepstra as matrices: formulas, and conversions in both directions."""

from praatlike.families.matrices.matrix import Matrix
from praatlike.families.spectrum.cepstrum import PowerCepstrogram, PowerCepstrum
from praatlike.families.spectrum.ltas import Ltas
from praatlike.families.spectrum.spectrogram import Spectrogram
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import written


@command("Formula...")
def spectrum_formula(spectrum: Spectrum | Ltas, formula: Formula = written("0")) -> None:
    """Give each bin the value of a formula, in which x is the frequency.

    In a Spectrum, row 1 has the real parts and row 2 the imaginary parts.
    """
    formula.apply(spectrum)


@command("Formula...")
def spectrogram_formula(
    spectrogram: Spectrogram, formula: Formula = written("self * exp (- x / 0.1)")
) -> None:
    """Give each power the value of a formula, in which x is the time and y the frequency."""
    formula.apply(spectrogram)


@command("Formula...")
def cepstrum_formula(cepstrum: PowerCepstrum, formula: Formula = written("self")) -> None:
    """Give each power (not its level) the value of a formula, in which x is the quefrency."""
    formula.apply(cepstrum)


@command("To Matrix")
def to_matrix(grid: Spectrum | Spectrogram | Ltas | PowerCepstrum | PowerCepstrogram) -> Matrix:
    """Copy the numbers, with their coordinates."""
    return Matrix(grid.values.copy(), grid.x, grid.y)


@command("To Spectrum")
def matrix_to_spectrum(matrix: Matrix) -> Spectrum:
    """Take two rows as the real and the imaginary parts of a spectrum, and x as frequency."""
    return Spectrum(matrix.values.copy(), matrix.x, matrix.y)


@command("To Spectrogram")
def matrix_to_spectrogram(matrix: Matrix) -> Spectrogram:
    """Take the cells as powers, x as time and y as frequency."""
    return Spectrogram(matrix.values.copy(), matrix.x, matrix.y)


@command("To Ltas")
def matrix_to_ltas(matrix: Matrix) -> Ltas:
    """Take a single row as levels in dB/Hz, and x as frequency."""
    return Ltas(matrix.values.copy(), matrix.x, matrix.y)
