import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import fft

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.mfcc import mel_bank, mel_cepstra

RATE = 16_000
AXIS = Axis(0, 0.5, 1 / RATE, 0.5 / RATE)
TIMES = np.array([0.1, 0.2, 0.3])
BANK = mel_bank(AXIS.step, 100, 100, 0)


def analyse(samples):
    return mel_cepstra(samples, AXIS, TIMES, 0.1, BANK, BANK.n_filters - 1)


def test_tone_on_a_filter_gives_it_the_level_of_the_tone():
    frequency = 700 * (10 ** (2000 / 2595) - 1)
    tone = np.sqrt(2) * np.sin(2 * np.pi * frequency * np.arange(8000) / RATE)

    levels = fft.idct(2 * analyse(tone[None]))

    assert (levels.argmax(axis=1) == 19).all()
    assert_allclose(levels[:, 19], 93.98, atol=0.15)


def test_gain_moves_c0_alone():
    noise = np.random.default_rng(0).normal(size=(1, 8000))

    change = analyse(10 * noise) - analyse(noise)

    assert_allclose(change[:, 0], 20 * BANK.n_filters)
    assert_allclose(change[:, 1:], 0, atol=1e-9)


def test_speech_in_the_second_channel_is_heard():
    noise = np.random.default_rng(0).normal(size=(1, 8000))

    assert_allclose(analyse(np.vstack((0 * noise, noise))), analyse(noise / 2))


def test_single_filter_is_refused():
    with pytest.raises(DataError, match="no room for two filters"):
        mel_bank(AXIS.step, 100, 2500, 0)
