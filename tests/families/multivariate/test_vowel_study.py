"""MANOVA and cross-validation on a Table, and the steps that prepare one."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from report_reading import assert_shows, section
from scipy import stats
from statsmodels.multivariate.manova import MANOVA

from praatlike import ScriptError, Table, TableOfReal, call
from praatlike.tools.help import main as help_command

CROSS_VALIDATION = "To ClassificationTable (cross-validation)"


def study(n_vowels=3, n=60, seed=1):
    rng = np.random.default_rng(seed)
    vowels = np.arange(n) % n_vowels
    values = rng.normal(size=(n, 3)) + 0.5 * rng.normal(size=(n_vowels, 3))[vowels]
    frame = pd.DataFrame(values * [50, 200, 1] + 1e4, columns=["F1", "F2", "F3"])
    return frame.assign(vowel=[f"v{v}" for v in vowels], speaker=rng.integers(7, size=n))


@pytest.mark.parametrize(("n_vowels", "columns"), [(2, "F1 F2"), (3, "F1 F2 F3"), (6, "F3 F1")])
def test_manova_agrees_with_statsmodels(n_vowels, columns):
    frame, names = study(n_vowels), columns.split()
    fit = MANOVA.from_formula(f"{' + '.join(names)} ~ vowel", frame)
    theirs = fit.mv_test()["vowel"]["stat"].to_numpy(float)[[1, 0, 2, 3]]
    table = Table.from_pandas(frame)

    report = call(table, "Report one-way manova", columns, "vowel")

    assert call(table, "Get Pillai score", columns, "vowel") == pytest.approx(theirs[0, 0])
    assert_shows(section(report, "Tests"), theirs[:, [0, 3, 1, 2, 4]])
    alone = stats.f_oneway(*(rows[names] for _, rows in frame.groupby("vowel")))
    assert_shows(section(report, "Each")[:, [1, 4]].T, alone)
    assert_shows(section(report, "Group means")[:, 1:], frame.groupby("vowel")[names].mean())


def test_the_pillai_score_of_one_column_is_a_squared_correlation():
    frame = study(2)
    expected = np.corrcoef(frame.F1, frame.vowel == "v0")[0, 1] ** 2
    assert call(Table.from_pandas(frame), "Get Pillai score", "F1") == pytest.approx(expected)


@pytest.mark.filterwarnings("ignore:The label")
@pytest.mark.parametrize("seed", range(4))
def test_cross_validation_equals_refitting(seed):
    frame = study(seed=seed)
    frame.loc[frame.speaker == 0, "F3"] *= 1 + 1e4 * (seed % 2)  # One speaker has all the variance.
    frame.loc[frame.index[frame.speaker == 1][:3], "vowel"] = "own"  # Nobody else says this one.
    frame.loc[[frame.index[frame.speaker == s][0] for s in (2, 3)], "vowel"] = "rare"

    result = call(Table.from_pandas(frame), CROSS_VALIDATION, "F1 F2 F3", "vowel", "speaker")

    assert result.row_labels == frame.vowel.tolist()
    cells = frame.set_index("vowel")[["F1", "F2", "F3"]]
    for speaker in range(7):
        is_own = (frame.speaker == speaker).to_numpy()
        model = call(TableOfReal(cells[~is_own]), "To Discriminant")
        expected = model.predict_proba(cells[is_own]).reindex(columns=result.column_labels)
        assert_allclose(result.values[is_own], expected.fillna(0), atol=1e-7)


@pytest.mark.parametrize(
    ("change", "command", "cause"),
    [
        (
            {"F1": lambda f: f.F1.mask(f.index == 4)},
            "Get Pillai score",
            'row 5 of column "F1" is missing',
        ),
        (
            {"vowel": lambda f: f.vowel.mask(f.index == 2)},
            "Get Pillai score",
            'row 3 of column "vowel"',
        ),
        ({"vowel": "a"}, "Get Pillai score", "at least two groups"),
        ({"vowel": lambda f: f.index}, "Get Pillai score", "at least 62 rows"),
        ({"F2": lambda f: f.vowel}, "Get Pillai score", "not a number"),
        ({"F2": lambda f: 2 * f.F1}, "Report one-way manova", 'Column "F2" is a linear comb'),
        (
            {"F2": lambda f: f.F2 * (f.speaker == 3)},
            CROSS_VALIDATION,
            'speaker "3": Column "F2" is const',
        ),
        ({"vowel": lambda f: f.speaker == 0}, CROSS_VALIDATION, 'speaker "0": Fewer than two'),
    ],
)
def test_unfit_data_are_refused_with_the_cause(change, command, cause):
    with pytest.raises(ScriptError, match=cause):
        call(Table.from_pandas(study().assign(**change)), command)


def test_complete_rows_and_named_columns():
    words = ["a", "", "NA", "None", "?", "nan"]
    table = Table({"word": words, "F1": ["1", "2", "3", "4", "5", "NA"], "F2": range(6)})

    assert call(table, "Extract complete rows")["word"] == ["a", "None"]
    assert call(table, "Extract complete rows", "word")["word"] == ["a", "None", "nan"]
    assert call(table, "Extract complete rows", "F2 F1").n_rows == 5
    numbers = call(table, "Down to TableOfReal (columns)", "F2 F1", "word")
    assert (numbers.row_labels, numbers.column_labels) == (words, ["F2", "F1"])
    assert_array_equal(numbers.values[4:], [[4, 5], [5, np.nan]])
    with pytest.raises(ScriptError, match="not a number"):
        call(table, "Down to TableOfReal (columns)", "F1 word")


@pytest.mark.parametrize(
    ("topic", "titles"),
    [
        ("cross-validation", [CROSS_VALIDATION, "To ClassificationTable (leave-one-out)"]),
        ("manova", ["Get Pillai score", "Report one-way manova"]),
        ("xlsx", ["Read from file"]),
    ],
)
def test_help_finds_them(capsys, topic, titles):
    help_command([topic])
    text = capsys.readouterr().out
    assert all(title in text for title in titles)
