"""A Table behaves like a list of rows of texts, whichever forms its columns are in."""

import pickle
import random

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from praatlike import ScriptError, Table, call
from praatlike.families.tables import table as table_module
from praatlike.text.cell_text import cell_number, is_text, read_cells
from praatlike.text.numbers import format_number

VALUES = [1.0, 1.5, 0.0, -0.0, 1e300, float("nan"), "1", "1.50", "-0", "a", "", "NA", "é"]
STEPS = ["set"] * 4 + ["search"] * 5 + ["append", "insert", "remove", "remove", "any"]


def text_of(value):
    return value if isinstance(value, str) else format_number(value)


def rows_of(table):
    return [list(row) for row in zip(*map(table.column_texts, range(table.n_columns)), strict=True)]


@pytest.mark.parametrize("few_cells", [0, 20_000])
@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_edits_and_queries_equals_a_list_of_rows(seed, few_cells, monkeypatch):
    monkeypatch.setattr(table_module, "_FEW_CELLS", few_cells)
    rng = random.Random(seed)
    table, model = Table.empty(["a", "b", "c"], 3), [[""] * 3 for _ in range(3)]
    copies = []
    for _ in range(1500):
        row, column, value = rng.randrange(len(model)), rng.randrange(3), rng.choice(VALUES)
        match rng.choice(STEPS):
            case "set":
                row = rng.choice([row, len(model) - 1])
                table.store_at(row, column, value)
                model[row][column] = text_of(value)
            case "append":
                table.add_last_row()
                model.append([""] * 3)
            case "insert":
                table.add_row(row)
                model.insert(row, [""] * 3)
            case "remove" if len(model) > 1:
                table.delete_row(row)
                del model[row]
            case "search":
                for value in rng.choices(VALUES, k=4):
                    rows = [i for i, cells in enumerate(model) if cells[column] == text_of(value)]
                    assert table.search(column, text_of(value)) == min(rows, default=None)
            case "any":
                copies.append((table.copy(), [cells.copy() for cells in model]))
                expected = [cell_number(cells[column]) for cells in model]
                assert_array_equal(table.column_numbers(column), expected)
                order = rng.sample(range(len(model)), len(model))
                table.reorder(np.array(order))
                model = [model[i] for i in order]
        row = rng.randrange(len(model))
        assert table.text_at(row, column) == model[row][column]
    assert all(rows_of(copy) == rows for copy, rows in [*copies, (table, model)])


def test_a_search_sees_rows_that_were_appended_since_the_last_one():
    table = Table.empty(["word"], 0)
    for i in range(60):
        if table.search(0, word := f"w{i * i % 31}") is None:
            table.add_last_row()
            table.store_at(table.n_rows - 1, 0, word)
    assert table["word"] == list(dict.fromkeys(f"w{i * i % 31}" for i in range(60)))


@pytest.mark.parametrize(
    "odd", ["7", "NA", "", "inf", "1_0", "٣", ".5", "5%", "1e999", "3 Hz", 2.5]
)
@pytest.mark.parametrize("count", [3, 6000])
def test_a_column_reads_as_its_cells_do(odd, count):
    numbers, are_text = read_cells(["1.50"] * count + [odd])
    assert_array_equal(numbers, [1.5] * count + [cell_number(odd)])
    assert are_text.tolist() == [False] * count + [is_text(odd)]


@pytest.mark.parametrize("period", [7, 10**6])
def test_long_columns_print_as_their_numbers_do(period):
    numbers = (np.arange(6000) % period - 3) / 4
    numbers[:3] = np.nan, 1e-7, 1e22
    assert Table({"x": numbers}).column_texts(0) == list(map(format_number, numbers.tolist()))


def test_missing_marks_are_undefined_among_numbers():
    table = Table({"x": ["10", "NA", "NaN", "N/A", "#N/A", "?", "", " .5 "]})
    assert_array_equal(call(table, "Get all numbers in column", "x"), [10, *[np.nan] * 6, 0.5])


