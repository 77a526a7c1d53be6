"""Commands as methods, and frames and arrays in the place of tables."""

import inspect
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import praatlike
from praatlike import ScriptError, Table, TableOfReal, call, index
from praatlike.objects.base import object_type

# These have a hand-written method that does what the command does, and more.
WRITTEN_BY_HAND = {"copy", "predict"}


@pytest.fixture
def frame():
    return pd.DataFrame(np.random.default_rng(1).normal(size=(30, 4)), columns=list("abcd"))


def test_a_method_is_its_command(frame):
    table = TableOfReal(frame)
    cca = table.to_cca(dimension_of_dependent_variate=2)

    assert cca == call(table, "To CCA", 2)
    assert table.get_value(2, column_number=3) == frame.iloc[1, 2]
    assert cca.to_table_of_real_scores(table) == call([cca, table], "To TableOfReal (scores)")
    assert table.append([table, table]).n_rows == 90
    assert str(inspect.signature(table.get_value)) == "(row_number=1, column_number=1)"


def test_a_method_changes_its_object_but_not_an_array_that_was_taken_out():
    table = TableOfReal([[1.0, 2.0]])
    before = table.values

    table.set_value(1, 2, 7)

    assert (table.values[0, 1], before[0, 1]) == (7, 2)


def test_a_mistake_names_the_field(frame):
    table = TableOfReal(frame)

    with pytest.raises(ScriptError, match='Did you mean "row_number"'):
        table.get_value(row_numbr=1)
    with pytest.raises(ScriptError, match=r'"Column number" .* whole number'):
        table.get_value(1, 1.5)
    with pytest.raises(ScriptError, match="no row 99"):
        table.get_value(99, 1)


def test_an_option_may_be_written_as_a_constant_and_none_is_the_default(frame):
    table = TableOfReal(frame)

    found = table.extract_rows_where_column(None, "GREATER_THAN", 0)

    assert found.n_rows == (frame["a"] > 0).sum()


def test_no_attribute_hides_a_command():
    hidden = [
        f"{kind}.{name}"
        for name, _, kinds in index.METHODS
        for kind in kinds.split()
        if name not in WRITTEN_BY_HAND and getattr(praatlike, kind)
        if not hasattr(getattr(object_type(kind), name), "__signature__")
        and getattr(object_type(kind), name).__module__.split(".")[1] != "api"
    ]

    assert hidden == []


def test_dir_shows_what_is_for_users(frame):
    names = dir(TableOfReal(frame))

    assert {"to_cca", "values", "row_labels", "to_pandas", "name"} <= {*names}
    assert not {"check_row", "unshare", "lease", "info_lines", "__init__"} & {*names}


def test_an_unpickled_object_has_its_methods():
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).get_number_of_rows())"
    sent = pickle.dumps(Table({"a": [1, 2]}))

    assert subprocess.check_output([sys.executable, "-c", program], input=sent).strip() == b"2"


def test_frames_and_arrays_stand_for_tables(frame, praat):
    cca = call(frame, "To CCA", 2)

    assert call(frame, "Get mean", "b") == pytest.approx(frame["b"].mean())
    assert cca == TableOfReal(frame).to_cca(2)
    assert cca.to_table_of_real_scores(frame).n_rows == 30
    assert call(frame.to_numpy(), "Get column mean (index)", 2) == pytest.approx(frame["b"].mean())
    assert call(frame.to_numpy(), "Get sum") == pytest.approx(frame.to_numpy().sum())
    assert praat[praat.add(frame)] == Table.from_pandas(frame)
    with pytest.raises(ScriptError, match="leaves your own data alone"):
        call(frame, "Remove row", 1)


def test_what_calls_draw_can_be_saved(frame, tmp_path):
    call("Erase all")
    TableOfReal(frame).draw_as_numbers()
    call("Save as SVG file", tmp_path / "drawn.svg")
    call("Erase all")
    call("Draw inner box")
    call("Save as SVG file", tmp_path / "box.svg")

    assert (tmp_path / "drawn.svg").stat().st_size > 5 * (tmp_path / "box.svg").stat().st_size
