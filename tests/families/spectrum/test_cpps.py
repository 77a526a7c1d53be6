"""The smoothed cepstral peak prominence of speech."""

from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from praatlike import ScriptError, Sound, call

pytestmark = pytest.mark.filterwarnings("error")

WOMAN = Path(__file__).parents[2] / "conformance" / "data" / "speech" / "woman.wav"
CLINICAL = "no", 0.01, 0.001, 60, 330, 0.05, "parabolic", 0.001, 0, "Straight"


@pytest.fixture(scope="module")
def cepstrogram():
    return call(Sound(WOMAN), "To PowerCepstrogram", 60, 0.002, 5000, 50)


def test_default_is_right_and_repeatable_where_praats_is_random(cepstrogram):
    first, second = cepstrogram.get_cpps(), cepstrogram.get_cpps()

    assert first == second == pytest.approx(9.209486, abs=1e-6)


@pytest.mark.parametrize(("fit", "praats"), [("Robust", 9.28048), ("Least squares", 6.967)])
def test_clinical_settings_give_praats_value(cepstrogram, fit, praats):
    decimals = len(str(praats)) - 2

    assert round(cepstrogram.get_cpps(*CLINICAL, fit), decimals) == praats


@pytest.mark.parametrize("time", [0.1, 0.43, 0.65, 2])
def test_default_trend_is_the_theil_sen_line_of_scipy(cepstrogram, time):
    cepstrum = call(cepstrogram, "To PowerCepstrum (slice)", time)
    x, levels = np.log(cepstrum.xs()[10:501]), 10 * np.log10(cepstrum.values[0, 10:501])

    line = cepstrum.get_trend_line_slope(), cepstrum.get_trend_line_intercept()

    assert line == pytest.approx(stats.theilslopes(levels, x, method="joint")[:2], rel=1e-10)


def test_cpps_falls_as_a_voice_gets_noisier():
    rng, pulses = np.random.default_rng(0), np.arange(5000) % 80 == 0
    sounds = (Sound(pulses + rng.normal(scale=s, size=5000), 10_000) for s in (0.01, 0.05, 0.5))

    clear, breathy, noisy = (
        call(sound, "To PowerCepstrogram", 60, 0.01, 5000, 50).get_cpps() for sound in sounds
    )

    assert clear > breathy + 2 > noisy + 4


def test_subtracting_in_place_equals_subtracting_in_a_copy(cepstrogram):
    settings, own = (0.001, 0.05, "Straight", "Least squares"), cepstrogram.copy()

    call(own, "Subtract tilt (in-line)", *settings)

    assert own == call(cepstrogram, "Subtract trend", *settings)


def test_negative_power_is_an_error(cepstrogram):
    cepstrum = call(cepstrogram, "To PowerCepstrum (slice)", 1)
    cepstrum.formula("-self")

    with pytest.raises(ScriptError, match="negative or undefined power"):
        cepstrum.get_peak_prominence()
