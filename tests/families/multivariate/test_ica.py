import numpy as np
import pytest
from multivariate_data import table
from numpy.testing import assert_allclose

from praatlike import ScriptError, call

TIME = np.arange(2000)
SOURCES = np.column_stack([np.sin(TIME / 7), np.sign(np.sin(TIME / 23 + 0.1)), TIME % 37 / 37])
MIXING = np.array([[1, 0.5, 1.5], [1, 2, 1], [1, 1, 2]])


def separate(praat, data, arguments='0, "negentropy"'):
    praat.add(table(data), name="t")
    return praat.run(f'selectObject: "TableOfReal t"\nTo ICA: {arguments}, 1000, 1e-10').selected[0]


def matches(ica):
    """For each true source, its highest correlation with a found one."""
    found = call(ica, "Extract sources").values
    return abs(np.corrcoef(SOURCES.T, found.T)[:3, 3:]).max(axis=1)


@pytest.mark.parametrize("contrast", ["negentropy", "kurtosis"])
@pytest.mark.parametrize("units", [1, 1e-100, [1e-30, 1, 1e100]])
def test_three_mixed_sources_are_recovered(praat, contrast, units):
    ica = separate(praat, (SOURCES @ MIXING + 1e6) * units, f'0, "{contrast}"')
    assert matches(ica).min() > 0.99


def test_the_matrices_lead_from_data_to_sources_and_back(praat):
    data = table(SOURCES @ MIXING + 5)
    ica, centred = separate(praat, data.values), data.values - data.values.mean(axis=0)
    sources = call(ica, "Extract sources")
    assert_allclose(np.cov(sources.values.T), np.eye(3), atol=1e-12)
    assert_allclose(
        centred @ call(ica, "Extract unmixing matrix").values, sources.values, atol=1e-12
    )
    assert_allclose(sources.values @ call(ica, "Extract mixing matrix").values, centred, atol=1e-12)
    assert_allclose(call([ica, data], "To TableOfReal (unmix)").values, sources.values, atol=1e-12)
    assert_allclose(call([ica, sources], "To TableOfReal (mix)").values, data.values)


def test_order_and_signs_do_not_depend_on_the_random_start(praat):
    first, second = (separate(praat, SOURCES @ MIXING) for _ in range(2))
    assert_allclose(first.mixing, second.mixing, atol=1e-3)


@pytest.mark.parametrize("count", [0, 3])
def test_more_mixtures_than_sources(praat, count):
    data = SOURCES @ np.column_stack([MIXING, [3, -1, 0], [0, 0, 0]])
    ica = separate(praat, data, f'{count}, "negentropy"')
    assert call(ica, "Get number of components") == 3
    assert matches(ica).min() > 0.99
    with pytest.raises(ScriptError, match="only 3 independent directions"):
        separate(praat, data, '4, "negentropy"')


def test_too_few_iterations_give_a_warning():
    with pytest.warns(UserWarning, match="has not converged in 1 iterations"):
        ica = call(table(SOURCES @ MIXING), "To ICA", 2, "kurtosis", 1)
    assert "Number of components: 2\nNumber of dimensions: 3\n" in call(ica, "Info")
