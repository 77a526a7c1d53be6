import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import fft

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.fourier import to_samples, to_spectrum


@pytest.mark.parametrize(
    ("n", "fast", "size"),
    [(1, True, 2), (7, False, 7), (8, False, 8), (1000, True, 1024), (140_001, True, 1 << 18)],
)
def test_spectrum_is_the_scaled_transform_of_the_mean_channel(n, fast, size):
    samples = np.random.default_rng(n).normal(size=(2, n))

    spectrum, axis = to_spectrum(samples, 0.001, fast)

    expected = fft.rfft(samples.mean(axis=0), size) * 0.001
    assert_allclose(spectrum[0] + 1j * spectrum[1], expected, atol=1e-12)
    assert axis == pytest.approx((0, 500, 1000 / size, 0))


@pytest.mark.parametrize("n", [1, 2, 7, 8, 1001, 1 << 18])
def test_samples_come_back_whether_odd_or_even(n):
    samples = np.random.default_rng(n).normal(size=(1, n))

    back, axis = to_samples(*to_spectrum(samples, 0.001, fast=False))

    assert_allclose(back, samples, atol=1e-12)
    assert axis == pytest.approx((0, n / 1000, 0.001, 0.0005))


def test_spectrum_that_starts_above_zero_has_no_samples():
    with pytest.raises(DataError, match="first bin of this spectrum is at 5 Hz"):
        to_samples(np.ones((2, 4)), Axis(0, 40, 10, 5))
