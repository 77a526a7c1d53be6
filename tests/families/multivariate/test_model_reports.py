"""The attributes, scores and reports of the models, against statsmodels and scikit-learn."""

import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from report_reading import assert_shows, section
from saved_samples import SAVE_COMMANDS
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from statsmodels.multivariate.cancorr import CanCorr

from praatlike import ScriptError, Table, TableOfReal, call

TESTS = Path(__file__).parents[2]
MODELS = ["CCA", "PCA", "Discriminant", "LinearRegression", "LogisticRegression", "FFNet"]


@pytest.fixture
def frame():
    """Correlated columns of very different sizes, in four unequal groups."""
    rng = np.random.default_rng(1)
    groups = rng.choice(4, 90, p=[0.2, 0.2, 0.25, 0.35])
    values = (rng.normal(size=(90, 5)) + rng.normal(size=(4, 5))[groups]) @ rng.normal(size=(5, 5))
    values = values * [100, 1, 0.01, 5, 1000] + [500, 0, 3, -20, 2000]
    return pd.DataFrame(values, np.array(list("aiou"))[groups], list("vwxyz"))


def shuffled(frame):
    return frame[frame.columns[::-1]].assign(remark="text")


def correlations(a, b):
    return np.corrcoef(a, b, rowvar=False)[: a.shape[1], a.shape[1] :]


def assert_tests(report, sequence, theirs):
    """statsmodels' df2 for the sequence changes when the sets swap, so its MANOVA row is used."""
    overall = theirs.stats_mv.to_numpy(float)[[1, 0, 2, 3]][:, [0, 3, 1, 2, 4]]
    assert_shows(section(report, "Tests that"), overall)
    assert_shows(sequence[0, 1:], overall[1])
    assert_shows(sequence[:, [0, 1, 3]], theirs.stats.to_numpy(float)[:, :3])


@pytest.mark.parametrize("ny", [2, 3])
@pytest.mark.parametrize("via", [None, "To Covariance"])
def test_cca(frame, ny, via):
    table = TableOfReal(frame)
    cca = call(call(table, via) if via else table, "To CCA", ny)
    y, x = np.hsplit(frame.to_numpy(), [ny])
    theirs, report = CanCorr(y, x), call(cca, "Report")
    signs = np.sign(theirs.y_cancoef[0] * cca.dependent.coefficients[0]) * np.sqrt(89)
    y_raw, x_raw = theirs.y_cancoef * signs, theirs.x_cancoef * signs
    u, v = (y - y.mean(axis=0)) @ y_raw, (x - x.mean(axis=0)) @ x_raw

    assert_allclose(cca.transform(shuffled(frame)), np.hstack([u, v]), atol=1e-9)
    assert_tests(report, section(report, "Canonical")[:, [0, 2, 3, 4, 5, 6]], theirs.corr_test())
    sides = (
        ("Dependent", cca.dependent, y, y_raw, u, v),
        ("Independent", cca.independent, x, x_raw, v, u),
    )
    for name, ours, data, raw, own, other in sides:
        loadings, cross = correlations(data, own), correlations(data, other)
        standardized = raw * data.std(axis=0, ddof=1)[:, None]
        for title, got, expected in [
            ("raw", ours.coefficients, raw),
            ("standardized", ours.standardized_coefficients, standardized),
            ("loadings", ours.loadings, loadings),
            ("cross", ours.cross_loadings, cross),
        ]:
            assert_allclose(got, expected, rtol=1e-7)
            assert_shows(section(report, f"{name} set: {title}"), expected)
        shares = np.column_stack([(loadings**2).mean(axis=0), (cross**2).mean(axis=0)])
        assert_shows(section(report, f"{name} set: variance"), [*shares, shares.sum(axis=0)])


def test_cca_predicts_by_least_squares_and_its_redundancy_is_the_mean_r_squared(frame):
    cca = call(TableOfReal(frame), "To CCA", 2)
    fits = [sm.OLS(frame[name], sm.add_constant(frame[list("xyz")])).fit() for name in "vw"]

    predicted = cca.predict(frame[list("zyx")])

    assert list(predicted) == ["v", "w"] and predicted.index.equals(frame.index)
    assert_allclose(predicted.T, [fit.fittedvalues for fit in fits])
    assert cca.dependent.redundancy.sum() == pytest.approx(np.mean([f.rsquared for f in fits]))


