import pickle
from types import SimpleNamespace

import numpy as np
import pytest
from multivariate_data import assert_same_directions, correlated, table
from numpy.testing import assert_allclose
from scipy.linalg import subspace_angles
from statsmodels.multivariate.cancorr import CanCorr
from statsmodels.multivariate.manova import MANOVA

from praatlike import CCA, ScriptError, call, canoncorr

SIZES = [(1, 1), (1, 4), (2, 5), (3, 3), (4, 2)]  # Equal sizes hide swapped axes.


def cancorr(y, x):
    """statsmodels takes no single y column, so that goes in as x."""
    if y.shape[1] > 1:
        return CanCorr(y, x)
    if x.shape[1] == 1:
        r, one = abs(np.corrcoef(y.T, x.T)[0, 1:]), np.ones((1, 1))
        return SimpleNamespace(cancorr=r, y_cancoef=one, x_cancoef=one)
    swapped = CanCorr(x, y)
    swapped.y_cancoef, swapped.x_cancoef = swapped.x_cancoef, swapped.y_cancoef
    return swapped


def least_squares(data, ny):
    design = np.column_stack([np.ones(len(data)), data[:, ny:]])
    return design @ np.linalg.lstsq(design, data[:, :ny])[0]


def as_praat_saves_it(cca):
    return CCA(cca.y, cca.x, cca.y_labels, cca.x_labels, cca.n_observations)


@pytest.mark.parametrize(("ny", "nx"), SIZES)
def test_correlations_and_weights_are_those_of_statsmodels(ny, nx):
    data = correlated(40, ny + nx)
    reference = cancorr(data[:, :ny], data[:, ny:])
    cca = call(table(data), "To CCA", ny)
    assert_allclose(cca.correlations, reference.cancorr, rtol=1e-10)
    assert_same_directions(cca.y.eigenvectors, reference.y_cancoef.T)
    assert_same_directions(cca.x.eigenvectors, reference.x_cancoef.T)


@pytest.mark.parametrize(("ny", "nx"), SIZES)
def test_scores_attain_the_correlations(ny, nx):
    data = table(correlated(40, ny + nx))
    cca, k = call(data, "To CCA", ny), min(ny, nx)
    attained = np.corrcoef(call([cca, data], "To TableOfReal (scores)", 0).values.T)
    assert_allclose(attained[:k, k:], np.diag(cca.correlations), atol=1e-10)


@pytest.mark.parametrize(("ny", "nx"), SIZES)
@pytest.mark.parametrize("route", [None, "To Covariance", "To SSCP"])
def test_prediction_is_least_squares(ny, nx, route):
    data = table(correlated(40, ny + nx))
    cca = call(call(data, route) if route else data, "To CCA", ny)
    predicted = call([cca, table(data.values[:, ny:])], "Predict", 1)
    assert_allclose(predicted.values, least_squares(data.values, ny), rtol=1e-10)


def test_a_cca_without_means_takes_them_from_a_table_with_both_sets():
    data = table(correlated(40, 4))
    cca = as_praat_saves_it(call(data, "To CCA", 2))
    assert_allclose(call([cca, data], "Predict", 3).values, least_squares(data.values, 2))
    with pytest.raises(ScriptError, match="lacks the means"):
        call([cca, table(data.values[:, 2:])], "Predict", 1)


@pytest.mark.parametrize(("ny", "nx"), SIZES)
@pytest.mark.parametrize("route", ["To SSCP", "To Covariance", "To Correlation"])
def test_cca_from_a_matrix_equals_cca_from_the_data(ny, nx, route):
    data = correlated(40, ny + nx)
    cca = call(call(table(data), route), "To CCA", ny)
    if route == "To Correlation":
        data /= data.std(axis=0)
    reference = cancorr(data[:, :ny], data[:, ny:])
    assert_allclose(cca.correlations, reference.cancorr, rtol=1e-10)
    assert_same_directions(cca.y.eigenvectors, reference.y_cancoef.T)
    assert_same_directions(cca.x.eigenvectors, reference.x_cancoef.T)
    assert cca.n_observations == 40


def test_impossible_correlations_are_refused():
    matrix = call("Create simple Correlation", "c", [1, 0.9, 0.9, 1, -0.9, 1], [0, 0, 0], 20)
    with pytest.raises(ScriptError, match="not positive definite"):
        call(matrix, "To CCA", 1)


@pytest.mark.parametrize("is_from_praat", [False, True])
def test_loadings_and_redundancy_are_correlations_in_any_units(is_from_praat):
    data = table(correlated(40, 5) * [1, 100, 0.01, 1, 7])
    cca, correlation = call(data, "To CCA", 2), call(data, "To Correlation")
    cca = as_praat_saves_it(cca) if is_from_praat else cca
    scores = call([cca, data], "To TableOfReal (scores)", 0).values
    expected = np.corrcoef(scores.T, data.values.T)[:4, 4:]
    assert_allclose(call([cca, data], "To TableOfReal (loadings)").values, expected)
    assert_allclose(call([cca, correlation], "To TableOfReal (loadings)").values, expected)
    x_fraction = call([cca, correlation], "Get variance fraction", "x", 1, 2)
    assert x_fraction == pytest.approx((expected[2:, 2:] ** 2).sum() / 3)
    r_squared = least_squares(data.values, 2).var(axis=0) / data.values[:, :2].var(axis=0)
    redundancy = call([cca, correlation], "Get redundancy (sl)", "y", 1, 2)
    assert redundancy == pytest.approx(r_squared.mean())


