import re

import numpy as np
import pytest
from multivariate_data import correlated, table
from numpy.testing import assert_allclose
from scipy import stats
from scipy.spatial.distance import pdist, squareform

from praatlike import ScriptError, call


def covariance_of(data):
    return call(table(data), "To Covariance")


@pytest.mark.parametrize("scale", [1e-200, 1e-100, 1e100, 1e200])
def test_correlations_are_the_same_at_any_scale(scale):
    data = correlated(20, 3)
    assert_allclose(call(table(data * scale), "To Correlation").values, np.corrcoef(data.T))


@pytest.mark.parametrize("scale", [1e-100, 1e100])
def test_a_covariance_scales_to_correlations(scale):
    data = correlated(20, 3)
    assert_allclose(call(covariance_of(data * scale), "To Correlation").values, np.corrcoef(data.T))


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_squares_beyond_the_range_of_numbers_are_refused_by_column(scale):
    with pytest.raises(ScriptError, match=r'Column 3 \("v3"\) has values too large or too small'):
        call(table(correlated(9, 3) * [1, 1, scale]), "To SSCP", 0, 0, 2, 3)


def test_tall_data_far_from_the_origin_keep_their_covariance():
    data = np.round(correlated(50_000, 3) * 64) / 64
    assert_allclose(covariance_of(data + 1e9).values, np.cov(data.T), rtol=1e-11)


def test_a_constant_column_has_undefined_correlations():
    with pytest.warns(UserWarning, match="Column 2 .* does not vary"):
        values = call(table([[1, 0.1, 2], [2, 0.1, 4], [4, 0.1, 8]]), "To Correlation").values
    assert_allclose(values, [[1, np.nan, 1], [np.nan] * 3, [1, np.nan, 1]])
    assert np.nanmax(values) == 1


def test_rank_correlations_share_tied_ranks():
    data = np.round(correlated(30, 3))
    expected = stats.spearmanr(data).statistic
    assert_allclose(call(table(data), "To Correlation (rank)").values, expected)


def test_row_weights_multiply_the_products_of_each_row():
    data = correlated(9, 3)
    centred = data[:, 1:] - data[:, 1:].mean(axis=0)
    sscp = call(table(data), "To SSCP (row weights)", 0, 0, 2, 3, 1)
    assert_allclose(sscp.values, centred.T * data[:, 0] @ centred)


def test_only_the_chosen_block_needs_to_be_defined():
    data = table([[np.nan, 1], [3, 2], [5, np.nan]])
    assert call(data, "To SSCP", 2, 3, 1, 1).values == [[2]]
    with pytest.raises(ScriptError, match="row 3, column 2 is undefined"):
        call(data, "To SSCP", 2, 3, 1, 2)


def test_the_t_tests_are_those_of_scipy():
    data = correlated(8, 2) - [9, 18]
    covariance = covariance_of(data)
    paired = call(covariance, "Get significance of means difference", 1, 2, 0, True, False)
    assert paired == pytest.approx(stats.ttest_rel(*data.T).pvalue)
    with pytest.raises(ScriptError, match="no variable 100000000"):
        call(covariance, "Get significance of one mean", 1e8, 0)


def test_the_density_follows_a_changed_cell():
    covariance = call("Create simple Covariance", "c", [2, 0.5, 1], [1, 2], 10)
    call(covariance, "Get probability at position", "0 3")
    call(covariance, "Set value", 1, 2, -0.9)
    expected = stats.multivariate_normal([1, 2], [[2, -0.9], [-0.9, 1]]).pdf([0, 3])
    assert call(covariance, "Get probability at position", "0 3") == pytest.approx(expected)


def test_a_singular_covariance_is_refused_by_column():
    data = correlated(9, 3)
    data[:, 2] = data[:, 0] - data[:, 1]
    covariance, cause = covariance_of(data), r'Column 3 \("v3"\) is a linear combination'
    assert np.isnan(call(covariance, "Get ln(determinant)"))
    with pytest.raises(ScriptError, match=cause):
        call(covariance, "Get probability at position", "1 2 3")
    with pytest.raises(ScriptError, match=cause):
        call([covariance, table(data)], "To TableOfReal (mahalanobis)")
    sample = call(covariance, "To TableOfReal (random sampling)", 5).values
    assert_allclose(sample[:, 2], sample[:, 0] - sample[:, 1])


