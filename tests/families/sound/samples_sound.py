"""Sounds for the tests that run over all commands and all saved types."""

import numpy as np

from praatlike import Sound

RECIPES = {
    "Sound": ("", 'Create Sound from formula: "s", 1, 0, rows / 20, 8000, cell$'),
}
BY_TITLE = {}


def saved():
    return [Sound(np.array([[0.1, -2, 1 / 3], [0, 1e-7, 5]]), 22050, -0.25)]
