import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import metrics

from praatlike import ScriptError, call
from praatlike.families.classification.tables import ClassificationTable, Confusion
from praatlike.families.lists.strings import Categories

COUNTS = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]


def confusion():
    return Confusion(COUNTS, ["u", "i", "a"], ["u", "i", "a"])


def posteriors():
    return ClassificationTable([[0.2, 0.8], [0.5, 0.5], [0.9, 0.1]], ["a", "a", "u"], ["u", "a"])


def test_condensing_with_its_default_merges_the_high_vowels():
    expected = Confusion([[9, 15], [9, 12]], ["a", "high"], ["a", "high"])
    assert call(confusion(), "Condense") == expected


def test_condensing_literals_sorts_the_labels():
    expected = Confusion([[9, 7, 8], [3, 1, 2], [6, 4, 5]], list("auz"), list("auz"))
    assert call(confusion(), "Condense", "i", "z", 0, "literals") == expected


def test_categories_are_counted_as_by_scikit_learn():
    said, heard = np.random.default_rng(1).choice(list("aeiou"), (2, 200)).tolist()
    result = call([Categories(said), Categories(heard)], "To Confusion")
    assert result.values.tolist() == metrics.confusion_matrix(said, heard).tolist()
    assert call(result, "Get fraction correct") == metrics.accuracy_score(said, heard)
    dependency = call(result, "Info").split("Symmetrical dependency:")[1].split()[0]
    assert_allclose(float(dependency), metrics.normalized_mutual_info_score(said, heard))


def test_empty_labels_are_not_correct_answers():
    assert call(Confusion(COUNTS, ["a", "", ""], ["a", "", ""]), "Get fraction correct") == 1 / 45
    assert np.isnan(call(Confusion(COUNTS), "Get fraction correct"))


def test_rows_count_for_their_first_maximum_under_unsorted_classes():
    result = call(posteriors(), "To Confusion", True)
    assert result == Confusion([[1, 0], [1, 1]], ["u", "a"], ["u", "a"])


def test_counts_are_added_by_label():
    counts = confusion()
    call([posteriors(), counts], "Increase confusion count")
    assert (counts.values - COUNTS).tolist() == [[1, 0, 0], [0, 0, 0], [1, 0, 1]]


def test_an_unknown_label_adds_no_count():
    table, counts = posteriors(), confusion()
    table.row_labels[2] = "o"
    with pytest.raises(ScriptError, match='"o" is not among the stimuli'):
        call([table, counts], "Increase confusion count")
    assert counts == confusion()


def test_an_undefined_probability_gives_no_class():
    with pytest.raises(ScriptError, match="row 1, column 2 is undefined"):
        call(ClassificationTable([[0.5, np.nan]]), "Get class index at maximum in row", 1)


def test_confusions_with_other_labels_do_not_add_up():
    with pytest.raises(ScriptError, match="labels of"):
        call([confusion(), Confusion(COUNTS, list("aiu"), list("aiu"))], "Sum")


def test_grouping_needs_a_known_label():
    with pytest.raises(ScriptError, match='None of "x y" is among the responses'):
        call(confusion(), "Group responses", "x y")
