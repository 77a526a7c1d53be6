import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import signal

from praatlike.numerics.signals.convolution import convolve, correlate


@pytest.mark.parametrize(("na", "nb"), [(1, 1), (5, 9), (1000, 25), (3, 70_000), (90_000, 700)])
def test_convolution_and_correlation_agree_with_scipy(na, nb):
    rng = np.random.default_rng(na)
    a, b = rng.normal(size=(1, na)), rng.normal(size=(2, nb))

    assert_allclose(convolve(a, b), signal.convolve(a, b), atol=1e-10)
    assert_allclose(correlate(a, b), signal.correlate(b, a), atol=1e-10)
    assert_allclose(correlate(a, a), signal.correlate(a, a), atol=1e-9)
