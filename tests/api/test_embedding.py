import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pytest

import praatlike
from praatlike import CCA, Interpreter, PraatObject, ScriptError, Table, TableOfReal, call

FORM = """
form: "Study"
    natural: "Number of items", "2"
    word: "Vowel", "a"
    boolean: "Verbose", 0
    choice: "Scale", 2
        option: "linear"
        option: "log"
endform
writeInfo: number_of_items, vowel$, verbose, scale$
"""


@pytest.fixture
def data():
    return np.random.default_rng(1).normal(size=(40, 5))


def test_results_have_their_natural_types(praat, data):
    praat.add(TableOfReal(data), name="vowels")

    result = praat.run(
        'selectObject: "TableOfReal vowels"\nTo CCA: 2\nr = Get correlation: 1\nprint hi'
    )

    assert result.output == "hi"
    assert result.selected == [praat["CCA vowels"]]
    assert type(praat.variables["r"]) is float
    assert praat.eval("r ^ 2") == praat.variables["r"] ** 2
    assert praat.eval('{ "a", "b" }') == ["a", "b"]
    assert praat.eval("{ 1, 2 } * 2").tolist() == [2, 4]
    assert praat.call("Get number of correlations") == 2


def test_call_gives_typed_results_and_takes_defaults_and_names(data, tmp_path):
    table = TableOfReal(data, row_labels=list("ab") * 20)

    assert isinstance(call(table, "To CCA"), CCA)
    assert call(table, "To CCA...", 2) == call([table], "To CCA", dimension_of_dependent_variate=2)
    assert call(table, "Get row label", 2) == "b"
    assert type(call(table, "Get number of rows")) is int
    assert call(table, "Get value", np.int64(2), 3) == data[1, 2]
    assert call(table, "Extract rows by number", [3, 1]).values.tolist() == data[[2, 0]].tolist()
    assert call(table, "Save as binary file", tmp_path / "t.bin") is None
    assert call("Read from file", tmp_path / "t.bin") == table
    with pytest.raises(ScriptError, match="not allowed to run"):
        call(table, "Formula", 'runSystem ("echo")')
    with pytest.raises(ScriptError, match="row_number"):
        call(table, "Get value", row=1)


def test_arrays_go_in_without_a_copy_and_stay_the_callers(praat, data):
    before, table = data.copy(), TableOfReal(data)
    praat.add(table)
    praat.variables["m##"] = data
    praat.run("mean = Get column mean (index): 1")
    assert np.shares_memory(praat[1].values, data)

    praat.run('Set value: 1, 1, 9\nFormula: ~ self + 1\nSet row label (index): 1, "x"\nm## ~ 0')
    assert (table.row_labels[0], praat[1].values[0, 0]) == ("", 10)
    call(table, "Formula", "7")

    np.testing.assert_array_equal(data, before)
    assert (table.values[0, 0], praat[1].values[0, 0]) == (7, 10)


def test_an_added_table_and_its_original_go_their_own_ways(praat):
    table = Table({"a": [1, 2, 3]})
    praat.add(table)

    call(table, "Remove row", 1)
    praat.run('Append row\nSet numeric value: 4, "a", 4')

    assert (table["a"].tolist(), praat[1]["a"].tolist()) == ([2, 3], [1, 2, 3, 4])


def test_objects_pickle_compare_and_print(data):
    table = TableOfReal(data, column_labels=["<b>", *"abcd"]).named("vowels")
    cca = call(table, "To CCA", 2)

    assert pickle.loads(pickle.dumps(cca)) == cca
    assert cca != call(table, "To CCA", 1)
    assert repr(table).startswith("<TableOfReal vowels: 40")
    assert "<b>" in str(table)
    assert "&lt;b&gt;" in table._repr_html_()


def test_forms_are_filled_by_position_by_name_and_by_default(praat, tmp_path):
    (tmp_path / "form.praat").write_text(FORM)

    assert praat.run_file("form.praat").output == "2a0log"
    assert praat.run_file("form.praat", 3, verbose=True, Scale="linear").output == "3a1linear"
    assert [field.name for field in praat.form_fields("form.praat")][:2] == [
        "number_of_items",
        "vowel",
    ]
    for wrong, message in [({"vowl": "a"}, '"vowel"'), ({"number_of_items": 0}, "greater than 0")]:
        with pytest.raises(ScriptError, match=message):
            praat.run(FORM, **wrong)


def test_state_lasts_across_runs_and_errors(praat):
    praat.run("procedure inner\nx = 1\nendproc\nprocedure outer\n@inner\nendproc\n@outer")
    with pytest.raises(ScriptError) as caught:
        praat.run('Create TableOfReal: "t", 1, 1\nprint kept\n@outer\nx = missing')
    praat.run("procedure inner\nx = 2\nendproc")
    praat.run("@outer")

    assert (caught.value.output, praat.variables["x"], "TableOfReal t" in praat) == (
        "kept",
        2,
        True,
    )


