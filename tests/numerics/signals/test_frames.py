import numpy as np
import pytest
from numpy.testing import assert_array_equal

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import frames

FOUR_SECONDS = Axis(0.0, 4.0, 1 / 16000, 0.5 / 16000)


def test_the_first_frame_time_is_praats_to_the_last_bit():
    axis, count = frames.place_frames(FOUR_SECONDS, 64000, 3 / 60, 0.005, "")
    assert (count, axis.first) == (791, 0.024999999999999963)


def test_a_short_sound_is_refused_with_the_remedy():
    with pytest.raises(DataError, match=r"at least 5 s.*raise the floor"):
        frames.place_frames(FOUR_SECONDS, 64000, 5.0, 0.01, "raise the floor")


def test_a_tiny_step_is_refused():
    with pytest.raises(DataError, match="larger step"):
        frames.place_frames(FOUR_SECONDS, 64000, 0.04, 1e-320, "")


@pytest.mark.parametrize("starts", [[0, 3, 6], [-6, -1, 2], [5, 8, 12], []])
@pytest.mark.parametrize("order", ["C", "F"])
def test_missing_samples_are_zero(starts, order):
    samples = np.arange(1.0, 21).reshape(2, 10).copy(order)
    padded = np.pad(samples, ((0, 0), (10, 10)))
    cut = frames.cut_frames(samples, np.array(starts, dtype=int), 4)
    assert cut.shape == (2, len(starts), 4)
    for i, start in enumerate(starts):
        assert_array_equal(cut[:, i], padded[:, start + 10 : start + 14])


def test_a_tie_goes_to_the_later_sample():
    axis, times = Axis.counting(5), np.array([1.0, 1.5, 2.4])
    assert frames.nearest_samples(axis, times).tolist() == [0, 1, 1]
    assert frames.low_samples(axis, times).tolist() == [0, 0, 1]


def test_an_undefined_sample_is_named():
    with pytest.raises(DataError, match="Sample 2 "):
        frames.require_defined(np.array([[0.0, 0, 0], [0, np.nan, 0]]))
