import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import signal

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.spectrogram import plan_spectrogram, spectrogram

RATE = 8192
AXIS = Axis(0, 1, 1 / RATE, 0.5 / RATE)
SHAPES = ["square", "Hamming", "Bartlett", "Welch", "Hanning", "Gaussian"]


@pytest.mark.parametrize("frequency_step", [16, 100])
def test_cells_are_the_densities_of_scipy_on_another_scale(frequency_step):
    samples = np.random.default_rng(0).normal(size=(2, RATE))
    plan = plan_spectrogram(AXIS, RATE, 1 / 64, 3000, 1 / 512, frequency_step, "Gaussian")

    powers = spectrogram(samples, AXIS, plan)

    _, _, densities = signal.spectrogram(
        samples[:, 1:],
        RATE,
        plan.weights,
        noverlap=len(plan.weights) - 16,
        nfft=plan.transform_size,
        detrend=False,
        return_onesided=False,
    )
    bins = densities.mean(axis=0)[: plan.n_bands * plan.bins_per_band]
    bands = bins.reshape(plan.n_bands, plan.bins_per_band, -1).mean(axis=1)
    assert_allclose(powers, RATE * bands, rtol=1e-9)


@pytest.mark.parametrize("shape", SHAPES)
def test_ridge_follows_a_glide(shape):
    times = AXIS.first + np.arange(RATE) * AXIS.step
    plan = plan_spectrogram(AXIS, RATE, 0.01, 4000, 0.01, 20, shape)

    powers = spectrogram(signal.chirp(times, 500, 1, 3000)[None], AXIS, plan)

    ridge = plan.frequencies.first + powers.argmax(axis=0) * plan.frequencies.step
    truth = 500 + 2500 * (plan.times.first + np.arange(plan.n_frames) * plan.times.step)
    assert_allclose(ridge, truth, atol=0.7 * plan.frequencies.step)


@pytest.mark.parametrize(
    ("window", "top", "step", "message"),
    [(0.6, 4000, 20, "needs at least 1.2 s"), (1e-4, 4000, 20, "too few"), (0.01, 90, 900, "band")],
)
def test_impossible_settings_are_refused(window, top, step, message):
    with pytest.raises(DataError, match=message):
        plan_spectrogram(AXIS, RATE, window, top, 0.002, step, "Gaussian")
