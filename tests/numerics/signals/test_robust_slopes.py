import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from praatlike.numerics.signals.robust_slopes import median_slopes, repeated_median_slopes

SIZES = [2, 3, 4, 24, 25, 63, 64, 65, 130, 491, 512, 700]


def awkward_rows(x, seed):
    rng = np.random.default_rng(seed)
    noise = rng.normal(size=(3, len(x)))
    return np.vstack(
        [
            noise,
            50 - 7 * x + noise,
            1e9 * noise[0],
            1e-9 * noise[0],
            rng.standard_cauchy(size=(3, len(x))),
            np.maximum(noise, 0),
            np.round(noise + x),
            np.exp(-3 * x) + 1e-3 * noise[0],
            3 * x - 1,
            np.full(len(x), -300.0),
            np.zeros(len(x)),
            np.arange(len(x)) == 1,
        ]
    )


def assert_same_slopes(found, expected, y):
    scales = np.abs(y).max(axis=1) + 1e-300
    assert_allclose(found / scales, expected / scales, rtol=1e-10, atol=1e-11)


@pytest.mark.parametrize("scale", [np.log, np.positive])
@pytest.mark.parametrize("n", SIZES)
def test_median_of_all_slopes_is_that_of_scipy(n, scale):
    x = scale(np.arange(1, n + 1) / n)
    y = awkward_rows(x, n)
    left, right = np.triu_indices(n, 1)

    found = median_slopes(x, y)

    expected = [np.median((row[right] - row[left]) / (x[right] - x[left])) for row in y]
    assert_same_slopes(found, expected, y)
    assert found[0] == pytest.approx(stats.theilslopes(y[0], x).slope, rel=1e-10)


@pytest.mark.parametrize("scale", [np.log, np.positive])
@pytest.mark.parametrize("n", SIZES)
def test_repeated_median_is_that_of_scipy(n, scale):
    x = scale(np.arange(1, n + 1) / n)
    y = awkward_rows(x, n)

    found = repeated_median_slopes(x, y, n)

    assert_same_slopes(found, [stats.siegelslopes(row, x).slope for row in y], y)


@pytest.mark.parametrize("n", [5, 100, 101])
def test_points_without_a_vote_still_count_as_partners(n):
    x = np.arange(n, dtype=float)
    y = np.random.default_rng(n).normal(size=(30, n))
    own = [
        np.median(np.delete(y - y[:, [i]], i, axis=1) / np.delete(x - x[i], i), axis=1)
        for i in range(n - 1)
    ]

    assert_allclose(repeated_median_slopes(x, y, n - 1), np.median(own, axis=0), rtol=1e-12)


def test_a_row_does_not_depend_on_its_neighbours():
    x = np.arange(200.0)
    y = awkward_rows(x, 0)

    alone = [median_slopes(x, row[None])[0] for row in y]

    assert median_slopes(x, y).tolist() == alone