def test_a_matrix_that_is_not_symmetric_is_refused():
    correlation = call(table(correlated(9, 3)), "To Correlation")
    call(correlation, "Set value", 1, 3, 0.01)
    with pytest.raises(ScriptError, match="row 1, column 3 differs from its mirror image"):
        call(correlation, "To PCA")


def test_the_confidence_ellipse_is_the_region_of_hotelling():
    data = correlated(12, 2)
    squared_radius = 2 * 11 / (12 * 10) * stats.f.ppf(0.95, 2, 10)
    expected = np.pi * squared_radius * np.sqrt(np.linalg.det(np.cov(data.T)))
    assert call(call(table(data), "To SSCP"), "Get confidence ellipse area") == pytest.approx(
        expected
    )


@pytest.mark.parametrize("approximation", ["Ruben", "Fisher"])
@pytest.mark.parametrize("r", [-1, -0.9, 0, 0.9, 1])
def test_an_interval_holds_its_correlation(approximation, r):
    correlation = call("Create simple Correlation", "c", [1, r, 1], [0, 0], 6)
    limits = call(correlation, "Confidence intervals", 0.99, 1, approximation).values
    assert -1 <= limits[1, 0] <= r <= limits[0, 1] <= 1


def test_ruben_refuses_where_it_breaks_down():
    correlation = call("Create simple Correlation", "c", [1, 0.9, 1], [0, 0], 5)
    with pytest.raises(ScriptError, match="Ruben's approximation breaks down"):
        call(correlation, "Confidence intervals", 0.995, 1, "Ruben")


def figure(report, name):
    return float(re.search(f"{name}: (.*)", report)[1])


def test_the_normality_report_has_the_figures_of_praat():
    row, col = np.mgrid[1:13, 1:5]
    data = (row**2 * (2 * col + 1) + row * col**2 * 7 + col * 11 + row + col) % 31 / 4
    report = call(table(data + row * 5 % 7 * col / 2 + col), "Report multivariate normality", 0.5)
    names = "Significance of normality", "BHEP statistic", "Lognormal mean", "Lognormal variance"
    expected = [0.5334714813335721, 0.8048224752896753, -0.2068788699780274, 0.12208067235343723]
    assert_allclose([figure(report, name) for name in names], expected)


def test_the_normality_statistic_of_many_rows_follows_its_definition():
    data = np.random.default_rng(0).exponential(size=(600, 2))
    report = call(table(data), "Report multivariate normality", np.sqrt(0.5))  # beta is 1
    inverse, centred = np.linalg.inv(np.cov(data.T)), data - data.mean(axis=0)
    pairs = np.exp(-(squareform(pdist(data, "mahalanobis", VI=inverse)) ** 2) / 2).sum()
    singles = np.exp(-(centred @ inverse * centred).sum(axis=1) / 4).sum()
    assert figure(report, "BHEP statistic") == pytest.approx(pairs / 600 - singles + 200)
    assert figure(report, "Significance of normality") < 1e-6


def shuffled(praat, title, *tables):
    for i, values in enumerate(tables):
        praat.add(table(values), name=f"t{i}")
    ids = [f'"TableOfReal t{i}"' for i in range(len(tables))]
    praat.run(f'selectObject: {", ".join(ids)}\np$ = Report {title}: 199, "no"')
    return float(praat.variables["p$"].split()[0])


NOISE = np.random.default_rng(4).normal(size=(80, 4))
SHARED = np.random.default_rng(5).normal(size=(80, 1))
MEANS = np.array([0, 10, 20, 1e6])


@pytest.mark.parametrize(
    ("title", "fitting", "misfitting"),
    [
        ("covariance sphericity", NOISE, NOISE * [1, 1, 1, 3]),
        ("covariance identity", NOISE * [1, 1, 1, 3], NOISE + SHARED),
        ("covariance compound symmetry", NOISE + SHARED, NOISE + SHARED * [2, 2, 0, 0]),
    ],
)
def test_shuffling_rejects_only_the_wrong_shape(praat, title, fitting, misfitting):
    assert shuffled(praat, title, fitting + MEANS) > 0.05
    assert shuffled(praat, title, misfitting + MEANS) <= 0.02


def test_shuffling_compares_covariances_and_leaves_the_tables_alone(praat):
    title, first = "equality of covariances", NOISE[:40].copy()
    assert shuffled(praat, title, first, NOISE[40:] + MEANS) > 0.05
    assert (praat["TableOfReal t0"].values == NOISE[:40]).all()
    assert shuffled(praat, title, first, (NOISE + 2 * SHARED)[40:]) <= 0.02
