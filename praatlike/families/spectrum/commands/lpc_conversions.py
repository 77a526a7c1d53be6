"""The coefficients of an LPC: as they are, as formants, and as a spectrum."""

import math
from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.lpc import LPC
from praatlike.families.spectrum.spectrogram import Spectrogram
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.filters import emphasis_factor
from praatlike.numerics.signals.poles import Resonances, coefficients_of, resonances_of
from praatlike.numerics.signals.prediction import frequency_response
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.text.numbers import format_number
from praatlike.values import Vector

_SLICE_LABELS = {
    "time": "Time (seconds)",
    "minimum_frequency_resolution": "Minimum frequency resolution (Hz)",
    "bandwidth_reduction": "Bandwidth reduction (Hz)",
    "de_emphasis_frequency": "De-emphasis frequency (Hz)",
}


@command("Get sampling interval", unit=" s")
def sampling_interval(lpc: LPC) -> float:
    """Give the time between the samples that the filters work on."""
    return lpc.sampling_period


@command("Get number of coefficients...", unit=" coefficients")
def number_of_coefficients(lpc: LPC, frame_number: Natural = 1) -> int:
    """Count the coefficients of a frame. A silent frame has none."""
    return lpc.counts.item(checked_position(frame_number, lpc.nx, "frame"))


@command("Get coefficients in frame...")
def coefficients_in_frame(lpc: LPC, frame_number: Natural = 10) -> Vector:
    """Give a1, a2 and so on of a frame, with 0 for those that it lacks."""
    return np.array(lpc.coefficients[checked_position(frame_number, lpc.nx, "frame")])


@command("Get gain in frame...", unit=" gain in frame {frame_number}")
def gain_in_frame(lpc: LPC, frame_number: Natural = 10) -> float:
    """Give the energy that the prediction leaves of a frame, if there is such a frame."""
    return lpc.gains.item(frame_number - 1) if frame_number <= lpc.nx else math.nan


@command("List all gains")
def all_gains(lpc: LPC) -> Vector:
    """Give the energy that the prediction leaves of each frame."""
    return lpc.gains.copy()


@command("Down to Matrix (lpc)", name="{lpc}_lpc")
def to_matrix(lpc: LPC) -> Matrix:
    """Make a matrix with a row for each coefficient and a column for each frame."""
    return Matrix(lpc.coefficients.T.copy(), lpc.x)


@command("To Formant")
def to_formant(lpc: LPC) -> Formant:
    """Turn the poles of each frame into formants, except those within 50 Hz of either end."""
    resonances = resonances_of(lpc.coefficients, 1 / lpc.sampling_period, keep_all=False)
    return Formant.found(lpc.x, resonances, lpc.gains.copy(), lpc.order)


@command("To Formant (keep all)")
def to_formant_keep_all(lpc: LPC) -> Formant:
    """Turn all poles of each frame into formants, the real ones too."""
    resonances = resonances_of(lpc.coefficients, 1 / lpc.sampling_period, keep_all=True)
    return Formant.found(lpc.x, resonances, lpc.gains.copy(), 2 * lpc.order)


@command("To LPC...", labels={"sampling_frequency": "Sampling frequency (Hz)"})
def from_formant(formant: Formant, sampling_frequency: Positive = 16000.0) -> LPC:
    """Make the filters that have these formants, without those above the Nyquist frequency."""
    if math.isinf(1 / sampling_frequency):
        raise ScriptError("The sampling frequency is too close to 0.")
    used = coefficients_of(Resonances(formant.frequencies, formant.bandwidths), sampling_frequency)
    coefficients = np.zeros((formant.nx, 2 * formant.table_width))
    coefficients[:, : used.shape[1]] = used
    gains = formant.intensities.copy()
    return LPC(formant.x, 1 / sampling_frequency, coefficients, gains, 2 * formant.counts)


@command("To Spectrum (slice)...", labels=_SLICE_LABELS)
def to_spectrum(
    lpc: LPC,
    time: float = 0.0,
    minimum_frequency_resolution: float = 20.0,
    bandwidth_reduction: float = 0.0,
    de_emphasis_frequency: float = 50.0,
) -> Spectrum:
    """Make the frequency response of the nearest frame: the envelope of the sound's spectrum.

    De-emphasis from the frequency that the analysis had undoes its pre-emphasis.
    """
    settings = minimum_frequency_resolution, bandwidth_reduction, de_emphasis_frequency
    (response,), bins = _responses(lpc, [lpc.nearest_frame(time)], *settings)
    name = f"{lpc.name}_{format_number(time)}".replace(".", "_")
    return Spectrum(np.array([response.real, response.imag]), bins).named(name)


@command("To Spectrogram...", labels=_SLICE_LABELS)
def to_spectrogram(
    lpc: LPC,
    minimum_frequency_resolution: float = 20.0,
    bandwidth_reduction: float = 0.0,
    de_emphasis_frequency: float = 50.0,
) -> Spectrogram:
    """Make the powers of `To Spectrum (slice)` for all frames."""
    settings = minimum_frequency_resolution, bandwidth_reduction, de_emphasis_frequency
    responses, bins = _responses(lpc, range(lpc.nx), *settings)
    return Spectrogram(np.square(np.abs(responses.T), order="C"), lpc.x, bins)


def _responses(
    lpc: LPC, frames: Sequence[int], resolution: float, reduction: float, de_emphasis: float
) -> tuple[ComplexArray, Axis]:
    """The frequency responses (frames, bins)."""
    period, order = lpc.sampling_period, int(lpc.counts[list(frames)].max())
    rate = 1 / period
    emphasis = emphasis_factor(max(de_emphasis, 0), period) * (de_emphasis < rate / 2)
    points = rate / resolution if resolution > 0 else 512
    check_size(len(frames), 2 * max(points, order), unit="frequencies")
    size = power_of_two(max(math.ceil(points), order + 1 + (emphasis > 0)))
    responses = np.zeros((len(frames), size // 2 + 1), np.complex128)
    for response, frame in zip(responses, frames, strict=True):
        if count := lpc.counts[frame]:
            coefficients, growth = lpc.coefficients[frame, :count], math.pi * reduction * period
            response[:] = frequency_response(coefficients, size, emphasis, growth)
            response *= np.sqrt(lpc.gains[frame] * size) * period
    return responses, Axis(0.0, rate / 2, rate / size, 0.0)
