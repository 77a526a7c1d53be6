"""A string that is extended in place behaves as if it were copied."""

import tracemalloc

import pytest

from praatlike import Interpreter, ScriptError


@pytest.mark.parametrize("line", ["s$ += mid$ (t$, i, 1)", 's$ = s$ + mid$ (t$, i, 1) + ""'])
def test_other_variables_keep_their_text(line):
    text = "abcdéəʃ𝄞" * 10
    script = f's$ = ""\nt$ = "{text}"\nfor i to 80\n{line}\nkept$ [i] = s$\nlast$ = s$\nendfor\n'
    listing = "for i to 80\nappendInfoLine: kept$ [i]\nendfor"

    assert Interpreter().run(script + listing).output.split() == [text[:n] for n in range(1, 81)]


def test_a_string_can_be_added_to_itself():
    script = 's$ = "ab"\ns$ += s$\ns$ = s$ + "-" + s$\ns$ = "\'s$\'!"\nwriteInfo: s$'

    assert Interpreter().run(script).output == "abab-abab!"


@pytest.mark.parametrize("line", ["s$ += missing$", "s$ = s$ + 1", 's$ = s$ + "a" + s$ + s$'])
def test_a_failure_leaves_the_string(line, monkeypatch):
    monkeypatch.setattr("praatlike.compiler.variables.MAX_STRING_LENGTH", 10)
    monkeypatch.setattr("praatlike.runtime.operations.MAX_STRING_LENGTH", 10)
    interpreter = Interpreter()

    with pytest.raises(ScriptError):
        interpreter.run(f's$ = "kept"\n{line}')
    assert interpreter.variables["s$"] == "kept"


def test_a_long_string_is_not_copied():
    interpreter = Interpreter()
    interpreter.run('s$ = "start"\npiece$ = padLeft$ ("", 10000)')
    tracemalloc.start()
    try:
        interpreter.run('for i to 200\ns$ += piece$\ns$ = s$ + piece$ + ""\nendfor')
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert len(interpreter.variables["s$"]) == 4_000_005
    assert peak < 6_000_000  # A copy beside it would make 8 million.
