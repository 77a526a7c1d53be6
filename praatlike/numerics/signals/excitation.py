"""The glottal-to-noise excitation ratio (GNE).

A closing glottis excites all frequency bands at once, and noise does not. So the measure is the
correlation between the envelopes of bands of the sound, after its resonances have been taken out.
"""

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.all_pole import inverse_filter
from praatlike.numerics.signals.frames import count_frames, nearest_samples, require_defined
from praatlike.numerics.signals.gaussian_frames import mono
from praatlike.numerics.signals.prediction import (
    PredictionSettings,
    autocorrelation_method,
    predict,
)
from praatlike.numerics.signals.resampling import resample
from praatlike.numerics.signals.transforms import power_of_two
from praatlike.numerics.signals.windows import raised_cosine

RATE = 10_000.0
_DEPTH = 500
_PREDICTION = PredictionSettings(order=13, window_length=0.03, time_step=0.01, pre_emphasis=1e9)
_LAGS = 3  # samples by which one band may lead another


def excitation(samples: FloatArray, axis: Axis) -> FloatArray:
    """What linear prediction leaves of the mean of the channels, at `RATE`."""
    require_defined(samples)
    window = 2 * _PREDICTION.window_length
    count_frames(samples.shape[1] * axis.step, window, _PREDICTION.time_step, "another measure")
    y, axis = resample(mono(samples)[np.newaxis], axis, RATE, _DEPTH)
    y -= y.mean()
    frames, coefficients, _ = predict(y, axis, autocorrelation_method, _PREDICTION)
    nearest = nearest_samples(frames, axis.centres(y.shape[1]))
    left = inverse_filter(
        y[0], _PREDICTION.order, lambda block: coefficients.take(nearest[block], 0, mode="clip")
    )
    left[(nearest < 0) | (nearest >= len(coefficients))] = 0
    return left


def envelope_correlations(y: FloatArray, centres: FloatArray, bandwidth: float) -> FloatArray:
    """For each pair of Hann bands of `y` (n,), the highest correlation of their envelopes."""
    n, size = len(y), power_of_two(len(y))
    spectrum = np.fft.rfft(y, size)
    spectrum[[0, -1]] /= 2  # These two have no mirror image to take over from.
    frequencies = np.arange(len(spectrum)) * (RATE / size)
    envelopes = np.empty((len(centres), n))

    def find_envelope(block: slice) -> None:
        centre = centres.item(block.start)
        band = slice(*frequencies.searchsorted((centre - bandwidth / 2, centre + bandwidth / 2)))
        gains = raised_cosine(1 + 2 * (frequencies[band] - centre) / bandwidth)
        # Moving the band down to 0 Hz leaves its envelope as it is.
        envelope = np.abs(np.fft.ifft(spectrum[band] * gains, size)[:n])
        envelope -= envelope.mean()
        envelopes[block.start] = envelope / nonzero(np.sqrt(envelope @ envelope))

    for_each_block(len(centres), 1, find_envelope)
    by_lag = [envelopes[:, lag:] @ envelopes[:, : n - lag].T for lag in range(_LAGS + 1)]
    highest: FloatArray = np.max(by_lag + [products.T for products in by_lag], axis=0)
    return highest