@pytest.mark.parametrize("via", [None, "To Covariance"])
def test_collinear_and_constant_columns_have_weight_zero_and_true_loadings(frame, via):
    frame = frame.assign(sum=frame.x * 100 + frame.y, constant=3.0)
    table = TableOfReal(frame)
    cca = call(call(table, via) if via else table, "To CCA", 2)
    scores, part = cca.transform(frame).to_numpy(), cca.independent

    assert_allclose(scores.std(axis=0, ddof=1), 1)
    assert not part.coefficients[3:].any() and np.isnan(part.loadings[4]).all()
    expected = correlations(frame.to_numpy()[:, 2:6], scores[:, 2:])
    assert_allclose(part.loadings[:4], expected)
    assert_allclose(part.variance_fractions, (expected**2).mean(axis=0))


def test_a_correlation_gives_standardized_figures_but_no_scores(frame):
    table = TableOfReal(frame)
    cca, whole = call(call(table, "To Correlation"), "To CCA", 2), call(table, "To CCA", 2)

    expected = abs(whole.independent.standardized_coefficients)
    assert_allclose(abs(cca.independent.standardized_coefficients), expected)
    assert "raw" not in call(cca, "Report")
    for model in (cca, call(call(table, "To Correlation"), "To PCA")):
        with pytest.raises(ScriptError, match="lacks"):
            model.transform(frame)


def test_pca(frame):
    frame /= frame.std() / [1, 2, 3, 4, 5]
    pca, theirs = call(TableOfReal(frame), "To PCA"), PCA(svd_solver="full").fit(frame)
    scores, report = theirs.transform(frame), call(pca, "Report")

    assert_allclose(pca.transform(shuffled(frame)), scores, atol=1e-9)
    ratios = theirs.explained_variance_ratio_
    assert_shows(
        section(report, "Variance").T, [theirs.explained_variance_, ratios, ratios.cumsum()]
    )
    assert_shows(section(report, "Eigenvectors"), theirs.components_.T)
    assert_shows(section(report, "Loadings"), correlations(frame.to_numpy(), scores))


def test_discriminant(frame):
    model = call(TableOfReal(frame), "To Discriminant")
    theirs, report = LinearDiscriminantAnalysis().fit(frame, frame.index), call(model, "Report")
    scores = pd.DataFrame(theirs.transform(frame), frame.index)
    within = scores - scores.groupby(level=0).transform("mean")
    # scikit-learn's versions differ in whether they divide the pooled scatter by n or by n - g.
    unit = np.sqrt((within[0] ** 2).sum() / 86)
    factors = np.sign(theirs.scalings_[0] * model.coefficients[0]) / unit
    residuals = (frame - frame.groupby(level=0).transform("mean")).to_numpy()
    raw = theirs.scalings_ * factors

    assert_allclose(model.transform(shuffled(frame)), scores * factors, atol=1e-9)
    odds = (theirs.predict_proba(frame) / theirs.priors_) ** (unit**-2) * theirs.priors_
    assert_allclose(model.predict_proba(frame), odds / odds.sum(axis=1)[:, None], atol=1e-9)
    assert model.predict(shuffled(frame)).tolist() == theirs.predict(frame).tolist()
    assert_shows(section(report, "Raw"), raw)
    assert_shows(section(report, "Standardized"), raw * residuals.std(axis=0, ddof=4)[:, None])
    assert_shows(section(report, "Loadings"), correlations(residuals, within * factors))
    assert_shows(section(report, "Groups on")[:, 1:], scores.groupby(level=0).mean() * factors)
    functions = section(report, "Discriminant functions")
    assert_shows(functions[:, 1], theirs.explained_variance_ratio_)
    dummies = pd.get_dummies(frame.index, drop_first=True, dtype=float).to_numpy()
    assert_tests(report, functions[:, 2:], CanCorr(frame.to_numpy(), dummies).corr_test())


def coefficient_table(fit):
    return np.column_stack([fit.params, fit.bse, fit.tvalues, fit.pvalues, fit.conf_int()])


def fit_row(fit):
    figures = fit.rsquared, fit.rsquared_adj, fit.mse_resid**0.5, fit.fvalue
    return [*figures, fit.df_model, fit.df_resid, fit.f_pvalue]


