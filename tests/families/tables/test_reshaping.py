"""Sorting, collapsing and spreading, judged by pandas."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from praatlike import ScriptError, Table, call


def measurements(n):
    rng = np.random.default_rng(n)
    return pd.DataFrame(
        {
            "speaker": [f"s{i}" for i in rng.integers(12, size=n)],
            "take": rng.integers(-2, 11, size=n) * 1.0,
            "word": [f"w{i}" for i in rng.integers(10 * n, size=n)],
            "F1": rng.lognormal(6, size=n),
            "F2": rng.normal(size=n).round(2),
        }
    )


def run_on(praat, table, script):
    praat.add(table, name="t")
    praat.run(f'selectObject: "Table t"\n{script}')
    return praat["Table t"]


@pytest.mark.parametrize("n", [40, 5000])
@pytest.mark.parametrize("keys", ["take", "word", "speaker F2", "F2 word F1 word F1 F1 word"])
def test_sorting_is_stable_and_puts_missing_numbers_last(praat, n, keys):
    frame = measurements(n)
    frame.loc[::7, "F2"] = np.nan
    table = run_on(praat, Table.from_pandas(frame), f'Sort rows: "{keys}"')
    assert table == Table.from_pandas(frame.sort_values(keys.split(), kind="stable"))


@pytest.mark.parametrize("n", [40, 5000])
def test_collapsed_rows_are_the_summaries_of_their_groups(n):
    frame = measurements(n)
    table = call(
        Table.from_pandas(frame), "Collapse rows", "take speaker", "F2", "F2", "F2", "F1", "F1"
    )
    groups = frame.assign(F1=np.log(frame.F1)).groupby(["take", "speaker"])
    expected = [groups.F2.sum(), groups.F2.mean(), groups.F2.median()]
    expected += [np.exp(groups.F1.mean()), np.exp(groups.F1.median())]
    assert list(zip(table["take"], table["speaker"], strict=True)) == list(expected[0].index)
    assert_allclose(table.to_pandas().iloc[:, 2:].T, expected, atol=1e-12)


def test_groups_named_like_missing_values_stay_apart():
    table = call(
        Table({"g": ["NA", "?", "NA"], "x": [1, 2, 4]}), "Collapse rows", "g", "x", *[""] * 4
    )
    assert table == Table({"g": ["?", "NA"], "x": [2, 5]})


def test_rows_to_columns_takes_numeric_levels_and_keeps_texts():
    table = Table({"who": ["b", "a", "a"], "at": [10, 10, 2], "said": ["x", "y", "z"]})
    spread = call(table, "Rows to columns", "who", "at", "said")
    assert spread == Table({"who": ["a", "b"], "said.2": ["z", ""], "said.10": ["y", "x"]})


def test_rows_to_columns_keeps_the_last_of_two_rows_for_one_cell(praat):
    table = Table({"who": ["a", "a"], "v": ["i", "i"], "F1": [300, 320]})
    praat.add(table)
    with pytest.warns(UserWarning, match="left out"):
        spread = praat.call("Rows to columns", "who", "v", "F1")
    assert spread == Table({"who": ["a"], "F1.i": [320]})


def test_appending_keeps_the_text_of_each_cell():
    tables = [Table({"x": np.array([1.5, np.nan])}), Table({"x": []}), Table({"x": ["1.50", "a"]})]
    assert call(tables, "Append")["x"] == ["1.5", "--undefined--", "1.50", "a"]


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1, 1e9), (1e-200, 0), (1e200, 0)])
def test_standardizing_within_groups_gives_each_speakers_z_scores(praat, scale, offset):
    frame = measurements(300)[["speaker", "F1"]].round()
    frame.loc[::9, "F1"] = np.nan
    table = Table.from_pandas(frame.assign(F1=frame.F1 * scale + offset))
    table = run_on(praat, table, 'Standardize columns within groups: "F1", "speaker"')
    expected = frame.groupby("speaker").F1.transform(lambda x: (x - x.mean()) / x.std())
    assert_allclose(table["F1"], expected, atol=1e-12)


def test_standardizing_a_lone_value_gives_zero_and_a_constant_undefined(praat):
    table = Table({"g": ["a", "b", "b", "b"], "x": [5, 0.1, 0.1, 0.1]})
    table = run_on(praat, table, 'Standardize columns within groups: "x", "g"')
    assert_array_equal(table["x"], [0, np.nan, np.nan, np.nan])


def test_a_failed_standardization_changes_nothing(praat):
    table = Table({"x": [1, 3], "word": ["a", "b"]})
    with pytest.raises(ScriptError, match='"word" holds text'):
        run_on(praat, table, 'Standardize columns within groups: "x word", ""')
    assert praat["Table t"] == table


def test_the_blank_label_that_r_writes_can_give_the_row_labels():
    converted = call(Table({"": ["a", "b"], "x": [1, 2]}), "Down to TableOfReal", "")
    assert (converted.row_labels, converted.column_labels) == (["a", "b"], ["x"])
