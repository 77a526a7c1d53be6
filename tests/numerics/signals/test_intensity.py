import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import i0

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.intensity import intensity
from praatlike.numerics.signals.silences import find_silences


def axis_of(n, rate):
    return Axis(0.0, n / rate, 1 / rate, 0.5 / rate)


def test_a_tone_has_the_level_of_its_pressure():
    tone = 0.2 * np.sqrt(2) * np.sin(2 * np.pi * 440 * np.arange(44100) / 44100)
    levels, _ = intensity(np.stack((tone, -tone)), axis_of(44100, 44100), 100, 0, False)
    assert_allclose(levels, 80, atol=1e-6)


@pytest.mark.parametrize("subtract_mean", [False, True])
@pytest.mark.parametrize(
    ("n", "floor", "step"), [(1024, 100, 0), (9216, 100, 0), (30001, 73, 0.0017)]
)
def test_every_frame_follows_the_definition(n, floor, step, subtract_mean):
    y = np.random.default_rng(n).normal(3, 1, n)
    levels, frames = intensity(y[None], axis_of(n, 16000), floor, step, subtract_mean)
    half = 3.2 / floor * 16000
    for frame, level in enumerate(levels):
        position = (frames.first + frame * frames.step - 0.5 / 16000) / (1 / 16000) + 1
        offsets = np.arange(n) + 1 - np.floor(position + 0.5)
        inside = np.abs(offsets) <= half
        weights = i0((2 * np.pi**2 + 0.5) * np.sqrt(1 - (offsets[inside] / half) ** 2))
        squares = (y[inside] - subtract_mean * y[inside].mean()) ** 2
        assert level == pytest.approx(10 * np.log10(np.average(squares, weights=weights) / 4e-10))


@pytest.mark.parametrize("value", [0.0, 0.1, 1 / 3])
def test_a_constant_is_silent(value):
    levels, _ = intensity(np.full((1, 4000), value), axis_of(4000, 16000), 100, 0, True)
    assert (levels == -300).all()


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_an_undefined_sample_is_refused(bad):
    samples = np.ones((1, 4000))
    samples[0, 2000] = bad
    with pytest.raises(DataError, match="Sample 2001 "):
        intensity(samples, axis_of(4000, 16000), 100, 0, True)


def test_short_sounds_go_before_short_silences():
    levels = np.array([0, 0, 60, 0, 0, 60, 60, 60, 0, 60, 60, 60], float)
    edges, is_silent = find_silences(levels, Axis(0.0, 12.0, 1.0, 0.5), -30, 3, 2)
    assert (edges.tolist(), is_silent.tolist()) == ([0, 5.5, 12], [True, False])
