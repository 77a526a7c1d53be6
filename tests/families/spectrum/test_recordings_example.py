"""The script in examples/recordings, on its own recordings and on synthetic vowels."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import soundfile
from numpy.testing import assert_allclose
from PIL import Image
from scipy.signal import lfilter
from statsmodels.multivariate.cancorr import CanCorr

from praatlike import Interpreter, ScriptError

EXAMPLE = Path(__file__).parents[3] / "examples" / "recordings"
RATE = 10_000
VOWELS = np.random.default_rng(1).uniform([350, 1100, 2400], [750, 1900, 2900], (9, 3))


def study(recordings, results, *tier):
    praat = Interpreter(trusted=True)
    return praat.run_file(EXAMPLE / "recordings.praat", str(recordings), str(results), *tier).output


@pytest.fixture
def synthetic(tmp_path):
    """A recording of nine vowels of 0.2 s, its TextGrid, and what else lies around."""
    parts = []
    for formants in VOWELS:
        part = lfilter([1], [1, -0.97], np.arange(2000) % 125 == 0)
        for frequency in (*formants, 3500, 4500):
            pole = np.exp((2j * frequency - 90) * np.pi / RATE)
            part = lfilter([1], [1, -2 * pole.real, abs(pole) ** 2], part)
        parts.append(0.5 * part / np.abs(part).max())
    soundfile.write(tmp_path / "my take_1.WAV", np.concatenate(parts), RATE)
    soundfile.write(tmp_path / "click.wav", np.zeros(10), RATE)
    soundfile.write(tmp_path / "silence.flac", np.zeros(RATE), RATE)
    (tmp_path / "notes.txt").write_text("Not a recording.")
    intervals = "".join(f'{i / 5} {(i + 1) / 5} "AH{i}"\n' for i in range(9))
    grid = f'"ooTextFile"\n"TextGrid"\n0 1.8 <exists> 1\n"IntervalTier" "seg" 0 1.8 9\n{intervals}'
    (tmp_path / "my take_1.TextGrid").write_text(grid)
    return tmp_path


def test_its_correlations_are_those_of_statsmodels_on_its_table(tmp_path):
    output = study(EXAMPLE / "speech", tmp_path)

    table = pd.read_csv(tmp_path / "vowels.csv")
    expected = CanCorr(np.log(table[["F1", "F2", "F3"]]), table[["L1", "L2", "L3"]]).cancorr
    assert_allclose(list(map(float, re.findall(r"^  (\S+)$", output, re.M))), expected, atol=5e-4)
    assert len(table) == 37
    assert table["file"].nunique() == 4
    assert Image.open(tmp_path / "vowels.png").size == (2700, 2100)


def test_it_finds_the_formants_and_the_pitch_that_were_set(synthetic):
    output = study(synthetic, synthetic / "results", "seg")

    table = pd.read_csv(synthetic / "results" / "vowels.csv")
    assert table["vowel"].tolist() == [f"AH{i}" for i in range(9)]
    assert_allclose(table[["F1", "F2", "F3"]], VOWELS, atol=15)
    assert (table["F0"] == 80).all()
    assert (table["L1"] < table["L3"]).all()
    assert "click.wav: too short" in output


def test_it_names_a_tier_that_is_missing(synthetic):
    with pytest.raises(ScriptError, match='has no tier "phones"'):
        study(synthetic, synthetic / "results")


def test_it_says_when_a_folder_has_no_vowels(tmp_path):
    with pytest.raises(ScriptError, match="There are no vowels"):
        study(tmp_path, tmp_path)
