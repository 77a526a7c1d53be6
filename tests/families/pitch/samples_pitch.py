"""Pitch, Intensity and Harmonicity for the tests over all commands and all saved types."""

import numpy as np

from praatlike import Harmonicity, Intensity, Pitch
from praatlike.families.pitch.pitch import Candidates
from praatlike.numerics.sampling import Axis

_VOICED = """Create Sound from formula: "s", 1, 0, rows / 20, 8000,
... "(x mod 0.3 < 0.2) * 9 * sin (1000 * x) + (" + cell$ + ")"
"""
RECIPES = {
    "Pitch": ("", _VOICED + "To Pitch: 0, 75, 600"),
    "Intensity": ("", _VOICED + 'To Intensity: 150, 0, "yes"'),
    "Harmonicity": ("", _VOICED + "To Harmonicity (cc): 0.01, 75, 0.1, 1"),
}
BY_TITLE = {}


def saved():
    x = Axis(-0.5, 0.25, 0.25, -0.375)
    frequencies = np.array([[0, 0], [100 / 3, 0], [210.5, 105]])
    strengths = np.array([[0, 0], [0.875, 0], [1, 0.1]])
    candidates = Candidates(np.array([1, 2, 2]), frequencies, strengths)
    return [
        Pitch(x, 600.0, 3, np.array([0, 0.1, 1]), candidates),
        Intensity.on(np.array([-300, 60.1, 200 / 3]), x),
        Harmonicity.on(np.array([-200, 0.1, 50 / 3]), x),
    ]
