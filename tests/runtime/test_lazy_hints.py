"""A hint that takes a search is worked out only if the error is shown."""

import pickle

import pytest

from praatlike import Interpreter, ScriptError, Table, call


@pytest.mark.parametrize(
    "line",
    ["Remove everything", "select Table tabel", "x = tabel", 'x = Get mean: "tabel"'],
)
def test_nocheck_searches_for_no_suggestion(line, monkeypatch):
    searches = []
    monkeypatch.setattr("difflib.get_close_matches", lambda *a, **k: searches.append(a) or [])
    start = 'table = Create Table with column names: "table", 1, "table"\n'
    unchecked = line.replace("x = Get", "x = nocheck Get").replace(
        "x = tabel", "nocheck abs (tabel)"
    )

    Interpreter().run(start + (unchecked if "nocheck" in unchecked else f"nocheck {line}"))
    assert not searches
    with pytest.raises(ScriptError):
        Interpreter().run(start + line)
    assert searches


def test_the_hint_is_that_of_the_moment_of_the_error():
    interpreter = Interpreter()
    with pytest.raises(ScriptError) as caught:
        interpreter.run("colour = 1\nx = color")
    interpreter.run("colors = 2")

    assert caught.value.hint == 'Did you mean "colour"?'


def test_an_error_without_a_line_pickles_with_its_hint():
    with pytest.raises(ScriptError) as caught:
        call(Table({"F1": [1]}), "Get mean", "f1")

    assert pickle.loads(pickle.dumps(caught.value)).hint == 'Did you mean "F1"?'
