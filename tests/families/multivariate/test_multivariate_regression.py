import numpy as np
import pytest
from multivariate_data import correlated, table
from numpy.testing import assert_allclose
from statsmodels.regression.linear_model import OLS

from praatlike import ScriptError, call


def regression(data, ny):
    return call(table(data), "To MultivariateRegression", ny)


@pytest.mark.parametrize(("ny", "nx"), [(1, 1), (1, 4), (3, 2)])
def test_every_query_agrees_with_statsmodels(ny, nx):
    data = correlated(25, ny + nx)
    fit, design = regression(data, ny), np.column_stack([np.ones(25), data[:, ny:]])
    predicted = call([fit, table(data)], "Predict", ny + 1)
    assert predicted.column_labels == table(data).column_labels[:ny]
    for y in range(1, ny + 1):
        ols = OLS(data[:, y - 1], design).fit()
        expected = np.column_stack([ols.params, ols.bse, ols.tvalues, ols.pvalues])
        assert_allclose(call(fit, "Tabulate coefficients", y).values, expected)
        assert_allclose([call(fit, "Get coefficient", y, x) for x in range(nx + 1)], ols.params)
        assert_allclose([call(fit, "Get standard error", y, x) for x in range(nx + 1)], ols.bse)
        assert_allclose(call(fit, "Get R squared", y), ols.rsquared)
        assert_allclose(call(fit, "Get adjusted R squared", y), ols.rsquared_adj)
        assert_allclose(call(fit, "Get residual standard deviation", y), ols.scale**0.5)
        assert_allclose(call(fit, "Get prediction", y, data[0, ny:]), ols.fittedvalues[0])
        assert_allclose(predicted.values[:, y - 1], ols.fittedvalues)


@pytest.mark.parametrize(("scale", "offset"), [(1e-100, 0), (1e100, 0), (1, 1e9)])
def test_slopes_survive_any_scale_and_offset(scale, offset):
    data = correlated(25, 3)
    plain, moved = regression(data, 1), regression(data * scale + offset, 1)
    assert_allclose(moved.coefficients[1:], plain.coefficients[1:], rtol=1e-5)
    assert_allclose(moved.standard_errors[1:], plain.standard_errors[1:], rtol=1e-5)


def test_an_exact_fit_has_no_standard_errors():
    fit = regression([[1, 0], [5, 2]], 1)
    assert_allclose(fit.coefficients.ravel(), [1, 2])
    assert np.isnan(fit.standard_errors).all()
    assert "Number of predictors: 1\nNumber of observations: 2\n" in call(fit, "Info")


@pytest.mark.parametrize(("factor", "cause"), [(0, "is constant"), (2, "is a linear combination")])
def test_a_useless_predictor_is_named(factor, cause):
    data = correlated(12, 4)
    data[:, 3] = factor * data[:, 1]
    with pytest.raises(ScriptError, match=rf'Column 4 \("v4"\) {cause}'):
        regression(data, 1)


def test_too_few_rows_are_refused():
    with pytest.raises(ScriptError, match="need at least 4 rows, not 3"):
        regression(correlated(3, 4), 1)
