import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.signals import voice_sources

AXIS, _ = voice_sources.centred_axis(0, 0.5, 8000)
COUNT = 4001
TIMES = np.arange(COUNT) / 8000


def test_a_sine_follows_a_glide():
    wave = voice_sources.sine(np.array([0, 0.5]), np.array([100.0, 300]), AXIS, COUNT)

    assert_allclose(wave, 0.5 * np.sin(2 * np.pi * (100 * TIMES + 200 * TIMES**2)), atol=1e-9)


def test_pulses_on_samples_are_single_samples_that_adapt_after_a_pause():
    pulses = np.array([0.1, 0.11, 0.12, 0.3])
    expected = np.zeros(COUNT)
    expected[[800, 880, 960, 2400]] = 0.9 * np.array([0.25, 0.5, 1, 0.25])

    wave = voice_sources.pulse_train(pulses, AXIS, COUNT, 0.5, 0.05, 30)

    assert_allclose(wave, expected, atol=1e-9)


def test_a_pulse_between_samples_has_a_flat_spectrum():
    wave = voice_sources.pulse_train(np.array([0.25004]), AXIS, COUNT, 1, 0.05, 1000)

    assert_allclose(np.abs(np.fft.rfft(wave))[:1900], 0.9, rtol=1e-4)


def test_the_glottal_flow_returns_to_zero_and_closes_at_the_pulses():
    axis, count = voice_sources.centred_axis(0, 0.05, 400_000)
    pulses = np.array([0.02, 0.03])

    wave = voice_sources.phonation(pulses, axis, int(count), 1, 0.05, 0.7, 0.03, (3, 4))

    flow = wave.cumsum()
    assert abs(flow[-1]) < 0.01 * flow.max()
    assert wave.min() == pytest.approx(-0.9)
    assert wave[:10_000].argmin() == 8000


def test_a_hum_peaks_at_its_first_formant():
    click = np.zeros(44100)
    click[0] = 1

    assert np.abs(np.fft.rfft(voice_sources.hum(click, 1 / 44100)))[300:].argmax() == pytest.approx(
        300, abs=2
    )