def test_a_cca_without_scales_refuses_another_correlation():
    cca = as_praat_saves_it(call(table(correlated(40, 4)), "To CCA", 2))
    other = call(table(correlated(40, 4, seed=1)), "To Correlation")
    with pytest.raises(ScriptError, match="lacks the means and scales"):
        call([cca, other], "To TableOfReal (loadings)")


@pytest.mark.parametrize("route", [None, "To Covariance"])
@pytest.mark.parametrize("offset", [0, 1e8])
@pytest.mark.parametrize("mix", [(0, 0), (2, 0), (0.3, -1.7)])
def test_a_constant_or_collinear_column_changes_nothing(route, offset, mix):
    data = correlated(30, 5) + offset
    extended = table(np.insert(data, 2, data[:, :2] @ mix + 0.1, axis=1))
    cca = call(call(extended, route) if route else extended, "To CCA", 3)
    plain = call(table(data), "To CCA", 2)
    assert_allclose(cca.correlations, plain.correlations, rtol=1e-6)
    assert not cca.y.eigenvectors[:, 2].any()
    expected = call(plain, "Tabulate tests").values
    assert_allclose(call(cca.copy(), "Tabulate tests").values, expected, rtol=1e-4)
    predicted = call([cca, extended], "Predict", 4).values - extended.values[:, :3].mean(axis=0)
    centred = extended.values - extended.values.mean(axis=0)
    assert_allclose(predicted, least_squares(centred, 3), atol=1e-5)


def test_a_constant_set_is_named():
    data = np.column_stack([correlated(9, 2), np.full(9, 0.1)])
    with pytest.raises(ScriptError, match=r'Column 3 \("v3"\) is constant'):
        call(table(data), "To CCA", 2)


@pytest.mark.parametrize("scale", [1e-200, 1e-100, 1e100, 1e200, [1e-100, 1, 1e100, 1e-9, 1]])
def test_the_scale_does_not_matter(scale):
    data = correlated(30, 5)
    cca = call(scaled := table(data * scale), "To CCA", 2)
    assert_allclose(cca.correlations, CanCorr(data[:, :2], data[:, 2:]).cancorr)
    predicted = call([cca, scaled], "Predict", 3).values / (np.ones(5) * scale)[:2]
    assert_allclose(predicted, least_squares(data, 2))


def test_nearly_collinear_tall_data_keep_their_digits():
    data = correlated(30_000, 5)
    nearly = data.copy()
    nearly[:, 4] = data[:, 3] + 1e-7 * data[:, 4]
    centred = data - data.mean(axis=0)
    expected = np.cos(subspace_angles(centred[:, :2], centred[:, 2:]))[::-1]
    assert_allclose(call(table(nearly), "To CCA", 2).correlations, expected, rtol=1e-7)


@pytest.mark.parametrize("route", [None, "To Covariance"])
@pytest.mark.parametrize("seed", range(5))
def test_a_perfect_correlation_is_1_with_probability_0(route, seed):
    data = table(correlated(12, 4, seed))
    data.values[:, 0] = 0.3 * data.values[:, 2] - data.values[:, 3]
    cca = call(call(data, route) if route else data, "To CCA", 2)
    assert call(cca, "Get correlation", 1) == 1
    assert call(cca, "Get zero correlation probability", 1) == 0


def test_a_wide_table_correlates_perfectly_and_has_no_test():
    with pytest.warns(UserWarning, match="is 1 whatever the data"):
        cca = call(table(correlated(4, 9)), "To CCA", 4)
    assert list(cca.correlations) == [1, 1, 1]
    assert np.isnan(call(cca, "Tabulate tests").values[0, [5, 7]]).all()


@pytest.mark.parametrize(("ny", "nx"), SIZES[1:])
def test_the_first_test_is_that_of_a_manova(ny, nx):
    y, x = sorted(np.hsplit(data := correlated(25, ny + nx), [ny]), key=np.size, reverse=True)
    manova = MANOVA(y, np.column_stack([np.ones(25), x]))
    stats = manova.mv_test([("x", np.eye(x.shape[1] + 1)[1:])]).results["x"]["stat"]
    tests = call(call(table(data), "To CCA", ny), "Tabulate tests")
    assert tests.column_labels == ["r", "Wilks", "df1", "df2", "F", "pF", "chisq", "pChisq"]
    assert_allclose(tests.values[0, 1:6], stats.loc["Wilks' lambda"].to_numpy(float), rtol=1e-6)


def test_a_cca_is_a_value_before_its_weights_are_read():
    data = table(correlated(20, 4))
    cca, expected = call(data, "To CCA", 2), call(data, "To CCA", 2).copy()
    data.values[:] = 0
    assert pickle.loads(pickle.dumps(cca)) == expected


