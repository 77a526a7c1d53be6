import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.interpolation import values_at
from praatlike.numerics.signals.resampling import resample


def grid(count, rate):
    return Axis(0, count / rate, 1 / rate, 0.5 / rate)


@pytest.mark.parametrize("count", [4000, 140_000])
@pytest.mark.parametrize("rate", [4000, 5512.5, 6543.21, 11025, 16000, 48000])
def test_a_tone_keeps_its_timing(count, rate):
    axis = grid(count, 8000)
    tone = np.sin(2 * np.pi * 1000 * (axis.first + np.arange(count) * axis.step))

    (samples,), new = resample(tone[None], axis, rate)

    expected = np.sin(2 * np.pi * 1000 * (new.first + np.arange(len(samples)) * new.step))
    assert len(samples) == int(count / 8000 * rate + 0.5)
    assert_allclose(samples[600:-600], expected[600:-600], atol=2e-3)


@pytest.mark.parametrize("count", [7, 130, 3001, 131_000])
@pytest.mark.parametrize(("rate", "depth"), [(11000, 50), (10000, 3), (22050, 2), (48000, 10)])
def test_resampling_is_a_low_pass_and_then_interpolation(count, rate, depth):
    y = np.random.default_rng(count).normal(size=count)
    axis, filtered = grid(count, 44100), y
    if rate < 44100:
        size = 2 ** int(np.ceil(np.log2(count + 2000)))
        spectrum = np.fft.rfft(np.pad(y, (1000, 0)), size)
        kept, bins = int(rate * axis.step * size), np.arange(len(spectrum))
        spectrum.real[2 * bins + 1 >= kept] = spectrum.imag[2 * bins + 2 >= kept] = 0
        filtered = np.fft.irfft(spectrum)[1000 : 1000 + count]

    (samples,), new = resample(y[None], axis, rate, depth)

    positions = (new.first + np.arange(len(samples)) * new.step - axis.first) / axis.step
    assert_allclose(samples, values_at(filtered, positions, depth), atol=1e-9)


def test_a_rate_that_leaves_no_sample_is_refused():
    with pytest.raises(DataError, match="no samples"):
        resample(np.ones((1, 10)), grid(10, 8000), 100)
