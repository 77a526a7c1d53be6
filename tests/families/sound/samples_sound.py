"""Sounds for the tests that run over all commands and all saved types."""

from pathlib import Path

import numpy as np

from praatlike import LongSound, Sound

RECORDING = Path(__file__).parents[2] / "conformance/data/speech/woman.wav"

RECIPES = {
    "Sound": ("", 'Create Sound from formula: "s", 1, 0, rows / 20, 8000, cell$'),
    "LongSound": ("", lambda: LongSound(RECORDING)),
}
BY_TITLE = {"Extract channels...": {"channel_numbers": "1"}}


def saved():
    return [Sound(np.array([[0.1, -2, 1 / 3], [0, 1e-7, 5]]), 22050, -0.25)]
