import pickle

import numpy as np
import pytest
from multivariate_data import assert_same_directions, grouped, pols, table
from numpy.testing import assert_allclose
from scipy.special import softmax
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from praatlike import ScriptError, Strings, TableOfReal, call


def fit(data, labels):
    return call(table(data, labels), "To Discriminant")


def classify(model, data, *options):
    return call([model, table(data)], "To ClassificationTable", *options).values


def test_the_functions_of_the_vowels_are_those_of_scikit_learn():
    vowels = pols()
    reference = LinearDiscriminantAnalysis().fit(vowels.values, vowels.row_labels)
    model = call(vowels, "To Discriminant")
    assert_same_directions(model.eigenvectors, reference.scalings_.T)
    shares = model.eigenvalues / model.eigenvalues.sum()
    assert_allclose(shares, reference.explained_variance_ratio_)


@pytest.mark.parametrize("counts", [(8, 13), (9, 14, 11)])
def test_wilks_lambda_is_a_ratio_of_determinants(counts):
    data, labels = grouped(counts)
    parts = [data[np.array(labels) == label] for label in set(labels)]
    within = sum(np.cov(part.T) * (len(part) - 1) for part in parts)
    expected = np.linalg.det(within) / np.linalg.det(np.cov(data.T) * (len(data) - 1))
    assert call(fit(data, labels), "Get Wilks lambda", 1) == pytest.approx(expected)


def test_the_pooled_sscp_has_the_grand_mean_as_centroid():
    model = fit([[9], [11], [19], [21]], list("aabb"))
    assert call(model, "Extract pooled within-groups SSCP").centroid.tolist() == [15]


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-100, 0), (1e100, 0), (1, 1e8)])
def test_separate_covariances_give_normal_densities(scale, offset):
    data, labels = grouped()
    parts = [data[np.array(labels) == label] for label in "abc"]
    densities = [multivariate_normal(p.mean(axis=0), np.cov(p.T)).logpdf(data) for p in parts]
    moved = data * scale + offset
    model = fit(moved, labels)
    assert_allclose(classify(model, moved, False, False).T, softmax(densities, axis=0), atol=1e-6)
    assert_allclose(classify(model, moved), classify(fit(data, labels), data), atol=1e-6)
    assert_allclose(model.eigenvalues, fit(data, labels).eigenvalues, rtol=1e-6)


def test_a_distant_row_still_gets_probabilities():
    assert classify(fit(*grouped()), [[1e6, -1e6, 1e6]]).sum() == 1


@pytest.mark.parametrize(("factor", "cause"), [(0, "is constant"), (2, "is a linear combination")])
def test_a_useless_column_leaves_the_functions_alone_and_is_named_in_classifying(factor, cause):
    data, labels = grouped()
    extended = np.column_stack([data, factor * data[:, 1] + 0.1])
    model, plain = fit(extended, labels), fit(data, labels)
    assert_allclose(model.eigenvectors, np.column_stack([plain.eigenvectors, [0, 0]]))
    test = "Get partial discrimination probability"
    assert call(model, test, 0) == pytest.approx(call(plain, test, 0))
    with pytest.raises(ScriptError, match=rf'Column 4 \("v4"\) {cause}.* within all groups'):
        classify(model, extended)


def test_a_column_that_separates_perfectly_is_the_first_function():
    data, labels = grouped()
    model = fit(np.column_stack([data, [ord(label) for label in labels]]), labels)
    assert_allclose(model.eigenvectors[0], [0, 0, 0, 1], atol=1e-9)
    assert call(model, "Get Wilks lambda", 1) == 0


def test_a_singular_group_is_classified_with_the_pooled_covariance():
    data, labels = grouped((9, 3, 11))
    parts = [data[np.array(labels) == label] for label in "abc"]
    pooled = sum((len(part) - 1) * np.cov(part.T) for part in parts) / (len(data) - 3)
    scores = [
        multivariate_normal(part.mean(0), np.cov(part.T) if len(part) > 3 else pooled).logpdf(data)
        for part in parts
    ]
    with pytest.warns(UserWarning, match='singular one of "b"'):
        found = classify(fit(data, labels), data, False, False)
    assert_allclose(found, softmax(np.transpose(scores), axis=1), atol=1e-12)