@pytest.mark.parametrize("closeness", [1, 1e-4])  # The second fit goes by QR.
def test_linear_regression(frame, closeness):
    frame = frame.reset_index(drop=True).assign(w=lambda f: f.w * closeness + f.y)
    model = call(Table.from_pandas(frame), "To linear regression")
    theirs, report = (
        sm.OLS(frame.z, sm.add_constant(frame[list("vwxy")])).fit(),
        call(model, "Report"),
    )

    assert_allclose(model.standard_errors, theirs.bse, rtol=1e-7)
    pd.testing.assert_series_equal(model.predict(shuffled(frame)), theirs.fittedvalues.rename("z"))
    assert_shows(section(report, "Coefficients"), coefficient_table(theirs))
    assert_shows(section(report, "Fit"), [fit_row(theirs)])


def test_a_redundant_factor_leaves_the_errors_undefined_and_the_fit_right(frame):
    data = {"x": frame.x, "twice": 2 * frame.x, "z": frame.z}
    with pytest.warns(match="follows from"):
        model = call(Table(data), "To linear regression")

    assert np.isnan(model.standard_errors).all()
    theirs = sm.OLS(frame.z, sm.add_constant(frame.x)).fit()
    assert_shows(section(call(model, "Report"), "Fit"), [fit_row(theirs)])


def test_multivariate_regression(frame):
    model = call(TableOfReal(frame), "To MultivariateRegression", 2)
    fits = [sm.OLS(frame[name], sm.add_constant(frame[list("xyz")])).fit() for name in "vw"]
    report = call(model, "Report")

    assert_allclose(model.predict(shuffled(frame)).T, [fit.fittedvalues for fit in fits])
    assert_shows(section(report, "Fit"), list(map(fit_row, fits)))
    assert_shows(section(report, "Coefficients for w"), coefficient_table(fits[1]))


def logistic(frame):
    second = np.random.default_rng(2).binomial(3, 1 / (1 + np.exp(-frame.w / 3)))
    table = Table({"v": frame.v, "w": frame.w, "no": 3 - second, "yes": second})
    return call(table, "To logistic regression", "v w", "no", "yes"), second


def test_logistic_regression(frame):
    model, second = logistic(frame)
    responses = (np.arange(3) < second[:, None]).ravel()
    design = sm.add_constant(frame[["v", "w"]].to_numpy())
    theirs, report = (
        sm.Logit(responses, design.repeat(3, axis=0)).fit(disp=0),
        call(model, "Report"),
    )

    assert_allclose(model.standard_errors, theirs.bse, rtol=1e-6)
    assert_allclose(model.predict_proba(shuffled(frame))["yes"], theirs.predict(design))
    assert ((model.predict(frame) == "yes") == (theirs.predict(design) > 0.5)).all()
    assert_shows(section(report, "Log odds of yes"), coefficient_table(theirs))
    figures = [270, theirs.llf, theirs.prsquared, theirs.llr, 2, theirs.llr_pvalue]
    assert_shows(section(report, "Fit")[:, 0], figures)
    assert_shows(section(report, "Odds")[:, 0], np.exp(theirs.params[1:]))


def test_a_net_answers_as_its_weights_say():
    net, patterns, species = call("Create iris example", 2, 0)
    call([net, patterns, species], "Learn", 20)
    hidden, output = net.layers()
    inner = 1 / (1 + np.exp(-patterns.values @ hidden[:, :-1].T - hidden[:, -1]))
    outer = 1 / (1 + np.exp(-inner @ output[:, :-1].T - output[:, -1]))

    assert_allclose(net.transform(patterns, layer=1), inner)
    assert_allclose(net.transform(pd.DataFrame(patterns.values))[net.categories], outer)
    assert net.predict(patterns.values).tolist() == call([net, patterns], "To Categories").items
    report = call(net, "Report")
    assert_shows(section(report, "Weights into layer 2"), output.T)
    assert_shows(section(report, "Last training")[1], [call(net, "Get minimum")])
    with pytest.raises(ScriptError, match="row 1, column 1 is not a number from 0 to 1"):
        net.predict(patterns.values * 10)


def test_every_kind_of_table_is_matched_by_name_and_arrays_by_position(frame):
    pca, backwards = call(TableOfReal(frame), "To PCA"), frame[list("zyxwv")]
    expected = pca.transform(frame).to_numpy()

    for data in [
        TableOfReal(backwards),
        Table.from_pandas(backwards),
        backwards.to_dict("list"),
        frame.to_numpy(),
        frame.to_numpy().tolist(),
        TableOfReal(frame.to_numpy()),
        pd.DataFrame(frame.to_numpy()),
    ]:
        assert_allclose(pca.transform(data), expected)
    for row in (backwards.iloc[3], frame.iloc[3].tolist()):
        assert_allclose(pca.transform(row), expected[[3]])


