import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics import parallel
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import trends
from praatlike.numerics.signals.cepstra import power_cepstrogram, power_cepstrum
from praatlike.numerics.signals.cepstral_peaks import (
    PeakSearch,
    Trend,
    highest_peaks,
    prominences,
    subtract_trends,
)
from praatlike.numerics.signals.extrema import extremum
from praatlike.numerics.signals.fourier import to_spectrum

RATE = 10_000
AXIS = Axis(0, 1, 1 / RATE, 0.5 / RATE)
TIMES = np.linspace(0.1, 0.9, 9)
QUEFRENCIES = Axis(0, 0.0512, 1e-4, 0)
SEARCH = PeakSearch(1 / 330, 1 / 60, 1)
TREND = Trend(0.001, 0.05, True, trends.theil_sen)


def clicks(period, noise):
    samples = np.random.default_rng(0).normal(scale=noise, size=(1, RATE))
    samples[:, ::period] += 1
    return samples


def cepstrogram(samples):
    return power_cepstrogram(samples, AXIS, TIMES, 0.1, RATE, 50)


def test_echo_gives_the_series_of_the_logarithm():
    samples = np.zeros((1, 4096))
    samples[0, [0, 50]] = 1, 0.5

    powers, axis = power_cepstrum(*to_spectrum(samples, 1 / RATE))

    assert_allclose(np.sqrt(powers[0, [50, 100, 150]]) / RATE, [0.5, 0.5**2 / 2, 0.5**3 / 3])
    assert axis.step == pytest.approx(1 / RATE)


@pytest.mark.parametrize("period", [40, 77, 125])
def test_peak_lies_at_the_period(period):
    _, quefrencies = prominences(*cepstrogram(clicks(period, 0.01)), SEARCH, TREND)

    assert_allclose(quefrencies, period / RATE, atol=2e-5)


def test_prominence_falls_as_noise_rises():
    means = [
        prominences(*cepstrogram(clicks(80, n)), SEARCH, TREND)[0].mean() for n in (0.01, 0.1, 1)
    ]

    assert means[0] > means[1] + 3 > means[2] + 6


@pytest.mark.parametrize("fit", [trends.theil_sen, trends.repeated_median])
def test_peak_on_a_known_trend_has_its_height(fit):
    levels = 20 - 4 * np.log(np.maximum(np.arange(513), 0.5) * 1e-4)
    levels[80] += 17
    powers, trend = 10 ** (levels[:, None] / 10), TREND._replace(fit=fit)

    heights, _ = prominences(powers, QUEFRENCIES, SEARCH._replace(depth=0), trend)

    assert_allclose(heights, 17)
    assert_allclose(subtract_trends(powers, QUEFRENCIES, trend)[[0, 79, 80], 0], [1, 1, 10**1.7])


@pytest.mark.parametrize("depth", [0, 1, 2, 70, 700])
@pytest.mark.parametrize("limits", [(0.003, 0.0167), (0, 0), (0.00512, 0.00518), (0.05, 0.06)])
def test_peaks_of_many_frames_are_those_of_each_frame(limits, depth):
    levels = np.random.default_rng(depth).normal(size=(6, 513))

    found = highest_peaks(levels, QUEFRENCIES, PeakSearch(*limits, depth))

    expected = [extremum(row, QUEFRENCIES, *limits, depth) for row in levels]
    assert_allclose(np.transpose(found), expected, rtol=1e-9)


def test_two_equal_peaks_close_together_are_one():
    levels = np.zeros((1, 513))
    levels[0, [60, 64]] = 9

    assert_allclose(highest_peaks(levels, QUEFRENCIES, SEARCH), [[9], [0.0062]])


@pytest.mark.parametrize("fit", [trends.least_squares, trends.theil_sen, trends.repeated_median])
def test_silence_has_no_prominence(fit):
    heights, _ = prominences(*cepstrogram(np.zeros((1, RATE))), SEARCH, TREND._replace(fit=fit))

    assert_allclose(heights, 0, atol=1e-9)


def test_speech_in_the_second_channel_is_heard():
    samples = clicks(80, 0.01)

    assert_allclose(cepstrogram(np.vstack((0 * samples, samples)))[0], cepstrogram(samples / 2)[0])


def test_threads_do_not_change_the_result():
    powers = np.random.default_rng(3).exponential(size=(513, 300))
    smoothing = Axis(0, 1, 0.002, 0.2), 0.02, 0.0005

    together, _ = prominences(powers, QUEFRENCIES, SEARCH, TREND, smoothing)
    token = parallel.max_threads.set(1)
    alone, _ = prominences(powers, QUEFRENCIES, SEARCH, TREND, smoothing)
    parallel.max_threads.reset(token)

    assert together.tolist() == alone.tolist()


@pytest.mark.parametrize(("high", "message"), [(0.06, "beyond the"), (0.00115, "three bins")])
def test_unusable_trend_ranges_are_refused(high, message):
    with pytest.raises(DataError, match=message):
        prominences(np.ones((513, 1)), QUEFRENCIES, SEARCH, TREND._replace(high=high))
