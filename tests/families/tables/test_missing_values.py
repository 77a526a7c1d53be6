"""Masked cells and pandas' NA never become data, whichever way they come in."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_equal

from praatlike import Matrix, Table, TableOfReal, canoncorr, run_many

MASKED = np.ma.masked_equal([[1, -999], [3, 4]], -999)
WITH_A_GAP = [
    MASKED,
    list(MASKED),
    [[1, np.ma.masked], [3, 4]],
    [[1, pd.NA], [3, 4]],
    pd.DataFrame({"a": [1, 3], "b": pd.array([None, 4], "Int64")}),
    pd.DataFrame({"a": [1, 3], "b": [pd.NA, 4]}),
]


@pytest.mark.parametrize("values", WITH_A_GAP)
def test_a_missing_number_is_undefined(praat, values):
    praat.variables["m##"] = values
    for cells in (praat.variables["m##"], Matrix(values).values, TableOfReal(values).values):
        assert_equal(cells, [[1, np.nan], [3, 4]])
    with pytest.raises(ValueError, match=r"X\[0, 1\] is nan"):
        canoncorr(values, [1, 2])


@pytest.mark.parametrize("missing", [pd.NA, pd.NaT, np.ma.masked])
def test_a_missing_value_on_its_own_or_among_texts(praat, missing):
    praat.variables["x"], praat.variables["s$#"] = missing, ["a", missing]
    assert np.isnan(praat.variables["x"])
    assert praat.variables["s$#"] == Table({"s": ["a", missing]})["s"] == ["a", ""]


def test_a_masked_text_is_empty(praat):
    praat.variables["s$#"] = texts = np.ma.array(["a", "hidden"], mask=[False, True])
    assert praat.variables["s$#"] == Table({"s": texts})["s"] == ["a", ""]


def test_a_table_of_real_takes_the_labels_of_a_frame():
    frame = pd.DataFrame({"F1": [800, 300], "F2": [1200, 2300]}, index=["a", "i"])
    table = TableOfReal(frame)
    assert (table.row_labels, table.column_labels) == (["a", "i"], ["F1", "F2"])
    assert TableOfReal(frame, column_labels=["x", "y"]).column_labels == ["x", "y"]


def test_a_missing_value_in_a_run_takes_the_default(tmp_path):
    (tmp_path / "s.praat").write_text(
        "form F\nword Vowel a\nreal Pitch 100\nendform\nwriteInfo: vowel$, pitch"
    )
    frame = pd.DataFrame({"pitch": [np.nan, 200], "vowel": ["i", None]})
    runs = [*frame.to_dict("records"), frame.iloc[0], [pd.NA, 300], {"vowel": None}]
    results = run_many("s.praat", runs, folder=tmp_path, jobs=1)
    assert [result.output for result in results] == ["i100", "a200", "i100", "a300", "a100"]


def test_canoncorr_warns_of_too_few_rows():
    x, y = np.random.default_rng(1).normal(size=(2, 5, 3))
    with pytest.warns(UserWarning, match="With 5 observations of 6 variables"):
        assert canoncorr(x, y).r[0] == pytest.approx(1)
