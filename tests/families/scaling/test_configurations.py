"""Transforms and rotations of points, against scipy and identities."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.linalg import orthogonal_procrustes
from scipy.spatial.distance import cdist
from scipy.stats import ortho_group

from praatlike import AffineTransform, Configuration, ScriptError, call


def cloud(n_points, n_dimensions, seed=0):
    return np.random.default_rng(seed).normal(size=(n_points, n_dimensions))


@pytest.mark.parametrize("shape", [(9, 3), (2, 4)])
@pytest.mark.parametrize("size", [1, 1e-170, 1e170])
def test_procrustes_attains_scipys_fit(shape, size):
    target, moved = cloud(*shape, seed=1), cloud(*shape, seed=2)
    source = moved - moved.mean(axis=0)
    rotation, match = orthogonal_procrustes(source, target - target.mean(axis=0))
    expected = match / np.sum(source**2) * source @ rotation + target.mean(axis=0)

    points = Configuration(moved * size)
    transform = call([Configuration(target * size), points], "To Procrustes", "no")

    assert_allclose(call([points, transform], "To Configuration").values / size, expected)


def test_the_inverse_is_equation_36():
    x, y = Configuration(cloud(7, 3, 1)), Configuration(cloud(7, 3, 2))
    fit = call([y, x], "To Procrustus")
    back = call([y, fit], "To Configuration (inverse)")
    assert_allclose(back.values, (y.values - fit.translation) @ fit.matrix.T / fit.scale)
    assert_allclose(call([back, fit], "To Configuration").values, y.values)


def test_inverting_an_asymmetric_transform():
    inverse = call(AffineTransform(np.array([[0.0, 1], [3, 5]]), np.array([1.0, 2])), "Invert")
    assert_allclose(inverse.matrix, [[-5 / 3, 1 / 3], [1, 0]], atol=1e-15)
    assert_allclose(inverse.translation, [-1 / 3, -1 / 3])


def test_what_has_no_answer_is_an_error():
    with pytest.raises(ScriptError, match="no inverse"):
        call(AffineTransform(np.ones((2, 2)), np.zeros(2)), "Invert")
    with pytest.raises(ScriptError, match="coincide"):
        call([Configuration(cloud(3, 2)), Configuration(np.ones((3, 2)))], "To Procrustes", "no")


@pytest.mark.parametrize("seed", range(4))
def test_congruence_undoes_a_rotation_whatever_the_column_scales(seed):
    points, rotation = cloud(12, 3, seed), ortho_group.rvs(3, random_state=seed)
    pair = [Configuration(points * [1, 5, 0.3]), Configuration(points @ rotation.T)]
    found = call(pair, "To AffineTransform (congruence)", 200, 1e-12)
    assert_allclose(found.matrix, rotation, atol=1e-6)


def test_normalizing_the_whole_sets_its_sum_of_squares():
    points = Configuration(cloud(5, 2))
    for asked, expected in ((9, 9), (0, 5)):
        call(points, "Normalize", asked, "no")
        assert_allclose(np.sum(points.values**2), expected)


@pytest.mark.parametrize("shape", [(8, 3), (2, 3)])
def test_principal_axes_hold_the_singular_values(shape):
    points = Configuration(cloud(*shape) + 1)
    singular = np.linalg.svd(points.values)[1]
    call(points, "Rotate (pc)")
    expected = np.diag(np.pad(singular**2, (0, 3 - len(singular))))
    assert_allclose(points.values.T @ points.values, expected, atol=1e-12)


@pytest.mark.parametrize("metric", [1, 2, 3])
def test_distances_use_the_metric_and_the_weights(metric):
    points, weights = cloud(150, 3), [1, 2, 0.5]
    found = call(Configuration(points, metric=metric, weights=weights), "To Distance")
    assert_allclose(found.values, cdist(points, points, "minkowski", p=metric, w=weights))
