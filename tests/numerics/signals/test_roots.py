import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.signals.poles import Resonances, coefficients_of, resonances_of
from praatlike.numerics.signals.roots import polynomial_roots


@pytest.mark.parametrize(
    ("count", "pairs", "reals"), [(3, 5, 0), (700, 4, 2), (60, 5, 1), (40, 0, 4)]
)
def test_finds_the_roots_that_the_polynomials_were_made_of(count, pairs, reals):
    rng = np.random.default_rng(count)
    upper = rng.uniform(0.5, 1.1, (count, pairs)) * np.exp(1j * rng.uniform(0.1, 3, (count, pairs)))
    roots = np.hstack([upper, upper.conj(), rng.uniform(-1, 1, (count, reals))])

    found = polynomial_roots(np.array([np.poly(row).real[1:] for row in roots]))

    assert np.abs(found[:, :, None] - roots[:, None]).min(axis=1).max() < 1e-7
    assert ((found.imag == 0).sum(axis=1) == reals).all()


@pytest.mark.parametrize("roots", [[0.5] * 3 + [-0.2], [1e6, -3e5, 2.0, 1e-5]])
def test_multiple_and_distant_roots_are_found_too(roots):
    found = polynomial_roots(np.tile(np.poly(roots)[1:], (100, 1)))

    assert_allclose(np.sort(found.real), np.tile(sorted(roots), (100, 1)), rtol=1e-4)


def test_formants_come_back_from_their_filter_without_those_above_nyquist():
    frequencies = np.array([[1500, 500.0], [500, 6000], [2500, np.nan]])
    bandwidths = np.array([[90, 50.0], [60, 70], [120, np.nan]])

    coefficients = coefficients_of(Resonances(frequencies, bandwidths), 10_000)
    found = resonances_of(coefficients, 10_000, keep_all=False)

    assert_allclose(found.frequencies, [[500, 500], [1500, np.nan], [2500, np.nan]])
    assert_allclose(found.bandwidths, [[60, 50], [90, np.nan], [120, np.nan]])


def test_real_poles_count_only_with_keep_all_and_unstable_ones_are_mirrored():
    coefficients = np.poly([0.5, -2])[None, 1:]

    assert np.isnan(resonances_of(coefficients, 8000, keep_all=False).frequencies).all()
    kept = resonances_of(coefficients, 8000, keep_all=True)
    assert_allclose(kept.frequencies[:, 0], [0, 4000])
    assert_allclose(kept.bandwidths, np.log(2) * 8000 / np.pi)
