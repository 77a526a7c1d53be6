import numpy as np
import pytest
import scipy.linalg
from multivariate_data import assert_same_directions, correlated, pols, table
from numpy.testing import assert_allclose
from scipy.stats import chi2
from sklearn.decomposition import PCA

from praatlike import Matrix, PatternList, ScriptError, call
from praatlike.numerics.linear import dominant_signs


def test_the_largest_element_is_positive_and_the_first_of_equals_decides():
    vectors = np.array([[0.1, -0.9], [0.5, -0.5 - 1e-15], [-0.5, 0.5 + 1e-15], [0.0, 0.0]])
    assert dominant_signs(vectors).ravel().tolist() == [-1, 1, -1, 1]


@pytest.mark.parametrize("shape", [(2, 3), (4, 9), (5, 5), (30, 4), (20_000, 5)])
@pytest.mark.parametrize("scale", [1, 1e-100, 1e100])
def test_components_are_those_of_scikit_learn(shape, scale):
    data = correlated(*shape)
    rank = min(shape[0] - 1, shape[1])
    reference = PCA(rank, svd_solver="full").fit(data)
    pca = call(table(data * scale), "To PCA")
    assert_allclose(pca.eigenvalues / scale**2, reference.explained_variance_, rtol=1e-9)
    assert_allclose(pca.eigenvectors, reference.components_, atol=1e-9)  # It has our sign rule.


@pytest.mark.parametrize("offset", [0, 1e9])
def test_constant_and_collinear_columns_add_no_component(offset):
    data = correlated(30, 3) + offset
    data = np.column_stack([data, data[:, 0] - 0.3 * data[:, 1], np.full(30, 0.1)])
    pca = call(table(data), "To PCA")
    assert_allclose(pca.eigenvalues, np.linalg.eigvalsh(np.cov(data.T))[:1:-1], rtol=1e-6)
    assert call(pca, "Get fraction variance accounted for", 1, 5) == pytest.approx(1)


def test_columns_in_very_different_units_keep_the_determinant():
    data = correlated(30, 4)
    pca = call(table(data * [1e-12, 1, 1e12, 1]), "To PCA")
    assert pca.eigenvalues.prod() == pytest.approx(np.linalg.det(np.cov(data.T)), rel=1e-9)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ([[1, 2]], "at least two observations"),
        ([[1, 0.1]] * 3, "All columns are constant"),
        ([[1, 1e200], [2, 0], [4, 0]], r'Column 2 \("v2"\) has values too large'),
    ],
)
def test_data_without_components_are_refused(values, cause):
    with pytest.raises(ScriptError, match=cause):
        call(table(values), "To PCA")


def test_the_default_range_tests_all_eigenvalues():
    data = np.random.default_rng(0).normal(size=(30, 3))
    covariance = np.cov(data.T)
    chisq = -29 * np.log(np.linalg.det(covariance) / (covariance.trace() / 3) ** 3)
    pca = call(table(data), "To PCA")
    assert call(pca, "Get equality of eigenvalues") == pytest.approx(chi2.sf(chisq, 5))
    conservative = chisq * (29 - 1 - 23 / 18) / 29
    assert call(pca, "Get equality of eigenvalues", 1, 3, True) == pytest.approx(
        chi2.sf(conservative, 5)
    )


def test_a_projected_covariance_is_that_of_the_projected_data():
    pca, data = call(table(correlated(20, 3)), "To PCA"), table(correlated(15, 3, seed=1))
    scores = data.values @ pca.eigenvectors.T
    projected = call([pca, call(data, "To Covariance")], "Project")
    assert type(projected).__name__ == "Covariance"
    assert_allclose(projected.values, np.cov(scores.T))
    assert_allclose(projected.centroid, scores.mean(axis=0))


def test_patterns_and_the_columns_of_an_oblong_matrix_are_projected():
    data = correlated(8, 3)
    pca, expected = call(table(data), "To PCA"), data @ PCA(2).fit(data).components_.T
    assert_allclose(call([pca, PatternList(data)], "To Matrix (project rows)", 2).values, expected)
    columns = call([pca, Matrix(data.T)], "To Matrix (project columns)", 2)
    assert_allclose(columns.values, expected.T)
    assert_allclose(call(table(data), "To Configuration (pca)", 2).values, expected)


@pytest.mark.parametrize("route", ["To Covariance", "To Correlation"])
def test_a_configuration_is_the_matrix_times_its_first_eigenvectors(route):
    matrix = call(table(correlated(20, 4)), route)
    vectors = scipy.linalg.eigh(matrix.values)[1][:, :1:-1]
    points = call(matrix, "To Configuration", 2)
    assert_allclose(abs(points.values), abs(matrix.values @ vectors))
    assert (points.row_labels, points.column_labels) == (list("1234"), list("12"))


def test_equal_planes_meet_at_no_angle():
    pca = call(table(correlated(20, 4)), "To PCA")
    assert call([pca, pca.copy()], "Get angle between pc1-pc2 planes") == pytest.approx(
        0, abs=1e-12
    )


def test_generalized_eigenvectors_are_those_of_scipy():
    a, b = np.vsplit(pols().values, [200])
    values, vectors = scipy.linalg.eigh(a.T @ a, b.T @ b)
    eigen = call([table(a), table(b)], "To Eigen (gsvd)")
    assert_allclose(eigen.eigenvalues, values[::-1], rtol=1e-8)
    assert_same_directions(eigen.eigenvectors, vectors.T[::-1], atol=1e-8)


def test_a_singular_second_table_is_refused_by_column():
    b = correlated(9, 3)
    b[:, 1] = 2 * b[:, 0]
    with pytest.raises(ScriptError, match=r"Column 2 .* linear combination"):
        call([table(correlated(9, 3)), table(b)], "To Eigen (gsvd)")
