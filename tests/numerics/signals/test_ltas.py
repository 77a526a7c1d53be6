import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import ltas
from praatlike.numerics.signals.fourier import to_spectrum

RATE = 8000


@pytest.mark.parametrize("bandwidth", [11, 15, 20, 97, 399, 5000])
def test_bands_are_means_over_finely_cut_bins(bandwidth):
    spectrum = np.random.default_rng(0).normal(size=(2, 41))
    per_hertz = np.repeat(2 * 10 * (spectrum**2).sum(axis=0), 10)[5:-5]

    levels, axis = ltas.band_levels(spectrum, Axis(0, 400, 10, 0), bandwidth)

    means = [per_hertz[low : low + bandwidth].mean() for low in range(0, 400, bandwidth)]
    assert_allclose(levels, 10 * np.log10(np.array(means) / 4e-10))
    assert axis == (0, 400, bandwidth, bandwidth / 2)


def test_weak_band_is_not_lost_beside_a_strong_one():
    spectrum = np.full((2, 41), 1e-12)
    spectrum[0, 9] = 1e6

    levels, _ = ltas.band_levels(spectrum, Axis(0, 400, 10, 0), 95)

    assert_allclose(levels[1:], 10 * np.log10(40e-24 / 4e-10))


@pytest.mark.parametrize("n", [1 << 16, (1 << 16) + 1])
def test_white_noise_has_its_density_however_much_is_padded(n):
    noise = np.random.default_rng(1).normal(scale=0.1, size=(1, n))

    levels, _ = ltas.long_term_levels(noise, 1 / RATE, 1000)

    assert_allclose(levels, 10 * np.log10(0.01 / 4000 / 4e-10), atol=0.15)


def test_bands_must_be_wider_than_bins():
    with pytest.raises(DataError, match="wider bands"):
        ltas.band_levels(*to_spectrum(np.ones((1, 8)), 1 / RATE), 1000)


def test_only_pulses_between_like_intervals_have_a_period():
    pulses = np.array([0, 0.01, 0.02, 0.035, 0.05, 0.1, 0.15])

    starts, ends = ltas.regular_periods(pulses, 0.0001, 0.02, 1.3)

    assert_allclose([starts, ends], [[0.005, 0.0275], [0.015, 0.0425]])


@pytest.mark.parametrize("period", [33, 57, 101])
def test_pitch_corrected_spectrum_of_clicks_is_flat_at_their_density(period):
    count = 200
    samples = np.zeros(count * period)
    samples[period // 2 :: period] = 1
    axis = Axis(0, len(samples) / RATE, 1 / RATE, 0.5 / RATE)
    periods = ltas.regular_periods(axis.first + np.flatnonzero(samples) / RATE, 0, 1, 1.3)

    levels = ltas.pitch_corrected_levels(samples, axis, periods, 40, 100)

    assert np.ptp(levels) < 1e-9
    assert levels[0] == pytest.approx(10 * np.log10(1 / period / 4000 / 4e-10), abs=0.2)


def test_sound_without_periods_is_refused():
    with pytest.raises(DataError, match="no regular periods"):
        periods = ltas.regular_periods(np.empty(0), 0, 1, 1.3)
        ltas.pitch_corrected_levels(np.ones(9), Axis(0, 9, 1, 0.5), periods, 4, 0.1)
