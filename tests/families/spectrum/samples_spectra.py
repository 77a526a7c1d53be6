"""Spectra and cepstra for the tests that run over all commands and all saved types."""

import numpy as np

import praatlike
from praatlike.numerics.sampling import Axis

RECIPES = {
    "Spectrum": ("Sound", 'To Spectrum: "yes"'),
    "SpectrumTier": ("Spectrum", "To SpectrumTier (peaks)"),
    "Ltas": ("Sound", "To Ltas: 50"),
    "Spectrogram": ("Sound", 'To Spectrogram: 0.005, 5000, 0.002, 20, "Gaussian"'),
    "MFCC": ("Sound", "To MFCC: 12, 0.015, 0.005, 100, 100, 0"),
    "PowerCepstrum": ("Spectrum", "To PowerCepstrum"),
    "PowerCepstrogram": ("Sound", "To PowerCepstrogram: 60, 0.02, 5000, 50"),
}


def saved():
    cells = np.array([[0.1, 2, 1 / 3], [0, 1e-7, 5e9]])
    times, bins = Axis(-0.5, 1, 0.25, 0.125), Axis(0, 100, 50, 0)
    coefficients = np.array([[900, -1.5, 1 / 3], [-7200, 2, 0]])
    return [
        praatlike.Spectrum(cells, bins),
        praatlike.SpectrumTier(0, 8000, [220.5, 441], [60, -1 / 3]),
        praatlike.Ltas(-cells[0], Axis(0, 300, 100, 50)),
        praatlike.Spectrogram(cells, times, bins),
        praatlike.MFCC(times, coefficients, np.array([2, 1]), 0.0, 2840.5, 26),
        praatlike.PowerCepstrum(cells[1], Axis(0, 0.002, 0.001, 0)),
        praatlike.PowerCepstrogram(cells, times, Axis(0, 0.001, 0.001, 0)),
    ]
