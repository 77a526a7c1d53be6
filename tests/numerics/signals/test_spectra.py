import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import signal, stats

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import spectra
from praatlike.numerics.signals.fourier import to_spectrum

RATE = 8000


def tone(frequency, amplitude=1.0, n=RATE):
    return amplitude * np.sin(2 * np.pi * frequency * np.arange(n) / RATE)[None]


def test_whole_band_holds_the_energy_of_the_sound():
    samples = np.random.default_rng(0).normal(size=(1, 999))

    energy, width = spectra.band_energy(*to_spectrum(samples, 1 / RATE), 0, 0)

    assert (energy, width) == pytest.approx((np.sum(samples**2) / RATE, RATE / 2))


def test_tone_of_one_pascal_has_its_known_level():
    spectrum, axis = to_spectrum(tone(1000, math.sqrt(2)), 1 / RATE, fast=False)

    assert spectra.bin_levels(spectrum, axis)[1000] == pytest.approx(93.9794, abs=1e-4)


def test_silence_has_the_lowest_level_and_no_moments():
    spectrum, axis = to_spectrum(np.zeros((1, 16)), 1 / RATE)

    assert (spectra.bin_levels(spectrum, axis) == -300).all()
    assert math.isnan(spectra.centre_of_gravity(spectrum, axis, 1))
    assert np.isnan(spectra.central_moments(spectrum, axis, 2, 4)).all()


@pytest.mark.parametrize("power", [2 / 3, 1, 2])
def test_moments_are_those_of_a_distribution_over_frequency(power):
    spectrum, axis = np.random.default_rng(1).normal(size=(2, 50)), Axis(0, 500, 10, 5)
    weights = np.hypot(*spectrum) ** power
    truth = stats.rv_discrete(values=(5 + 10 * np.arange(50), weights / weights.sum()))
    mean, variance, skewness, kurtosis = truth.stats(moments="mvsk")

    second, third, fourth = spectra.central_moments(spectrum, axis, power, 4)

    assert spectra.centre_of_gravity(spectrum, axis, power) == pytest.approx(mean)
    assert_allclose([second, third / second**1.5], [variance, skewness])
    assert fourth / second**2 - 3 == pytest.approx(kurtosis)
    assert spectra.central_moment(spectrum, axis, power, 3) == pytest.approx(third)


def test_peak_of_a_gaussian_tone_is_found_between_bins():
    samples = tone(1003.7, n=1024) * signal.windows.gaussian(1024, 90)
    spectrum, axis = to_spectrum(samples, 1 / RATE)

    frequencies, heights = spectra.level_peaks(spectra.bin_levels(spectrum, axis), axis)

    assert frequencies[heights.argmax()] == pytest.approx(1003.7, abs=1e-3)


def test_cepstral_smoothing_damps_a_ripple_by_a_gaussian():
    axis = Axis(0, 4096, 8, 0)
    ripple = np.cos(2 * np.pi * np.arange(513) * 8 / 256)

    smooth, _ = spectra.smooth_cepstrally(np.stack((np.exp(ripple), 0 * ripple)), axis, 128)

    assert_allclose(np.log(smooth[0]), math.exp(-0.25) * ripple, atol=1e-12)


def test_smoothing_by_prediction_finds_a_resonance():
    radius, angle = 0.98, 2 * np.pi * 1500 / RATE
    noise = np.random.default_rng(2).normal(size=(1, 8192))
    samples = signal.lfilter([1], [1, -2 * radius * np.cos(angle), radius**2], noise)
    spectrum, axis = to_spectrum(samples, 1 / RATE)

    smooth = spectra.smooth_by_prediction(spectrum, axis, 1, 1e5)

    assert smooth[0].argmax() * axis.step == pytest.approx(1500, abs=10)


def test_more_peaks_than_bins_are_refused():
    with pytest.raises(DataError, match="fewer peaks"):
        spectra.smooth_by_prediction(*to_spectrum(tone(1000, n=8), 1 / RATE), 5, 50)
