import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.linalg import solve_toeplitz
from scipy.signal import freqz, lfilter

from praatlike.numerics.signals.all_pole import all_pole_filter, inverse_filter
from praatlike.numerics.signals.prediction import (
    autocorrelation_method,
    covariance_method,
    frequency_response,
)

FRAMES = lfilter([1], [1, -1.2, 0.7], np.random.default_rng(1).normal(size=(3, 120)))


@pytest.mark.parametrize("order", [1, 7])
def test_the_autocorrelation_method_solves_the_yule_walker_equations(order):
    coefficients, gains = autocorrelation_method(FRAMES, order)

    for frame, found, gain in zip(FRAMES, coefficients, gains, strict=True):
        lags = np.correlate(frame, frame, "full")[119 : 120 + order]
        assert_allclose(found, -solve_toeplitz(lags[:-1], lags[1:]))
        assert_allclose(gain, np.sum(np.convolve(frame, [1, *found]) ** 2))


@pytest.mark.parametrize("order", [1, 7])
def test_the_covariance_method_is_least_squares(order):
    coefficients, gains = covariance_method(FRAMES, order)

    for frame, found, gain in zip(FRAMES, coefficients, gains, strict=True):
        earlier = np.transpose([frame[order - lag : -lag] for lag in range(1, order + 1)])
        expected, (error,), *_ = np.linalg.lstsq(earlier, -frame[order:])
        assert_allclose(found, expected)
        assert_allclose(gain, error)


def test_a_frame_stops_at_the_last_order_that_leaves_an_error():
    frames = np.array([np.zeros(40), np.resize([1.0, 0, -1, 0], 40)])

    coefficients, gains = covariance_method(frames, 8)

    assert not coefficients.any()
    assert gains.tolist() == [0, 16]


def test_the_frequency_response_is_that_of_scipy():
    response = frequency_response(np.array([-1.2, 0.7]), 16, 0.9, 0)

    denominator = np.convolve([1, -1.2, 0.7], [1, -0.9])
    assert_allclose(response, freqz(1, denominator, 9, include_nyquist=True)[1])


def test_a_constant_filter_is_that_of_scipy_across_blocks():
    source = np.random.default_rng(2).normal(size=70_000)

    def coefficients(block):
        return np.tile([-1.2, 0.7], (block.stop - block.start, 1))

    assert_allclose(all_pole_filter(source, 2, coefficients), lfilter([1], [1, -1.2, 0.7], source))
    assert_allclose(inverse_filter(source, 2, coefficients), lfilter([1, -1.2, 0.7], 1, source))


def test_a_changing_filter_undoes_its_inverse():
    rng = np.random.default_rng(3)
    source, coefficients = rng.normal(size=30_000), rng.uniform(-0.15, 0.15, (30_000, 5))

    residual = inverse_filter(source, 5, coefficients.__getitem__)

    assert_allclose(residual[9], source[9] + coefficients[9] @ source[8:3:-1])
    assert_allclose(all_pole_filter(residual, 5, coefficients.__getitem__), source, atol=1e-12)
