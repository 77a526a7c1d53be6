import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from praatlike import ScriptError, TableOfReal, call
from praatlike.families.multivariate.sscp import Covariance


def table():
    return TableOfReal([[1, 2, 3], [4, 5, 6], [7, 8, 10]], ["a", "b", "c"], ["x", "y", "z"])


def covariance():
    labels = ["x", "y", "z"]
    return Covariance(np.diag([1.0, 2, 3]), labels, labels, n_observations=9, centroid=[7, 8, 9])


@pytest.mark.parametrize("seed", range(4))
def test_inserting_and_removing_rows_agrees_with_a_list(seed):
    rng = np.random.default_rng(seed)
    grid = table()
    rows, labels = grid.values.tolist(), grid.row_labels.copy()
    for step in range(300):
        if len(rows) == 1 or rng.random() < 0.55:
            at = int(rng.choice([0, len(rows), rng.integers(len(rows) + 1)]))
            call(grid, "Insert row (index)", at + 1)
            call(grid, "Set value", at + 1, 2, step)
            rows.insert(at, [0, step, 0])
            labels.insert(at, "")
        else:
            at = int(rng.integers(len(rows)))
            call(grid, "Remove row (index)", at + 1)
            del rows[at], labels[at]
        if step % 70 == 0:
            grid = pickle.loads(pickle.dumps(grid))
        assert (grid.values.tolist(), grid.row_labels) == (rows, labels)


def test_removing_a_row_leaves_the_callers_array_alone(praat):
    cells = np.arange(12.0).reshape(4, 3)
    praat.add(TableOfReal(cells), name="t")
    praat.run('selectObject: "TableOfReal t"\nRemove row (index): 2')
    praat.run("Remove row (index): 2")
    assert_array_equal(cells, np.arange(12).reshape(4, 3))
    assert praat["TableOfReal t"].values[:, 0].tolist() == [0, 9]


def test_a_centroid_follows_its_columns():
    scatter = covariance()
    call(scatter, "Remove row (index)", 2)
    call(scatter, "Remove column (index)", 2)
    assert (scatter.centroid.tolist(), scatter.values.tolist()) == ([7, 9], [[1, 0], [0, 3]])
    call(scatter, "Insert column (index)", 1)
    assert scatter.centroid.tolist() == [0, 7, 9]


def test_appending_keeps_the_type_and_shares_nothing():
    first, second = covariance(), covariance()
    both = call([first, second], "Append")
    assert (type(both), both.shape, both.centroid.tolist()) == (Covariance, (6, 3), [7, 8, 9])
    assert not np.shares_memory(both.centroid, second.centroid)
    assert both.column_labels is not second.column_labels


def test_tables_of_different_types_do_not_append():
    with pytest.raises(ScriptError, match="Covariance and TableOfReal"):
        call([table(), covariance()], "Append")


def test_the_papers_selection_takes_columns_of_the_rows_that_pass(praat):
    praat.add(table(), name="t")
    script = 'select TableOfReal t\nSelect columns where row... "3:2 1" self [row, 1] > 1'
    (result,) = praat.run(script).selected
    assert result == TableOfReal([[6, 5, 4], [10, 8, 7]], ["b", "c"], ["z", "y", "x"])


def test_a_condition_on_the_row_alone_picks_all_columns_or_none():
    assert call(table(), "Extract columns where", "row = 2") == table()
    with pytest.raises(ScriptError, match="No column satisfies"):
        call(table(), "Extract columns where", "row = 4")


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("is not equal to", "023456"),
        ("contains", "012345"),
        ("does not contain", "6"),
        ("starts with", "0125"),
        ("does not end with", "0256"),
        ("contains a word equal to", "0145"),
        ("does not contain a word equal to", "236"),
        ("contains a word starting with", "01245"),
        ("contains a word ending with", "01345"),
        ("contains ink equal to", "15"),
        ("contains ink starting with", "0125"),
        ("does not contain ink ending with", "026"),
    ],
)
def test_label_tests(test, expected):
    labels = ["a-b", "a", "a_b", "éa", "b.a", "a b", ""]
    grid = TableOfReal(np.arange(7.0)[:, None], labels)
    rows = call(grid, "Extract rows whose label", test, "a").values[:, 0]
    assert "".join(f"{row:g}" for row in rows) == expected


def test_sorting_is_stable_and_puts_undefined_last():
    grid = TableOfReal([[np.nan], [2], [1], [2]], list("abcd"))
    call(grid, "Sort by column", 1, 0)
    assert grid.row_labels == list("cbda")