def test_a_model_without_names_takes_columns_by_position(frame):
    model = call(TableOfReal(frame.to_numpy(), list(frame.index)), "To Discriminant")
    expected = call(TableOfReal(frame), "To Discriminant").predict(frame)

    assert model.predict(frame).equals(expected)
    with pytest.raises(ScriptError, match="needs 5 columns, but the data have 6"):
        model.predict(shuffled(frame))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda f: f.rename(columns={"x": "X"}), 'no column "x"'),
        (lambda f: pd.concat([f, f.x], axis=1), 'more than one column "x"'),
        (lambda f: f.assign(x="high"), 'Column "x" should hold numbers'),
        (lambda f: Table.from_pandas(f.assign(x="high")), '"high", which is not a number'),
        (lambda f: f.to_numpy()[:, 1:], "needs 5 columns"),
        (lambda f: "text", "should be a table"),
    ],
)
def test_data_that_do_not_fit_are_refused(frame, change, cause):
    with pytest.raises(ScriptError, match=cause):
        call(TableOfReal(frame), "To PCA").transform(change(frame))


def test_a_row_with_a_missing_value_gets_no_answer(frame):
    model, gapped = call(TableOfReal(frame), "To Discriminant"), frame.astype("Float64")
    gapped.iloc[0, 1], gapped.iloc[1, 2] = pd.NA, np.inf

    assert model.predict(gapped).isna().tolist() == [True, True] + [False] * 88
    assert model.transform(gapped).isna().sum().tolist() == [2, 2, 2]


def test_print_and_the_notebook_show_the_main_figures_and_labels_stay_text(frame):
    frame.columns = ["<b>", "\x1b[2J", *"xyz"]
    model = call(TableOfReal(frame), "To MultivariateRegression", 1)

    assert call(model, "Report").startswith(str(model))
    assert "\x1b" not in call(model, "Report")
    html = ElementTree.fromstring(model._repr_html_())
    assert "<b>" in [cell.text for cell in html.iter("th")]
    assert next(html.iter("td")).text == f"{model.r_squared[0]:.3f}"


def test_wide_tables_wrap_and_print_stays_short():
    pca = call(TableOfReal(np.random.default_rng(1).normal(size=(99, 40))), "To PCA")
    report = call(pca, "Report")

    assert max(map(len, report.splitlines())) <= 100
    assert len(re.findall(r"\bpc40\b", report)) == 3
    assert len(str(pca).splitlines()) == 25


@pytest.mark.parametrize("form", SAVE_COMMANDS)
def test_a_saved_copied_or_pickled_model_reports_the_same(frame, tmp_path, form):
    table, numbers = TableOfReal(frame), Table(frame.to_dict("list"))
    models = [
        call(table, "To CCA", 2),
        call(call(table, "To Correlation"), "To CCA", 2),
        call(table, "To Discriminant"),
        call(numbers, "To linear regression"),
        logistic(frame)[0],
    ]
    call(models, SAVE_COMMANDS[form], str(tmp_path / "all"))

    for model, again in zip(models, call("Read from file", str(tmp_path / "all")), strict=True):
        for twin in (again, model.copy(), pickle.loads(pickle.dumps(model))):
            assert call(twin.named("m"), "Report") == call(model.named("m"), "Report")


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("folder", ["conformance/data", "formats/saved"])
def test_files_of_praat_and_of_format_1_report_what_they_hold(folder, name):
    model = call("Read from file", str(TESTS / folder / f"{name}.bin"))
    report = call(model, "Report")

    assert report.startswith(str(model))
    if name == "CCA":
        assert_shows(section(report, "Canonical")[:, 0], model.correlations)
        assert_shows(section(report, "Independent set: weights"), model.x.eigenvectors.T)
        with pytest.raises(ScriptError, match="held no loadings"):
            _ = model.dependent
    elif name.endswith("Regression"):
        assert "held no standard errors" in report
        assert_shows(section(report, "Coefficients|Log odds")[:, 0], model.coefficients)
    elif name != "FFNet":
        assert_shows(section(report, "Variance|Discriminant func")[:, 0], model.eigenvalues)