def test_a_singular_group_has_no_distances_of_its_own():
    data, labels = grouped((9, 3, 11))
    with pytest.raises(ScriptError, match=r'Column 3 \("v3"\) is a linear combination .* in "b"'):
        call([fit(data, labels), table(data)], "To TableOfReal (mahalanobis)", "b", False)


def test_a_group_of_one_row_drops_out():
    data, labels = grouped((9, 1, 11))
    is_kept = np.array(labels) != "b"
    with pytest.warns(UserWarning, match='"b" has only one row'):
        model = fit(data, labels)
    without = fit(data[is_kept], [x for x in labels if x != "b"])
    assert model.group_labels == ["a", "c"]
    assert_allclose(classify(model, data), classify(without, data))
    with pytest.raises(ScriptError, match="at least two groups"):
        fit(data[:3], list("aaa"))


def test_projection_and_ellipses_use_the_discriminant_plane():
    data, labels = grouped()
    model, group = fit(data, labels), data[np.array(labels) == "b"]
    covariance = np.cov(model.eigenvectors @ group.T)
    projected = call([model, call(table(group), "To SSCP")], "Project")
    assert_allclose(projected.values, 13 * covariance)
    area = call(model, "Get sigma ellipse area", "b", 2, True, 1, 2)
    assert area == pytest.approx(4 * np.pi * np.sqrt(np.linalg.det(covariance)))
    confidence = call(model, "Get confidence ellipse area", "b", 0.9, True, 1, 2)
    assert confidence == pytest.approx(call(projected, "Get confidence ellipse area", 0.9, 1, 2))


def test_groups_are_renamed_and_functions_aligned():
    first = fit(*grouped())
    second = first.copy()
    call(second, "Invert eigenvector", 2)
    call([first, second], "Align eigenvectors")
    assert second == first
    call([second, Strings(["z", "y", "x"])], "Set group labels")
    assert call(second, "Extract group labels").items == ["z", "y", "x"]
    assert call(second, "Get ln(determinant_group)", "z") == pytest.approx(
        call(first, "Get ln(determinant_group)", "a")
    )


def test_a_discriminant_is_a_value_before_its_fields_are_read():
    source = table(*grouped())
    model = call(source, "To Discriminant")
    source.values[:] = 0
    source.column_labels[0] = "changed"
    assert pickle.loads(pickle.dumps(model)) == fit(*grouped())


@pytest.mark.filterwarnings("ignore:The label")
@pytest.mark.parametrize("uses_priors", [False, True])
@pytest.mark.parametrize(
    ("counts", "is_pooled"), [((9, 14, 6), False), ((9, 14, 6), True), ((9, 1, 2, 8), True)]
)
def test_leave_one_out_equals_refitting(counts, is_pooled, uses_priors):
    data, labels = grouped(counts)
    options = is_pooled, uses_priors
    result = call(table(data, labels), "To ClassificationTable (leave-one-out)", *options)
    assert result.row_labels == labels
    for row, probabilities in enumerate(result.values):
        model = fit(np.delete(data, row, axis=0), labels[:row] + labels[row + 1 :])
        refitted = dict(
            zip(model.group_labels, classify(model, data[[row]], *options)[0], strict=True)
        )
        assert_allclose(
            probabilities, [refitted.get(x, 0) for x in result.column_labels], rtol=1e-8
        )


def test_leave_one_out_names_a_row_that_cannot_be_missed():
    data, labels = grouped()
    data[:, 2] = np.arange(len(data)) == 4
    with pytest.raises(ScriptError, match="Without row 5 the covariance is singular"):
        call(TableOfReal(data, labels), "To ClassificationTable (leave-one-out)")
