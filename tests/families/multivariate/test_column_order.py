"""A model refuses its own variables in another order."""

import numpy as np
import pytest

from praatlike import ScriptError, TableOfReal, call

DATA = np.random.default_rng(1).normal(size=(30, 4))
COVARIANCE, CCA, LDA, PCA = ("To Covariance",), ("To CCA", 2), ("To Discriminant",), ("To PCA",)


def table(labels):
    return TableOfReal(DATA.copy(), list("uvw" * 10), list(labels))


@pytest.mark.parametrize(
    ("fit", "summary", "use"),
    [
        (LDA, None, ("To ClassificationTable", True, True)),
        (LDA, None, ("To Configuration", 0)),
        (LDA, None, ("To TableOfReal (mahalanobis)", "u", True)),
        (LDA, None, ("To TableOfReal (mahalanobis, all)", True)),
        (LDA, ("To SSCP", 0, 0, 0, 0), ("Project",)),
        (PCA, None, ("To Configuration", 0)),
        (PCA, None, ("To TableOfReal (project rows)", 0)),
        (PCA, None, ("To TableOfReal (z-scores)", 0)),
        (PCA, None, ("Get fraction variance", 1, 1)),
        (PCA, COVARIANCE, ("Project",)),
        (PCA, PCA, ("Get angle between pc1-pc2 planes",)),
        (PCA, PCA, ("To Procrustes", 1, 2)),
        (CCA, None, ("To TableOfReal (scores)", 0)),
        (CCA, None, ("To TableOfReal (loadings)",)),
        (CCA, None, ("Predict", 3)),
        (CCA, ("To Correlation",), ("Get redundancy (sl)", "y", 1, 1)),
        (("To ICA", 1), None, ("To TableOfReal (unmix)",)),
        (("To MultivariateRegression", 2), None, ("Predict", 3)),
        (COVARIANCE, None, ("To TableOfReal (mahalanobis)", False)),
        (COVARIANCE, COVARIANCE, ("Pool",)),
        (COVARIANCE, COVARIANCE, ("Report multivariate mean difference", True)),
    ],
)
def test_only_another_order_is_refused(fit, summary, use):
    def apply(labels):
        data = call(table(labels), *summary) if summary else table(labels)
        return call([call(table("abcd"), *fit), data], *use)

    for labels in "abcd", "pqrs", "bcde", [""] * 4:
        assert apply(labels) is not None
    for labels in "abdc", "cdab", "xbdc":
        with pytest.raises(ScriptError, match="another order"):
            apply(labels)


def test_the_hint_gives_the_columns_to_extract():
    with pytest.raises(ScriptError) as caught:
        call([call(table("abcd"), "To PCA"), table("cabd")], "To Configuration", 0)
    assert 'Extract column ranges: "2 3 1 4"' in caught.value.hint


def test_the_order_of_columns_that_a_prediction_does_not_read_is_free():
    fit = call(table("abcd"), "To MultivariateRegression", 2)
    one, other = (call([fit, table(labels)], "Predict", 3) for labels in ("abcd", "bacd"))
    assert (one.values == other.values).all()


def test_sources_in_another_order_are_not_mixed():
    ica = call(TableOfReal(np.random.default_rng(1).random((200, 2))), "To ICA")
    swapped = call(call(ica, "Extract sources"), "Extract column ranges", "2 1")
    with pytest.raises(ScriptError, match="another order"):
        call([ica, swapped], "To TableOfReal (mix)")