def test_robust_cca_survives_outliers_that_ruin_the_plain_one(praat):
    random = np.random.default_rng(3)
    x = random.normal(size=(300, 2))
    data = np.hstack([x * [2, 0.5] + random.normal(size=(300, 2)), x])
    clean = CanCorr(data[:, :2], data[:, 2:]).cancorr
    data[:30] = 30 * random.normal(size=(30, 4))
    praat.add(table(data), name="t")
    robust = praat.run('selectObject: "TableOfReal t"\nTo Covariance (robust): 0.75\nTo CCA: 2')
    assert_allclose(robust.selected[0].correlations, clean, atol=0.05)
    assert 255 <= robust.selected[0].n_observations <= 270
    assert abs(call(table(data), "To CCA", 2).correlations - clean).max() > 0.3


def test_robust_covariance_ignores_outliers_of_any_size():
    data = np.random.default_rng(0).normal(size=(200, 2))
    data[:10, 0], data[10:20, 1] = 1e300, -1e12
    robust = call(table(data), "To Covariance (robust)")
    assert_allclose(robust.values, np.cov(data[20:].T), atol=0.2)


def test_robust_covariance_follows_the_units_of_the_data(praat):
    data, scales = correlated(60, 3), np.array([1e-60, 1, 1e60])
    results = []
    for values in data, (data + 1e6) * scales:
        praat.add(table(values), name="t")
        script = "random_initializeWithSeedUnsafelyButPredictably (1)\nTo Covariance (robust): 0.75"
        results += praat.run('selectObject: "TableOfReal t"\n' + script).selected
    assert_allclose(results[1].values / np.outer(scales, scales), results[0].values, rtol=1e-6)
    assert_allclose(results[1].centroid / scales - 1e6, results[0].centroid)


@pytest.mark.parametrize(("factor", "cause"), [(0, "is constant"), (2, "is a linear combination")])
def test_robust_covariance_names_a_useless_column(factor, cause):
    data = correlated(30, 3)
    data[:, 2] = factor * data[:, 0]
    with pytest.raises(ScriptError, match=f"Column 3 .* {cause}"):
        call(table(data), "To Covariance (robust)")


def test_the_bootstrap_of_one_pair_agrees_with_fishers_interval(praat):
    data = np.random.default_rng(1).multivariate_normal([0, 0], [[1, 0.6], [0.6, 1]], 400)
    praat.add(table(data), name="t")
    script = 'selectObject: "TableOfReal t"\nTo TableOfReal (CCA bootstrap): 1, 1000, 0.9'
    (result,) = praat.run(script).selected
    r = np.corrcoef(data.T)[0, 1]
    limits = np.tanh(np.arctanh(r) + np.array([-1.645, 1.645]) / np.sqrt(397))
    assert result.column_labels == ["r", "lower", "upper", "bias"]
    assert_allclose(result.values, [[r, *limits, 0]], atol=0.012)


def test_the_bootstrap_shows_the_bias_of_unrelated_sets(praat):
    praat.add(table(np.random.default_rng(1).normal(size=(40, 6))), name="t")
    script = 'selectObject: "TableOfReal t"\nTo TableOfReal (CCA bootstrap): 3, 200, 0.95'
    r, lower, upper, bias = praat.run(script).selected[0].values.T
    assert (lower < upper).all()
    assert upper[0] > r[0]
    assert bias[0] > 0.05


@pytest.mark.parametrize(("p", "q"), SIZES)
def test_canoncorr_gives_variates_of_unit_variance(p, q):
    x, y = np.hsplit(correlated(30, p + q), [p])
    a, b, r, u, v, _ = canoncorr(x, y)
    assert_allclose(u, (x - x.mean(axis=0)) @ a)
    assert_allclose(v, (y - y.mean(axis=0)) @ b)
    expected = np.block([[np.eye(len(r)), np.diag(r)], [np.diag(r), np.eye(len(r))]])
    assert_allclose(np.cov(u.T, v.T), expected, atol=1e-10)
    assert_allclose(r, cancorr(y, x).cancorr)


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2, 3], [1, 2], "X has 3 rows, but Y has 2"),
        ([1], [1], "at least two rows"),
        ([], [], "should have rows and columns"),
        ([1, 2, 3], [1, np.nan, 2], r"Y\[1, 0\] is nan"),
        (["a", "b"], [1, 2], "X should hold only numbers"),
        ([5, 5, 5], [1, 3, 2], r"X\[:, 0\] is constant"),
    ],
)
def test_canoncorr_says_what_is_wrong(x, y, cause):
    with pytest.raises(ValueError, match=cause):
        canoncorr(x, y)


def test_the_weights_of_tiny_data_are_those_of_the_same_data_at_a_usual_scale():
    data = np.random.default_rng(1).integers(-99, 99, (12, 4))
    usual, tiny = (call(table(data * scale), "To CCA", 2) for scale in (1.0, 2.0**-1035))
    assert_allclose(tiny.y.eigenvectors, usual.y.eigenvectors, atol=1e-8)
