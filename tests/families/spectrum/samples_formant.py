"""Formants and linear predictions for the tests that run over all commands and all saved types."""

import numpy as np

from praatlike import LPC, Formant, FormantGrid, FormantTier
from praatlike.families.pitch.real_tiers import RealTier
from praatlike.numerics.sampling import Axis

RECIPES = {
    "Formant": ("Sound", "To Formant (burg): 0.01, 5, 4000, 0.02, 50"),
    "FormantGrid": ("Formant", "Down to FormantGrid"),
    "FormantTier": ("Formant", "Down to FormantTier"),
    "LPC": ("Sound", "To LPC (burg): 8, 0.02, 0.01, 50"),
}


def saved():
    frames, counts = Axis(-0.5, 1.0, 0.25, 0.1), np.array([2, 0, 1])
    frequencies = np.array([[500.5, np.nan, 1e3 / 3], [1500, np.nan, np.nan]])
    coefficients = np.array([[-1.5, 1 / 3, 0], [0, 0, 0], [1e-7, 0, 0]])
    tiers = [RealTier(0.0, 1.0, [0.25, 0.5], [500.0, 1e3 / 3]), RealTier(0.0, 1.0)]
    return [
        Formant(frames, frequencies, frequencies / 10, np.array([0.1, 0, 1e-9]), counts, 3),
        LPC(frames, 1 / 22050, coefficients, np.array([2.5, 0, 1e-9]), counts.copy()),
        FormantTier(0.0, 1.0, [0.25, 0.5], [[500.5, 1e4 / 3], []], [[50.0, 1e-7], []]),
        FormantGrid(0.0, 1.0, tiers, [RealTier(0.0, 1.0, [0.1], [60.0]), RealTier(0.0, 1.0)]),
    ]
