"""Noise reduction, where Praat's output is no guide."""

import numpy as np
from numpy.testing import assert_allclose

from praatlike import Sound, call

NOISE = np.random.default_rng(1).normal(size=(2, 4000))


def test_each_channel_is_treated_like_a_mono_sound():
    stereo = call(Sound(NOISE, 8000), "Reduce noise")
    for samples, result in zip(NOISE, stereo.values, strict=True):
        assert_allclose(result, call(Sound(samples, 8000), "Reduce noise").values[0], atol=1e-12)


def test_the_old_form_does_reduce_the_noise():
    assert call(Sound(NOISE[0], 8000), "Remove noise").values.std() < 0.2


def test_no_reduction_gives_the_sound_back_after_the_first_window():
    result = call(Sound(NOISE[0], 8000), "Reduce noise", 0, 0.1, 0.025, 0, 0, 40, 0)
    assert_allclose(result.values[0, 200:], NOISE[0, 200:], atol=1e-9)
