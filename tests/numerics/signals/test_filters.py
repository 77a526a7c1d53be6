import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import signal

from praatlike.numerics.signals.filters import de_emphasize, hann_band, pre_emphasize, recursive
from praatlike.numerics.signals.windows import window


@pytest.mark.parametrize("count", [1, 63, 64, 65, 100_000])
@pytest.mark.parametrize("feedback", [[0.98], [1.0], [1.9, -0.99], [0.5, -0.3, 0.2]])
def test_recursion_agrees_with_scipy(count, feedback):
    samples = np.random.default_rng(1).normal(size=(2, count))

    expected = signal.lfilter([1], [1, *-np.array(feedback)], samples)

    assert_allclose(recursive(samples, feedback), expected, atol=1e-9)


def test_de_emphasis_undoes_pre_emphasis():
    samples = np.random.default_rng(1).normal(size=(1, 500))

    assert_allclose(de_emphasize(pre_emphasize(samples, 1e-4, 50), 1e-4, 50), samples, atol=1e-12)


@pytest.mark.parametrize("count", [3000, 140_001])
@pytest.mark.parametrize("band", [(500, 1000, 100), (500, 550, 100), (0, 900, 20), (80, 0, 200)])
def test_a_hann_band_has_the_product_of_its_flanks_as_gain(count, band):
    samples = np.random.default_rng(1).normal(size=(1, count))
    low, high, smoothing = band
    size = 2 ** int(np.ceil(np.log2(count)))
    frequencies, gain = np.fft.rfftfreq(size, 1 / 8000), 1
    for edge, direction in ((low, 1), (high, -1)):
        if edge:
            phases = np.clip(direction * (frequencies - edge) / smoothing, -1, 1)
            gain = gain * (1 + np.sin(np.pi / 2 * phases)) / 2

    expected = np.fft.irfft(gain * np.fft.rfft(samples, size))[:, :count]

    assert_allclose(hann_band(samples, 1 / 8000, *band), expected, atol=1e-12)
    assert_allclose(hann_band(samples, 1 / 8000, *band, stop=True), samples - expected, atol=1e-12)


@pytest.mark.parametrize(
    ("shape", "name"),
    [
        ("Hanning", "hann"),
        ("Hamming", "hamming"),
        ("triangular", "bartlett"),
        ("Kaiser1", ("kaiser", 2 * np.pi)),
        ("Kaiser2", ("kaiser", 2 * np.pi**2 + 0.5)),
    ],
)
def test_windows_are_scipys_at_the_centres_of_the_cells(shape, name):
    assert_allclose(window(shape, 11), signal.get_window(name, 23, fftbins=False)[1::2], 1e-12)