def test_eight_threads_with_clashing_names_share_nothing(tmp_path):
    barrier = threading.Barrier(8)
    script = """
        Create TableOfReal: "t", 50, 2
        for i to 300
            Formula: ~ self + k
            total = Get value: 50, 2
        endfor
        writeFile: "out.txt", k
        writeInfo: total, " ", readFile ("out.txt"), " ", selected (), " ", randomUniform (0, 1)
    """

    def work(k):
        (tmp_path / str(k)).mkdir()
        praat = Interpreter(tmp_path / str(k), seed=5)
        praat.variables["k"] = k
        barrier.wait()
        return praat.run(script).output

    with ThreadPoolExecutor(8) as pool:
        outputs = [output.split() for output in pool.map(work, range(8))]

    assert [output[:3] for output in outputs] == [[str(300 * k), str(k), "1"] for k in range(8)]
    assert len({output[3] for output in outputs}) == 1


@pytest.mark.parametrize(
    "script",
    [
        "while 1\nendwhile",
        "for i to 1e300\nendfor",
        "label a\ngoto a",
        "repeat\nnocheck sleep (100)\nuntil 0",
        "x = sumOver (i to 1e300, i)",
        "v# = zero# (3e7)\nv# ~ sin (self [col - 1] + 1)",
        'Create iris example: 4, 4\nLearn slow: 1e9, 1e-300, 1e-6, 0, "Minimum-squared-error"',
    ],
)
def test_the_time_limit_stops_a_run_and_leaves_the_interpreter_usable(script):
    praat = Interpreter(time_limit=0.1)

    with pytest.raises(ScriptError, match="time limit"):
        praat.run(script)

    assert praat.eval("1 + 1") == 2


def test_a_host_streams_output_follows_progress_and_cancels():
    pieces, reports = [], []

    def follow(progress):
        reports.append(progress)
        threading.Thread(target=praat.cancel).start()

    praat = Interpreter(output=pieces.append, progress=follow)
    with pytest.raises(ScriptError, match="cancelled"):
        praat.run("print a\nprint b\nfor i to 1e300\n    x = i\nendfor")

    assert pieces == ["a", "b"]
    assert reports[0].loop.startswith("for i to 1e300: i = ")
    assert reports[0].location.line in (3, 4, 5)


def test_what_a_callback_raises_reaches_the_host():
    def refuse(text):
        raise KeyError(text)

    with pytest.raises(KeyError):
        Interpreter(output=refuse).run('nocheck writeInfo: "a"')


def test_a_host_adds_commands_functions_and_types_to_one_interpreter(praat):
    @praat.object_type
    @dataclass
    class Tally(PraatObject):
        count: int

    @praat.command("To Tally")
    def to_tally(table: TableOfReal, extra: int = 0) -> Tally:
        return Tally(table.n_rows + extra)

    @praat.command("Get count", unit=" items")
    def count(tally: Tally) -> int:
        return tally.count

    @praat.function("twice#")
    def twice(v: np.ndarray) -> np.ndarray:
        return np.tile(v, 2).astype(int)

    script = (
        'Create TableOfReal: "t", 3, 1\nTo Tally... 2\nGet count\nwriteInfo: selected$ ("Tally")'
    )
    assert praat.run(script).output == "5 items\nt"
    assert praat.eval("twice# ({ 1, 2 }) / 2").tolist() == [0.5, 1, 0.5, 1]
    with pytest.raises(ScriptError, match="no command"):
        Interpreter().run(script)


def test_numpy_settings_of_the_host_are_left_alone(praat):
    with np.errstate(all="raise"):
        praat.run("v# = sqrt# ({ -1 }) / { 0 }")
        assert set(np.geterr().values()) == {"raise"}


def test_every_public_name_exists():
    assert [name for name in praatlike.__all__ if not hasattr(praatlike, name)] == []


def test_a_default_path_starts_from_the_script_and_a_given_one_from_the_caller(praat, tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "a.txt").write_text("outer")
    (tmp_path / "sub" / "a.txt").write_text("inner")
    (tmp_path / "sub" / "s.praat").write_text(
        "form f\ninfile In a.txt\nendform\nt$ < 'in$'\nprint 't$'"
    )

    assert praat.run_file("sub/s.praat").output == "inner"
    assert praat.run_file("sub/s.praat", "a.txt").output == "outer"


def test_quit_ends_the_whole_run_with_success(praat, tmp_path):
    (tmp_path / "inner.praat").write_text("print b\nnocheck Quit\nprint c")

    assert praat.run('print a\nrunScript: "inner.praat"\nprint d').output == "ab"


def test_a_named_tuple_stands_for_its_fields(praat):
    class Span(NamedTuple):
        left: float = 0.0
        right: float = 1.0

    class Window(NamedTuple):
        time_range: Span = Span(2.0, 3.0)
        shape: str = "flat"

    @praat.command("Describe...")
    def describe(window: Window, level_range: Span, count: int = 4) -> str:
        return f"{tuple(window.time_range)} {window.shape} {tuple(level_range)} {count}"

    assert praat.run('Describe: 5, 6, "round", 7, 8, 9').output == "(5.0, 6.0) round (7.0, 8.0) 9\n"
    assert praat.call("Describe", right_level_range=2) == "(2.0, 3.0) flat (0.0, 2.0) 4"


def test_arrays_that_were_taken_out_stay_as_they_were(praat):
    (table,) = praat.run('Create TableOfReal: "t", 2, 2\nv# = zero# (2)').selected
    cells, vector = table.values, praat.variables["v#"]
    assert praat[1].values is cells

    praat.run("Formula: ~ 1\nv# [1] = 1")

    assert (cells.sum(), vector.sum(), table.values.sum()) == (0, 0, 4)
