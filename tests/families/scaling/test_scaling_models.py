"""Multidimensional scaling, against scipy and known figures."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.interpolate import BSpline
from scipy.optimize import isotonic_regression, nnls
from scipy.spatial.distance import pdist, squareform

from praatlike import Configuration, Dissimilarity, Distance, ScriptError, call
from praatlike.numerics.scaling import disparities

POINTS = np.random.default_rng(1).normal(size=(15, 2))
DISTANCES = pdist(POINTS)
NOISY = DISTANCES**1.5 + np.random.default_rng(2).random(len(DISTANCES))


def dissimilarity(values):
    return Dissimilarity(squareform(values))


@pytest.mark.parametrize("noise", [0, 0.01, 1, 100])
def test_rising_fit_equals_scipys(noise):
    values = np.linspace(0, 1, 3000) + noise * np.random.default_rng(3).normal(size=3000)
    values[-1] = -50
    assert_allclose(disparities.rising_fit(values), isotonic_regression(values).x, atol=1e-10)


@pytest.mark.parametrize("ties", ["None", "Primary approach", "Secondary approach"])
def test_monotone_regression_handles_ties(ties):
    levels = NOISY.round()
    within = DISTANCES * {"None": 0, "Primary approach": 1, "Secondary approach": -1}[ties]
    order = np.lexsort([within, levels])  # Falling distances force a tie into one block.
    expected = np.empty(len(order))
    expected[order] = isotonic_regression(DISTANCES[order]).x
    pair = [dissimilarity(levels), Distance(squareform(DISTANCES))]
    assert_allclose(squareform(call(pair, "Monotone regression", ties).values), expected)


def test_interval_stress_is_that_of_the_least_squares_line():
    misses = DISTANCES - np.polyval(np.polyfit(NOISY + 50, DISTANCES, 1), NOISY + 50)
    pair = [Configuration(POINTS), dissimilarity(NOISY + 50)]
    found = call(pair, "Get stress (interval mds)", "Normalized")
    assert_allclose(found, np.sum(misses**2) / np.sum(DISTANCES**2))


@pytest.mark.parametrize(("n_knots", "order"), [(0, 1), (3, 0), (1, 1), (4, 3)])
def test_spline_stress_is_that_of_scipys_splines(n_knots, order):
    knots = np.pad(np.quantile(NOISY, np.linspace(0, 1, n_knots + 2)), order, mode="edge")
    basis = BSpline.design_matrix(NOISY, knots, order).toarray()[:, ::-1].cumsum(axis=1)
    pair = [Configuration(POINTS), dissimilarity(NOISY)]
    found = call(pair, "Get stress (i-spline mds)", n_knots, order, "Normalized")
    assert_allclose(found, nnls(basis, DISTANCES)[1] ** 2 / np.sum(DISTANCES**2))


def test_kruskals_two_stresses_have_their_own_denominators():
    ordered = DISTANCES[NOISY.argsort()]
    misses = np.sum((ordered - isotonic_regression(ordered).x) ** 2)
    pair = [Configuration(POINTS), dissimilarity(NOISY)]
    for number, spread in ((1, ordered), (2, ordered - ordered.mean())):
        found = call(pair, "Get stress", "Primary approach", f"Kruskal's stress-{number}")
        assert_allclose(found**2, misses / np.sum(spread**2))


def test_classical_scaling_reproduces_euclidean_distances():
    found = call(Distance(squareform(DISTANCES)), "To Configuration (torsca)", 2)
    assert_allclose(pdist(found.values), DISTANCES)


def test_the_additive_constant_of_shortened_distances_restores_them():
    found = call(dissimilarity(DISTANCES - 0.01), "Get additive constant")
    assert_allclose(found, 0.01, rtol=1e-6)


@pytest.mark.parametrize(("metric", "number"), [(2, 1), (2, 2), (3, 1)])
def test_kruskal_recovers_the_order_of_distances(metric, number):
    ranks = dissimilarity(pdist(POINTS, "minkowski", p=metric) ** 3)
    options = ("Primary approach", f"Kruskal's stress-{number}")
    start = Configuration(POINTS + 0.3 * np.sin(np.arange(30)).reshape(15, 2), metric=metric)
    for found in (
        call([start, ranks], "To Configuration (kruskal)", *options, 1e-9, 300, 1),
        call(ranks, "To Configuration (kruskal)", 2, metric, *options, 1e-9, 300, 1),
    ):
        assert found.metric == metric
        assert call([found, ranks], "Get stress", *options) < 0.02


def test_a_spline_straightens_the_letter_r(praat):
    praat.run("Create letter R example: 0\nTo Configuration (i-spline mds): 2, 6, 2, 1e-7, 99, 2")
    true = np.sqrt(squareform(praat["Dissimilarity R"].values) - 5)
    assert np.corrcoef(pdist(praat["Configuration R_ispline"].values), true)[0, 1] > 0.999


def test_repetitions_escape_from_a_start_on_a_line(praat):
    praat.add(dissimilarity(DISTANCES), name="d")
    praat.add(Configuration(POINTS * [1, 0]), name="line")
    select = 'selectObject: "Dissimilarity d", "Configuration line"\n'
    found = praat.run(select + "To Configuration (absolute mds): 1e-12, 500, 6").selected[0]
    assert_allclose(pdist(found.values), DISTANCES, atol=1e-4)


@pytest.mark.parametrize(
    ("cells", "dimensions", "message"),
    [
        (np.ones((2, 3)), 1, "square"),
        (np.ones((1, 1)), 1, "two points"),
        (np.zeros((3, 3)), 1, "some above 0"),
        (np.ones((3, 3)), 4, "more dimensions"),
    ],
)
def test_unusable_dissimilarities_are_refused(cells, dimensions, message):
    with pytest.raises(ScriptError, match=message):
        call(Dissimilarity(cells), "To Configuration (ratio mds)", dimensions, 1e-5, 50, 1)
