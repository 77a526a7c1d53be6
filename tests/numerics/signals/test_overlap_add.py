import random

import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.overlap_add import change_pitch, change_pitch_and_duration
from praatlike.numerics.signals.tiers import TimeMap

AXIS = Axis(0, 1, 1 / 8000, 0.5 / 8000)
PULSES = 0.205 + np.arange(60) / 100
NOISE = np.random.default_rng(1).normal(size=8000)


def level(value):
    return np.array([0.5]), np.array([float(value)])


def clicks():
    wave = np.zeros(8000)
    wave[np.round(PULSES * 8000).astype(int)] = 1
    return wave


def stretch(wave, pitch, factor, seed=1):
    durations = TimeMap(*level(factor), 0)
    draw = random.Random(seed).random
    return change_pitch_and_duration(wave, AXIS, PULSES, level(pitch), durations, draw)


def test_the_pitch_that_a_sound_has_gives_it_back():
    assert_allclose(change_pitch(NOISE, AXIS, PULSES, level(100), (0, 1)), NOISE, atol=1e-12)


def test_a_new_pitch_spaces_the_pulses_and_keeps_the_voiceless_parts():
    pulses = np.flatnonzero(change_pitch(clicks(), AXIS, PULSES, level(125), (0, 1)) > 0.9)
    noise = change_pitch(NOISE, AXIS, PULSES, level(125), (0, 1))

    assert set(np.diff(pulses[1:-1])) == {64}
    assert np.array_equal(noise[:1500], NOISE[:1500])
    assert np.array_equal(noise[6500:], NOISE[6500:])


@pytest.mark.parametrize("factor", [0.5, 1.5, 4])
def test_a_new_duration_keeps_the_pitch_and_fills_the_whole_length(factor):
    pulses = np.flatnonzero(stretch(clicks(), 100, factor) > 0.9)
    noise = stretch(NOISE, 100, factor)

    assert len(pulses) == pytest.approx(60 * factor, abs=1)
    assert set(np.diff(pulses)) == {80}
    assert len(noise) == 8000 * factor
    assert noise[-600:].std() > 0.5


def test_only_the_voiceless_parts_depend_on_the_random_numbers():
    one, other = stretch(NOISE, 110, 2, seed=1), stretch(NOISE, 110, 2, seed=2)

    assert np.array_equal(one, stretch(NOISE, 110, 2, seed=1))
    assert np.array_equal(one[3400:12600], other[3400:12600])
    assert not np.allclose(one[:3000], other[:3000])


@pytest.mark.parametrize(("pitch", "factor"), [(0, 1), (1e12, 1), (100, -1), (100, 0)])
def test_impossible_tiers_are_refused(pitch, factor):
    with pytest.raises(DataError):
        stretch(NOISE, pitch, factor)
