"""Data for the tests of the multivariate commands."""

import numpy as np
from numpy.testing import assert_allclose

from praatlike import TableOfReal, call


def correlated(n_rows, n_columns, seed=0):
    """Columns that correlate, with different means and scales."""
    random = np.random.default_rng(seed)
    mixing = np.eye(n_columns) + 0.4 * random.normal(size=(n_columns, n_columns))
    scales = np.arange(1, n_columns + 1)
    return random.normal(size=(n_rows, n_columns)) @ mixing * scales + 10 * scales


def table(values, row_labels=None):
    return TableOfReal(values, row_labels, [f"v{j + 1}" for j in range(np.shape(values)[1])])


def grouped(counts=(9, 14, 11), n_columns=3, seed=0):
    """Data with their group labels "a", "b" ..., in no order."""
    random = np.random.default_rng(seed)
    codes = random.permutation(np.repeat(np.arange(len(counts)), counts))
    centroids = 2 * random.normal(size=(len(counts), n_columns))
    data = correlated(len(codes), n_columns, seed) + centroids[codes]
    return data, [chr(ord("a") + code) for code in codes]


def pols(with_levels=True):
    """The vowels of Pols et al. (1973), with the logarithms of the frequencies."""
    vowels = call("Create TableOfReal (Pols 1973)", with_levels)
    vowels.values[:, :3] = np.log10(vowels.values[:, :3])
    return vowels


def assert_same_directions(rows, expected, atol=1e-9):
    """The unit-length `rows` are the `expected` ones, but for length and sign."""
    expected = np.array(expected, dtype=float)
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    signs = np.sign((rows * expected).sum(axis=1, keepdims=True))
    assert_allclose(rows, signs * expected, atol=atol)
