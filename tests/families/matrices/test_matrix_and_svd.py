import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import interpolate, linalg

from praatlike import ScriptError, call
from praatlike.families.matrices.matrix import Matrix
from praatlike.numerics.sampling import Axis


def random(*shape):
    return np.random.default_rng(sum(shape)).normal(size=shape)


def test_too_few_equations_get_the_shortest_solution():
    a, b = random(2, 5), random(2, 1)
    shortest = linalg.pinv(a) @ b
    assert_allclose(call(Matrix(np.hstack([a, b])), "Solve equation").values, shortest.T)
    assert_allclose(call([Matrix(a), Matrix(b)], "Solve matrix equation").values, shortest)


@pytest.mark.parametrize(("tolerance", "second"), [(0, 1e9), (1e-7, 0), (5, 0)])
def test_the_tolerance_drops_small_singular_values(tolerance, second):
    solution = call(Matrix([[1, 0, 1], [0, 1e-9, 1]]), "Solve equation", tolerance)
    assert_allclose(solution.values, [[1, second]])


@pytest.mark.parametrize("cells", [[[1, -2, 0], [3, 1, 1], [0, 1, 4]], [[1, 2], [3, 4]], [[2]]])
def test_complex_eigenvectors_satisfy_their_equation(cells):
    vectors, values = (m.values.view(complex) for m in call(Matrix(cells), "Eigen (complex)"))
    assert_allclose(np.array(cells) @ vectors, vectors * values.T, atol=1e-12)
    assert_allclose(np.linalg.norm(vectors, axis=0), 1)
    assert_allclose(vectors.real.max(0), np.abs(vectors).max(0))


def test_an_asymmetric_cell_is_named():
    with pytest.raises(ScriptError, match="row 1, column 2 differs from its mirror"):
        call(Matrix([[1, 2], [3, 4]]), "Eigen")


def test_interpolation_is_bilinear():
    cells = random(3, 4)
    matrix = Matrix(cells, Axis(0, 2, 0.5, 0.25), Axis(10, 40, 10, 15))
    reference = interpolate.RegularGridInterpolator(([15, 25, 35], [0.25, 0.75, 1.25, 1.75]), cells)
    for x, y in [(0.25, 15), (0.3, 34), (1.75, 20), (1.75, 35)]:
        assert_allclose(call(matrix, "Get value at xy", x, y), reference([y, x])[0])


def test_merging_and_transposing_carry_the_domains():
    first = Matrix(np.ones((2, 2)), Axis(0, 2, 0.5, 0.25), Axis(10, 40, 10, 15))
    second = Matrix(np.ones((1, 3)), Axis(-1, 7, 2, 1), Axis(3, 4, 5, 6))
    result = call(call([first, second], "Merge (append rows)"), "Transpose")
    assert (result.y, result.x) == ((-1, 7, 0.5, 0.25), (10, 41, 10, 15))


@pytest.mark.parametrize("power", [0.5, 1, 2, 3])
def test_norms_do_not_overflow(power):
    cells = random(3, 4)
    expected = np.linalg.norm(cells.ravel(), power) * 1e200
    assert_allclose(call(Matrix(cells * 1e200), "Get norm", power), expected)


def test_extremes_pass_over_undefined_cells():
    matrix = Matrix([[np.nan, 2], [-1, 0]])
    assert (call(matrix, "Get minimum"), call(matrix, "Get maximum")) == (-1, 2)


def test_a_range_without_cells_has_no_mean():
    assert np.isnan(call(Matrix([[1, 2]]), "Get mean", 5, 1e300, 0, 0))


def test_activations_are_a_copy_of_the_cells():
    matrix = Matrix([[0.1, 0.2, 0.3]])
    activations = call(matrix, "To Activation")
    assert (activations.values.tolist(), activations.x) == ([[0.1, 0.2, 0.3]], (1, 3, 1, 1))
    assert not np.shares_memory(activations.values, matrix.values)


@pytest.mark.parametrize("shape", [(6, 3), (4, 4), (3, 6), (1, 1)])
@pytest.mark.parametrize("title", ["To Matrix...", "To TableOfReal..."])
def test_the_components_rebuild_the_matrix(shape, title):
    cells = random(*shape)
    svd = call(Matrix(cells), "To SVD")
    assert_allclose(call(svd, title, 1, 0).values, cells)
    residue = cells - call(svd, title, 1, 1).values
    assert_allclose(np.linalg.norm(residue), np.linalg.norm(linalg.svdvals(cells)[1:]), atol=1e-14)


def test_right_singular_vectors_have_the_dominant_sign():
    svd = call(Matrix(random(8, 5)), "To SVD")
    vectors = call(svd, "Extract right singular vectors").values
    assert (vectors.max(0) == np.abs(vectors).max(0)).all()


@pytest.mark.parametrize("freedom", [0.01, 1, 2.999])
@pytest.mark.parametrize("scale", [1e-100, 1, 1e100])
def test_shrinkage_gives_the_trace_of_the_ridge_hat_matrix(freedom, scale):
    x = random(7, 3)
    penalty = call(call(Matrix(x * scale), "To SVD"), "Get shrinkage parameter", freedom) / scale**2
    hat = x @ linalg.solve(x.T @ x + penalty * np.eye(3), x.T)
    assert_allclose(np.trace(hat), freedom)


def test_zeros_have_rank_zero():
    assert call(call(Matrix(np.zeros((3, 2))), "To SVD"), "Get rank") == 0
