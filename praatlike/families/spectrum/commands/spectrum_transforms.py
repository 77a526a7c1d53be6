"""From a Sound to its Spectrum and back, and what changes or smooths a Spectrum."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.numerics.signals import fourier, spectra
from praatlike.numerics.signals.filters import apply_hann_band
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, written

_BAND = {
    "from_frequency": "From frequency (Hz)",
    "to_frequency": "To frequency (Hz)",
    "smoothing": "Smoothing (Hz)",
}
_RECTANGULAR_BAND = "if x<500 or x>1000 then 0 else self fi; rectangular band filter"


@command("To Spectrum...")
def to_spectrum(sound: Sound, fast: bool = True) -> Spectrum:
    """Take the Fourier transform of the whole sound, with its channels averaged.

    "Fast" first adds silence, up to a number of samples that is a power of two.
    """
    return Spectrum(*fourier.to_spectrum(sound.values, sound.x.step, fast))


@command("To Spectrum (fft)")
@command("To Spectrum")
def to_fast_spectrum(sound: Sound) -> Spectrum:
    """Take the Fourier transform, after adding silence up to a power of two samples."""
    return to_spectrum(sound, True)


@command("To Spectrum (dft)")
def to_exact_spectrum(sound: Sound) -> Spectrum:
    """Take the Fourier transform of just the samples that there are."""
    return to_spectrum(sound, False)


@command("To Sound", old=["To Sound (fft)"])
def to_sound(spectrum: Spectrum) -> Sound:
    """Transform back. The sound starts at 0, and keeps any silence that "Fast" has added."""
    return Sound.on(*fourier.to_samples(spectrum.values, spectrum.x))


@command("Filter (formula)...", name="{sound}_filt")
def filter_by_formula(sound: Sound, formula: Formula = written(_RECTANGULAR_BAND)) -> Sound:
    """Run a formula on the spectrum of each channel, and transform back.

    x is the frequency; row 1 has the real parts, and row 2 the imaginary parts.
    """
    filtered = np.empty(sound.shape)
    for channel, out in zip(sound.values, filtered, strict=True):
        spectrum = Spectrum(*fourier.to_spectrum(channel[None], sound.x.step))
        formula.apply(spectrum)
        out[:] = fourier.to_samples(spectrum.values, spectrum.x)[0][0, : len(out)]
    return Sound.on(filtered, sound.x)


@command("Filter (pass Hann band)...", labels=_BAND)
def pass_band(
    spectrum: Spectrum,
    from_frequency: float = 500.0,
    to_frequency: float = 1000.0,
    smoothing: Positive = 100.0,
) -> None:
    """Keep a band, whose flanks reach `smoothing` to both sides of its edges. 0 means no edge."""
    _filter(spectrum, from_frequency, to_frequency, smoothing, stop=False)


@command("Filter (stop Hann band)...", labels=_BAND)
def stop_band(
    spectrum: Spectrum,
    from_frequency: float = 500.0,
    to_frequency: float = 1000.0,
    smoothing: Positive = 100.0,
) -> None:
    """Remove a band, whose flanks reach `smoothing` to both sides of its edges. 0 means no edge."""
    _filter(spectrum, from_frequency, to_frequency, smoothing, stop=True)


def _filter(spectrum: Spectrum, low: float, high: float, smoothing: float, stop: bool) -> None:
    _, top, step, first = spectrum.x
    bins = range(spectrum.n_columns)
    apply_hann_band(spectrum.values, bins, step, top, low, high, smoothing, stop, first)


@command("Cepstral smoothing...", labels={"bandwidth": "Bandwidth (Hz)"})
def cepstral_smoothing(spectrum: Spectrum, bandwidth: Positive = 500.0) -> Spectrum:
    """Smooth the levels, so that detail finer than the bandwidth, such as harmonics, is gone."""
    return Spectrum(*spectra.smooth_cepstrally(spectrum.values, spectrum.x, bandwidth))


@command("LPC smoothing...", labels={"pre_emphasis_from": "Pre-emphasis from (Hz)"})
def lpc_smoothing(
    spectrum: Spectrum, number_of_peaks: Natural = 5, pre_emphasis_from: Positive = 50.0
) -> Spectrum:
    """Give the envelope that linear prediction finds, with at most so many peaks."""
    values, axis = spectrum.values, spectrum.x
    return Spectrum(
        spectra.smooth_by_prediction(values, axis, number_of_peaks, pre_emphasis_from), axis
    )


@command("Conjugate")
def conjugate(spectrum: Spectrum) -> None:
    """Change the sign of the imaginary parts, which reverses the sound in time."""
    spectrum.values[1] *= -1


@command("Multiply", name="{first}_x_{second}")
def multiplied(first: Spectrum, second: Spectrum) -> Spectrum:
    """Multiply the complex values bin by bin, which filters one sound with the other."""
    if (first.x, first.shape) != (second.x, second.shape):
        raise ScriptError(
            "The two spectra should have the same bins.",
            hint="Make them from sounds with one sampling frequency and one number of samples.",
        )
    (a, b), (c, d) = first.values, second.values
    return Spectrum(np.array([a * c - b * d, a * d + b * c]), first.x)
