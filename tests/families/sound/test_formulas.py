"""Formulas on sounds give on arrays what they give sample by sample."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike import Interpreter, Matrix, Sound
from praatlike.compiler.formulas import formula
from praatlike.compiler.formulas.cell_by_cell import CellByCell

ON_ARRAYS = [
    "Sound_mono [col] + Sound_stereo [col - 7]",
    "Sound_stereo [0, col] - Sound_mono [2, col]",
    "Sound_mono (x - 0.0123) + Sound_stereo (1.5 * x)",
    "Sound_stereo (x, 0) + Sound_stereo (x, 2) + Sound_stereo (x, 3)",
    'object ("Sound stereo") + object ["Sound mono"] + Sound_mono ()',
    "Matrix_m (x * 100) + Matrix_m (x * 50, 1.3)",
    "self (x + 0.01) + self [col + 1]",
    "self + 0.5 * self [col - 900]",
    "self + 0.5 * self (x - 0.1)",
    "self - self [0, col + 1]",
    "self + 1.8 * self [col - 1] - 0.9 * self [col - 2]",
]
OTHERS = [
    "self - 0.1 * self [0, col - 1]",
    "Sound_stereo (x, row - 1) + Sound_stereo (x, row / 2)",
    "Sound_mono (if col = 5 then undefined else x fi)",
    "if col > 300 then self [col - 250] / 2 else abs (self [col - 1]) / 2 + self fi",
]


def outcome(text, shape):
    rng, praat = np.random.default_rng(1), Interpreter()
    praat.add(Sound(rng.normal(size=3000), 7000), "mono")
    praat.add(Sound(rng.normal(size=(2, 4000)), 8000, 0.01), "stereo")
    praat.add(Matrix(rng.normal(size=(3, 40))), "m")
    praat.add(Sound(rng.normal(size=shape), 8000), "own")
    praat.call("Formula", text)
    return praat.selected[0].values


@pytest.mark.parametrize("shape", [(1, 5000), (3, 2500), (2, 100)])
@pytest.mark.parametrize("text", ON_ARRAYS + OTHERS)
def test_arrays_and_single_samples_agree(monkeypatch, text, shape):
    on_arrays = outcome(text, shape)
    monkeypatch.setattr(formula, "_FEW_CELLS", 10**9)

    assert_allclose(on_arrays, outcome(text, shape), rtol=1e-9, atol=1e-11)


@pytest.mark.parametrize("text", ON_ARRAYS)
def test_the_usual_formulas_need_almost_no_single_samples(monkeypatch, text):
    counts, compute = [], CellByCell.compute

    def counting(self, grid, rows, columns):
        counts.append(len(rows) * len(columns))
        compute(self, grid, rows, columns)

    monkeypatch.setattr(CellByCell, "compute", counting)
    outcome(text, (2, 20_000))

    assert sum(counts) <= 4


def test_a_channel_that_a_sound_lacks_reads_as_zero():
    values = outcome("Sound_stereo [col] + Sound_stereo (x)", (3, 500))

    assert values[1].any()
    assert not values[2].any()
