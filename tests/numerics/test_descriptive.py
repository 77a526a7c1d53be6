import statistics

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

from praatlike.numerics import by_group, descriptive

SHAPES = [(7, 3), (2, 9), (70_000, 3)]  # The last is summed in plain precision.


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("scale", [1.0, 1e-200, 1e200])
def test_z_scores_at_any_scale(shape, axis, scale):
    values = np.random.default_rng(1).normal(size=shape)
    with np.errstate(all="ignore"):
        scores = descriptive.standardize(values * scale, axis)
    assert_allclose(scores, stats.zscore(values, axis, ddof=1), atol=1e-9)


@pytest.mark.parametrize("n", [3, 250_000])
def test_a_constant_has_no_spread_whatever_its_rounding(n):
    values = np.full((n, 2), 0.1)
    assert not descriptive.centred(values, 0).any()
    assert descriptive.standard_deviation(values) == 0
    assert np.isnan(descriptive.standardize(values)).all()


def test_one_value_has_z_score_zero():
    assert descriptive.standardize(np.array([[3.0, 4.0]])).tolist() == [[0, 0]]


@pytest.mark.parametrize(("offset", "scale"), [(0, 1), (1e9, 1), (0, 1e-200), (0, 1e200)])
def test_mean_and_deviation_agree_with_exact_arithmetic(offset, scale):
    values = np.random.default_rng(2).normal(size=50) * scale + offset
    with np.errstate(all="ignore"):
        deviation = descriptive.standard_deviation(values)
    assert_allclose(deviation, statistics.stdev(values.tolist()), rtol=1e-12)
    assert_allclose(descriptive.mean(values), statistics.mean(values.tolist()), rtol=1e-14)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("axis", [0, 1, None])
def test_lengths(shape, axis):
    values = np.random.default_rng(3).normal(size=shape)
    expected = np.linalg.norm(values, axis=axis, keepdims=True)
    assert_allclose(descriptive.lengths(values, axis), expected, rtol=1e-12)


def test_zeros_stay_zeros_when_normalized():
    result = descriptive.normalized(np.array([[0.0, 3.0], [0.0, 4.0]]), 0, 10)
    assert result.tolist() == [[0, 6], [0, 8]]


def test_quantiles_are_hazen_inside_and_extrapolate_outside():
    values = np.array([1.0, 2.0, 4.0, 8.0])
    for q in (0.125, 0.3, 0.5, 0.8):
        assert_allclose(descriptive.quantile(values, q), np.quantile(values, q, method="hazen"))
    assert [descriptive.quantile(values, q) for q in (0, 1)] == [0.5, 10]


@pytest.mark.parametrize(("shape", "axis"), [(30, 0), ((30, 4), 0), ((4, 30), 1)])
def test_ranks_with_ties_and_undefined_values(shape, axis):
    values = np.random.default_rng(4).integers(0, 9, shape).astype(float)
    values[values == 3] = np.nan
    expected = stats.rankdata(values, axis=axis, nan_policy="omit")
    assert_array_equal(descriptive.ranks(values, axis), expected)


@pytest.mark.parametrize(("n", "n_labels"), [(1, 1), (40, 25), (20_000, 300)])
def test_group_summaries_agree_with_pandas(n, n_labels):
    rng = np.random.default_rng(5)
    values, labels = rng.normal(size=(n, 3)), [f"g{i}" for i in rng.integers(0, n_labels, n)]
    distinct, codes = descriptive.group_codes(labels)
    groups = pd.DataFrame(values, index=labels).groupby(level=0)
    assert distinct == groups.mean().index.tolist()
    assert_allclose(by_group.means(values, codes), groups.mean(), atol=1e-13)
    assert_allclose(by_group.medians(values, codes), groups.median(), atol=1e-13)


def test_an_undefined_value_makes_only_its_own_median_undefined():
    values = np.array([[1.0], [np.nan], [2.0], [5.0]])
    assert_array_equal(by_group.medians(values, np.array([0, 0, 0, 1])), [[np.nan], [5]])


@pytest.mark.parametrize("n_kinds", [5, 5000])
def test_group_codes_of_many_labels_are_those_of_numpy(n_kinds):
    labels = list(map(str, np.random.default_rng(1).integers(n_kinds, size=3000)))
    distinct, codes = descriptive.group_codes(labels)
    expected = np.unique(labels, return_inverse=True)
    assert (distinct, codes.tolist()) == (expected[0].tolist(), expected[1].tolist())
