import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.signal import lfilter
from statsmodels.regression.linear_model import burg as statsmodels_burg

from praatlike.numerics.signals.burg import autocorrelations, burg


@pytest.mark.parametrize(("length", "order"), [(200, 1), (200, 10), (551, 17), (30, 16), (90, 40)])
def test_coefficients_are_those_of_statsmodels(length, order):
    frames = lfilter([1], [1, -1.2, 0.7], np.random.default_rng(1).normal(size=(5, length)))

    coefficients, _ = burg(frames, order)

    expected = [-statsmodels_burg(frame, order, demean=False)[0] for frame in frames]
    assert_allclose(coefficients, expected, atol=1e-9)


def test_the_gain_is_the_energy_of_the_source():
    source = np.random.default_rng(2).normal(size=20_000)

    coefficients, gains = burg(lfilter([1], [1, -1.2, 0.7], source)[None], 2)

    assert_allclose(coefficients[0], [-1.2, 0.7], atol=0.02)
    assert_allclose(gains, source @ source, rtol=1e-3)


def test_a_tone_in_faint_noise_keeps_its_digits():
    noise = np.random.default_rng(3).normal(size=400)
    frame = (np.sin(0.3 * np.arange(400)) + 1e-7 * noise) * np.hanning(400) ** 4

    coefficients, gains = burg(np.array([frame, noise]), 8)

    # The method treats both directions alike, but rounding does not.
    assert_allclose(burg(frame[None, ::-1], 8)[0][0], coefficients[0], rtol=1e-6)
    assert 0 < gains[0] < 1e-9


def test_silent_and_constant_frames_have_no_gain():
    coefficients, gains = burg(np.array([np.zeros(50), np.ones(50)]), 3)

    assert coefficients.tolist() == [[0, 0, 0], [-1, 0, 0]]
    assert gains.tolist() == [0, 0]


def test_autocorrelations_are_those_of_numpy():
    frames = np.random.default_rng(4).normal(size=(3, 9))

    expected = [np.correlate(frame, frame, "full")[8:15] for frame in frames]
    assert_allclose(autocorrelations(frames, 6).T, expected)