def test_a_large_inverse_cholesky_factor_whitens():
    scatter = np.cov(np.random.default_rng(1).normal(size=(151, 400)))
    factor = call(TableOfReal(scatter), "To TableOfReal (cholesky)", False, True).values
    assert_allclose(factor @ scatter @ factor.T, np.eye(151), atol=1e-12)
    assert not np.triu(factor, 1).any()


def test_centred_and_normalized_cross_correlations_are_pearsons():
    a, b = np.random.default_rng(1).normal(size=(2, 20, 3))
    tables = [TableOfReal(a + 1e6), TableOfReal(b)]
    result = call(tables, "To TableOfReal (cross-correlations)", "columns", True, True)
    assert_allclose(result.values, np.corrcoef(a.T, b.T)[:3, 3:], atol=1e-9)


@pytest.mark.parametrize(
    ("cells", "arguments", "message"),
    [
        ([[1, 2], [2, 1]], ("To TableOfReal (cholesky)",), "not positive definite"),
        ([[1, 2]], ("To TableOfReal (cholesky)",), "square, but it has 1 row, 2 columns"),
        ([[1, 2], [3, -1]], ("To Confusion",), "row 2, column 2 is negative"),
        ([[1, 2]], ("Remove row (index)", 1), "only row"),
        ([[1], [2]], ("Remove column (index)", 1), "only column"),
        ([[1, 2]], ("Insert row (index)", 3), "no row 3"),
        ([[1, 2]], ("Sort by column", 1, 3), "no column 3"),
        ([[1, 2]], ("Extract rows by number", "1 2"), "no row 2"),
        ([[1, 2]], ("Extract rows by number", ""), "at least one row"),
        ([[1, 2]], ("Get column mean (label)", "F1"), 'no column "F1"'),
        ([[1, 2]], ("To TableOfReal (rank columns)", 2, 1), "range from 2 to 1 is empty"),
    ],
)
def test_errors_name_the_cause_and_change_nothing(cells, arguments, message):
    grid = TableOfReal(cells)
    with pytest.raises(ScriptError, match=message):
        call(grid, *arguments)
    assert grid == TableOfReal(cells)


def test_pandas_round_trip_keeps_labels_and_undefined_cells():
    original = TableOfReal([[1, np.nan], [3, 4]], ["a", "a"], ["x", ""])
    frame = original.to_pandas()
    assert (frame.index.tolist(), frame.columns.tolist()) == (["a", "a"], ["x", ""])
    assert TableOfReal.from_pandas(frame) == original


def test_a_frame_is_independent_unless_a_view_is_asked_for():
    grid = call("Create TableOfReal", "t", 2, 2)
    frame = grid.to_pandas()
    frame.iloc[0, 0] = 5
    assert not grid.values.any()
    view = grid.to_pandas(copy=False)
    assert np.shares_memory(view.to_numpy(), grid.values)
    call(grid, "Set value", 1, 1, 9)
    assert not view.to_numpy().any()


def test_a_frame_of_floats_is_neither_copied_nor_changed():
    frame = pd.DataFrame(np.arange(6.0).reshape(3, 2))
    grid = TableOfReal.from_pandas(frame)
    assert np.shares_memory(grid.values, frame.to_numpy())
    call(grid, "Remove row (index)", 2)
    assert (grid.values.tolist(), grid.row_labels) == ([[0, 1], [4, 5]], ["0", "2"])
    assert frame[0].tolist() == [0, 2, 4]


def test_integer_boolean_and_nullable_columns_become_numbers():
    frame = pd.DataFrame({"n": [1, 2], "b": [True, False], "m": pd.array([5, None], "Int64")})
    assert_array_equal(TableOfReal.from_pandas(frame).values, [[1, 1, 5], [2, 0, np.nan]])


def test_a_text_column_is_named():
    with pytest.raises(ScriptError, match='Column "vowel"'):
        TableOfReal.from_pandas(pd.DataFrame({"F1": [300.0], "vowel": ["1"]}))


@pytest.mark.parametrize("cells", [[["a"]], [[1], [2, 3]], [1, 2], np.empty((0, 3))])
def test_cells_that_make_no_table_are_refused(cells):
    with pytest.raises(ScriptError):
        TableOfReal(cells)


def test_summary():
    assert repr(TableOfReal([[1, 2]]).named("t")) == "<TableOfReal t: 1 row, 2 columns>"