@pytest.mark.parametrize("stray", ["12 Hz", "1,5,7", "unclear"])
def test_other_text_among_numbers_is_an_error_that_names_the_cell(stray):
    with pytest.raises(ScriptError, match=f'Row 2 of column "F1" holds "{stray}"'):
        call(Table({"F1": ["10", stray, "30"]}), "Down to Matrix")


def test_a_column_of_decimal_commas_does_not_turn_into_ranks():
    assert call(Table({"x": ["1,5", "2,25"]}), "Get mean", "x") == 1.875
    with pytest.raises(ScriptError, match='Row 2 of column "x" holds "1,5"'):
        call(Table({"x": ["NA", "1,5", "1,2,3"]}), "Get mean", "x")


def test_a_part_without_the_stray_text_is_numeric():
    table = Table({"x": ["10", "unclear", "30"]})
    part = call(table, "Extract rows where column (text)", "x", "is not equal to", "unclear")
    assert call(part, "Get mean", "x") == 20


def test_columns_are_found_after_their_labels_change():
    table = Table({"a": [1], "b": [2]})
    assert table["a"] == [1]
    table.column_labels[:] = ["b", "c"]
    table.add_column(2, "a", np.array([3.0]))
    table.add_column(3, "c")
    assert [table[label][0] for label in "bca"] == [1, 2, 3]


def test_tables_compare_by_the_text_of_their_cells():
    assert Table({"x": [1.5, 2]}) == Table({"x": ["1.5", "2"]})
    assert Table({"x": [1.5, 2]}) != Table({"x": ["1.50", "2"]})
    assert Table({"x": [1.5, 2]}) != Table({"y": [1.5, 2]})


def test_a_pickled_table_is_equal_and_keeps_its_name():
    table = Table({"v": ["a", "1.50"], "x": np.array([1.0, np.nan])}).named("vowels")
    table.add_last_row()
    twin = pickle.loads(pickle.dumps(table))
    assert twin == table
    assert repr(twin) == "<Table vowels: 3 rows, 2 columns>"


def test_a_table_shares_nothing_with_the_caller(praat):
    numbers, texts = np.array([2.0, 1.0]), ["a", "b"]
    table = Table({"x": numbers, "v": texts})
    praat.add(table, name="t")
    praat.run('selectObject: "Table t"\nSet string value: 1, "v", "z"\nSort rows: "x"\nAppend row')
    numbers[0], texts[0] = 9, "q"
    table["x"][1] = 9
    assert rows_of(table) == [["2", "a"], ["1", "b"]]
    assert rows_of(praat["Table t"]) == [["1", "b"], ["2", "z"], ["", ""]]


@pytest.mark.parametrize("columns", [{"a": [1], "b": [1, 2]}, {"a": "text"}, {"a": np.eye(2)}, [1]])
def test_columns_of_the_wrong_shape_are_refused(columns):
    with pytest.raises(ScriptError):
        Table(columns)


def test_pandas_gets_numbers_with_nan_and_texts():
    frame = Table({"v": ["a", "", "NA"], "x": ["1.50", "NA", 3]}).to_pandas()
    expected = pd.DataFrame({"v": ["a", None, "NA"], "x": [1.5, np.nan, 3]})
    pd.testing.assert_frame_equal(frame, expected)
    pd.testing.assert_frame_equal(Table.from_pandas(frame).to_pandas(), expected)


def test_a_frame_keeps_its_index_and_the_digits_of_its_identifiers():
    frame = pd.DataFrame(
        {
            "id": [2**60 + 1, 5],
            "n": pd.array([1, None], dtype="Int64"),
            "kind": pd.Categorical(["x", None]),
            "ok": [True, False],
        },
        index=pd.Index(["a", "i"], name="vowel"),
    )
    table = Table.from_pandas(frame)
    assert table.column_labels == ["vowel", "id", "n", "kind", "ok"]
    assert rows_of(table) == [
        ["a", "1152921504606846977", "1", "x", "1"],
        ["i", "5", "--undefined--", "", "0"],
    ]
