"""The numbers printed in Weenink (2003) and in Liu's 2017 lecture."""

import numpy as np
import pytest
from multivariate_data import assert_same_directions, pols
from numpy.testing import assert_allclose

from praatlike import TableOfReal, call, canoncorr

TABLE_1 = [
    [1, -0.338, 0.191, 0.384, -0.507, -0.014],
    [-0.302, 1, 0.190, -0.106, 0.530, -0.568],
    [0.195, 0.120, 1, 0.113, -0.036, 0.019],
    [0.370, -0.090, 0.116, 1, -0.042, 0.085],
    [-0.533, 0.512, -0.044, -0.042, 1, 0.127],
    [-0.021, -0.605, 0.017, 0.085, 0.127, 1],
]
TABLE_2 = [
    [1, -0.189, 0.307, 0.469, -0.442, 0.099],
    [-0.407, 1, 0.236, 0.030, 0.595, -0.5225],  # printed -0.522, but it rounds to -0.523
    [0.077, 0.001, 1, 0.232, 0.076, 0.136],
    [0.262, -0.207, -0.004, 1, 0.078, 0.203],
    [-0.614, 0.417, -0.162, -0.161, 1, 0.243],
    [-0.140, -0.675, -0.103, -0.035, 0.007, 1],
]
TABLE_3 = np.array(
    [
        [0.867, -0.187, 0.971, -0.148, -0.092, 0.714, -0.694],
        [0.545, 0.891, 0.443, -0.099, 0.646, -0.428, -0.632],
        [0.072, 0.166, 0.017, -0.986, -0.788, -0.530, -0.313],
    ]
)
LECTURE = np.array(
    [
        [1, 1, 3, 4, 4, -1.07846],
        [2, 3, 2, 3, 3, 1.214359],
        [1, 1, 1, 2, 2, 0.307180],
        [1, 1, 2, 2, 3, -0.385641],
        [2, 2, 3, 2, 1, -0.078461],
        [3, 3, 2, 1, 1, 1.61436],
        [1, 3, 2, 1, 2, 0.814359],
        [4, 3, 5, 2, 1, -0.0641016],
        [5, 5, 5, 1, 2, 1.535900],
    ]
)


def test_table_1_has_hertz_above_the_diagonal_and_logarithms_below():
    in_hertz = call(call("Create TableOfReal (Pols 1973)", True), "To Correlation").values
    in_logarithms = call(pols(), "To Correlation").values
    assert_allclose(np.triu(in_hertz) + np.tril(in_logarithms, -1), TABLE_1, atol=5e-4)


def test_table_2():
    limits = call(call(pols(), "To Correlation"), "Confidence intervals", 0.95, 0, "Ruben")
    assert_allclose(limits.values, TABLE_2, atol=5e-4)


def test_table_3():
    vowels = pols()
    call(vowels, "Standardize columns")
    cca = call(vowels, "To CCA", 3)
    weights = np.hstack([cca.y.eigenvectors, cca.x.eigenvectors])
    signs = np.sign((weights * TABLE_3[:, 1:]).sum(axis=1, keepdims=True))
    assert_allclose(cca.correlations, TABLE_3[:, 0], atol=5e-4)
    assert_allclose(signs * weights, TABLE_3[:, 1:], atol=5e-4)


def correctly_classified(vowels):
    result = call([call(vowels, "To Discriminant"), vowels], "To ClassificationTable", True, True)
    guesses = np.array(result.column_labels)[result.values.argmax(axis=1)]
    return (guesses == vowels.row_labels).sum()


def test_the_formants_classify_74_percent():
    assert correctly_classified(pols(with_levels=False)) == 444


def test_the_formants_without_logarithms_classify_72_8_percent():
    assert correctly_classified(call("Create TableOfReal (Pols 1973)", False)) == 437


def test_two_components_account_for_95_8_percent():
    scaled = TableOfReal(pols(with_levels=False).values - np.log10([500, 1500, 2500]) + 0.5)
    share = call(call(scaled, "To PCA"), "Get fraction variance accounted for", 1, 2)
    assert share == pytest.approx(0.957966, abs=5e-7)


def test_canoncorr_gives_the_weights_of_the_lecture():
    a, b, r, *_ = canoncorr(LECTURE[:, :3], LECTURE[:, 3:])
    printed = np.array(
        [
            [-0.4324, -1.4468, -0.8180],
            [-0.6485, 1.0610, 0.6070],
            [0.7489, 0.2902, 0.9838],
            [0, -0.8487, -1.5200],
            [0, 1.3346, 0.2524],
            [-1.0809, 0.0216, -0.9702],
        ]
    )
    assert_allclose(np.vstack([a, b]) * np.sign(a[0] * printed[0]), printed, atol=5e-5)
    assert_allclose(r, [1, 0.519383, 0.091031], atol=5e-7)


def test_canoncorr_gives_the_statistics_of_the_lecture():
    stats = np.column_stack(canoncorr(LECTURE[:, :3], LECTURE[:, 3:]).stats)
    # The first pair measures how the data were rounded, and doubles hold three digits of that.
    exact = [2.02908e-13, 9, 7.451818, 135935, 1.5834e-18, 131.5171, 5.7808e-24]
    assert_allclose(stats[0], exact, rtol=0.01)
    assert_allclose(stats[1], [0.724190, 4, 8, 0.350194, 0.837038, 1.452156, 0.835081], atol=5e-7)
    assert_allclose(stats[2], [0.991713, 1, 5, 0.041779, 0.846101, 0.059970, 0.806543], atol=5e-7)


def test_a_cca_has_the_unit_weights_of_the_lecture():
    cca = call(TableOfReal(LECTURE), "To CCA", 3)
    printed = [[0.4, 0.6, -0.6928], [0.7961, -0.5838, -0.1597], [-0.5776, 0.4286, 0.6947]]
    assert_same_directions(cca.y.eigenvectors, printed, atol=1e-4)
