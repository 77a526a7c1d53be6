"""Decimal commas and thousands marks count when a cell is used as a number, and only then."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_equal

from praatlike import ScriptError, Table
from praatlike.tools.batch.command_line import main

USES = [
    'x = Get value: 1, "x"',
    'x = object [1, 1, "x"]',
    'Formula: "y", ~ self ["x"]\nx = Get value: 1, "y"',
    'Formula: "x", ~ self + 0\nx = Get value: 1, "x"',
    'Set string value: 2, "y", "a"\nAppend row\nx = Get value: 1, "x"',
    'Set numeric value: 2, "x", 7\nx = Get value: 1, "x"',
    'Extract rows where: ~ row = 1\nx = Get mean: "x"',
]


def add(praat, cells):
    praat.add(Table({"x": cells, "y": [""] * len(cells)}))


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["1,234", "3", "0,5"], 1.234),
        (["1,234", "3", "1,200.5"], 1234),
        (["1.234", "3", "1.200,5"], 1234),
        (["1.234", "3", "−3"], 1.234),
        (["−2,5", "3", "NA"], -2.5),
    ],
)
def test_the_column_decides_what_a_mark_means(praat, cells, first, use):
    add(praat, cells)
    praat.run(f'text$ = Get value: 1, "x"\n{use}')
    assert (praat.variables["text$"], praat.variables["x"]) == (cells[0], first)
    assert type(praat.variables["text$"]) is str


@pytest.mark.parametrize("use", [*USES[:4], 'Get mean: "x"', "Down to Matrix"])
@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["1.125", "2,25"], 'Row 2 of column "x": "2,25" has a comma, but "1.125" a point'),
        (["0.875", "1,125"], 'Row 2 of column "x": "1,125" has a comma'),
        (["1,234", "12"], 'Row 1 of column "x": "1,234" may mean 1.234 or 1234'),
    ],
)
def test_unclear_marks_are_an_error_that_names_the_cell(praat, cells, message, use):
    add(praat, cells)
    with pytest.raises(ScriptError, match=message):
        praat.run(use)


@pytest.mark.parametrize(
    "repair", ["Remove row: 2", 'Set numeric value: 2, "x", 2', "Extract rows where: ~ row = 1"]
)
def test_the_error_goes_with_the_cell_that_caused_it(praat, repair):
    add(praat, ["1.125", "2,25"])
    praat.run(f'a$ = Get value: 1, "x"\n{repair}\nx = Get value: 1, "x"\nlow = Get minimum: "x"')
    assert praat.variables["x"] == praat.variables["low"] == 1.125


def test_lists_with_equal_numbers_stay_groups_of_their_own(praat):
    praat.add(Table({"x": ["10,5", "1,1", "1,10", "2", "1,1"], "n": [1] * 5}))
    pooled = praat.call("Collapse rows", "x", "n", "", "", "", "")
    assert pooled.column_texts(0) == ["1,1", "1,10", "2", "10,5"]


def test_a_semicolon_file_settles_a_comma_but_not_a_point(praat, tmp_path):
    (tmp_path / "t").write_text("a;b;c\n0,5;1,234;1.200\n")
    with pytest.warns(UserWarning, match='point in "1.200"'):
        table = pickle.loads(pickle.dumps(praat.call("Read from file", "t")))
    assert table.to_pandas().to_numpy().tolist() == [[0.5, 1.234, 1.2]]


def test_none_and_infinity_are_undefined():
    table = Table({"x": ["1", "None", "Inf", "-Inf", "inf"]})
    assert_equal(table.numeric_column(0), [1] + [np.nan] * 4)


def test_a_batch_gives_texts_as_they_are_and_numbers_as_they_are_meant(tmp_path, capsys):
    (tmp_path / "s").write_text("form F\nword Items\nreal X 1\nendform\nappendInfoLine: items$, x")
    (tmp_path / "runs").write_text('items,x\n"1,10","0,5"\n"1,2",\n')
    assert main([str(tmp_path / "s"), str(tmp_path / "runs"), "-j1"]) == 0
    assert capsys.readouterr().out == "1,100.5\n1,21\n"
