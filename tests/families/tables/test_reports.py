"""The statistical reports of a Table, judged by scipy and statsmodels."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import stats
from scipy.spatial.distance import cdist

from praatlike import ScriptError, Table, call

GROUPS = np.array(list("abc" * 9 + "aab"))


def after(report, label):
    text = re.search(re.escape(label) + r"\s*(\S+)", report)[1]
    return np.nan if text == "--undefined--" else float(text)


def line(report, label):
    return [float(x) for x in re.search(rf"^ *{label}\t(.*)", report, re.M)[1].split()]


def scores(seed, n=30):
    return np.random.default_rng(seed).integers(9, size=n) * 1.0


@pytest.mark.parametrize("n", [5, 64, 700])
def test_kendall_counts_pairs_that_are_tied_in_both_columns(n):
    x, y = scores(1, n), scores(1, n) + scores(2, n) // 3
    report = call(Table({"x": x, "y": y}), "Report correlation (Kendall tau)", "x", "y", 0.025)
    assert_allclose(after(report, "Correlation ="), stats.kendalltau(x, y).statistic)


@pytest.mark.parametrize("scale", [1, 1e-200, 1e200])
def test_pearson_holds_at_any_scale(scale):
    x, y = scores(1), scores(1) + scores(2) / 4
    table = Table({"x": x * scale, "y": y * scale})
    report = call(table, "Report correlation (Pearson r)", "x", "y", 0.025)
    expected = stats.pearsonr(x, y)
    found = [after(report, label) for label in ("Correlation =", "zero =", "Lower limit =")]
    assert_allclose(found, [expected[0], expected[1] / 2, expected.confidence_interval().low])


def test_equal_constants_do_not_differ_significantly():
    table = Table({"x": [0.1] * 3, "y": [0.1] * 3})
    assert np.isnan(after(call(table, "Report difference (Student t)", "x", "y", 0.025), "zero ="))


@pytest.mark.parametrize(("first", "second"), ["ab", "ba"])
def test_wilcoxon_shares_ranks_and_names_the_larger_group(first, second):
    x = scores(3) + 3 * (GROUPS == "b")
    title = "Report group difference (Wilcoxon rank sum)"
    report = call(Table({"x": x, "g": GROUPS}), title, "x", "g", first, second)
    u, p = stats.mannwhitneyu(x[first == GROUPS], x[second == GROUPS], use_continuity=False)
    assert_allclose([after(report, "Rank sum:"), after(report, "zero:")], [u, p / 2])
    assert "Larger: b\n" in report


def test_kruskal_wallis_corrects_for_ties():
    x = scores(4)
    report = call(Table({"x": x, "g": GROUPS}), "Report one-way Kruskal-Wallis", "x", "g")
    expected = stats.kruskal(*(x[group == GROUPS] for group in "abc"))
    assert_allclose([after(report, "Chi squared:"), after(report, "Probability:")], expected)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_one_way_anova_holds_far_from_the_origin_and_prints_whole_means(offset):
    x = scores(5)
    table = Table({"x": x + offset, "g": GROUPS})
    report = call(table, "Report one-way anova", "x", "g", False, False, False)
    expected = stats.f_oneway(*(x[group == GROUPS] for group in "abc"))
    assert_allclose(line(report, "Between")[3:], expected, rtol=1e-8)
    assert_allclose(line(report, "a"), [x[GROUPS == "a"].mean() + offset, 11], rtol=1e-15)


def test_tukey_probabilities_of_many_groups():
    groups = np.arange(120) % 30
    x = scores(6, 120) + groups**2 / 40
    table = Table({"x": x, "g": groups})
    report, means, p = call(table, "Report one-way anova", "x", "g", True, False, True)
    error = np.sqrt(line(report, "Within")[2] / 4)
    for later in (1, 12, 20, 24):
        q = (means["Mean"][later] - means["Mean"][0]) / error
        expected = stats.studentized_range.sf(q, 30, 90)
        assert_allclose(p.number_at(0, later), expected, rtol=1e-5, atol=1e-10)


def test_two_way_anova_of_unequal_cells_is_type_three_for_two_by_two():
    frame = Table({"y": scores(7), "a": GROUPS == "a", "b": np.arange(30) % 4 == 0}).to_pandas()
    report = call(Table.from_pandas(frame), "Report two-way anova", "y", "a", "b", False)
    model = sm.formula.ols("y ~ C(a, Sum) * C(b, Sum)", frame).fit()
    expected = sm.stats.anova_lm(model, typ=3)
    found = [line(report, source) for source in ("a", "b", "a x b", "Error")]
    assert_allclose([row[0] for row in found], expected.sum_sq[1:], rtol=1e-8)
    assert_allclose([row[4] for row in found[:3]], expected["PR(>F)"][1:4], rtol=1e-8)


def test_two_way_anova_names_an_empty_cell():
    table = Table({"y": [1, 2, 3], "a": ["p", "p", "q"], "b": ["r", "s", "r"]})
    with pytest.raises(ScriptError, match='a "q" and b "s"'):
        call(table, "Report two-way anova", "y", "a", "b", False)


def test_mahalanobis_distances_are_within_each_group():
    data, far = np.column_stack([scores(8), scores(9)]), np.zeros(30, dtype=bool)
    for rows in (group == GROUPS for group in "abc"):
        inverse = np.linalg.inv(np.cov(data[rows].T))
        far[rows] = cdist(data[rows], [data[rows].mean(0)], "mahalanobis", VI=inverse)[:, 0] > 1.4
    table = Table({"x": data[:, 0], "y": data[:, 1], "g": GROUPS, "row": np.arange(30)})
    found = call(table, "Extract rows where (mahalanobis)", "x y", "greater than", 1.4, "g")
    assert found["row"].tolist() == np.flatnonzero(far).tolist()


def test_mahalanobis_names_a_singular_group():
    table = Table({"x": scores(8), "y": scores(9) * (GROUPS != "b"), "g": GROUPS})
    with pytest.raises(ScriptError, match='"y" in group "b" is constant'):
        call(table, "Extract rows where (mahalanobis)", "x y", "greater than", 2, "g")


def test_the_studentized_range_of_several_rows():
    assert_allclose(call([], "Get TukeyQ", 2, 3, 10, 2), 0.5793290220094219, rtol=1e-7)  # Praat's
    assert_allclose(call([], "Get invTukeyQ", 0.5793290220094219, 3, 10, 2), 2, rtol=1e-6)
