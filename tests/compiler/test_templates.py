"""Running a script line by line through its shapes gives what compiling it gives."""

from itertools import product
from pathlib import Path

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.compiler import scope
from praatlike.compiler.emitter import Emitter

CASES = sorted((Path(__file__).parents[1] / "conformance" / "language").glob("*.praat"))


def outcome(case, folder):
    folder.mkdir()
    for included in case.parent.glob("*.inc"):
        (folder / included.name).write_bytes(included.read_bytes())
    try:
        return Interpreter(folder, trusted=True).run(case.read_text(encoding="utf-8")).output
    except ScriptError as error:
        return error.output, error.line, error.cause


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_shapes_change_nothing(case, tmp_path, monkeypatch):
    compiled = outcome(case, tmp_path / "compiled")
    monkeypatch.setattr(scope, "LONG_RUN", 0)

    assert outcome(case, tmp_path / "by_shape") == compiled


def test_lines_with_unquoted_words_share_their_code(monkeypatch):
    compiled, original = [], Emitter.function
    monkeypatch.setattr(Emitter, "function", lambda *a: compiled.append(1) or original(*a))
    words = ["".join(letters) for letters in product("ptkʃ", "aiuə", "mn", ["", "7", "-x y"])]
    lines = [
        f"t{i} = {i}\nInsert boundary... 1 t{i}\nSet interval text... 1 {i} {word}\n"
        f"call show {i} {word}\nprintline {word}!"
        for i, word in enumerate(words, 1)
    ]
    start = "procedure show n w$\nappendInfo: n, w$\nendproc\nCreate TextGrid... 0 999 words\n"
    praat = Interpreter()

    output = praat.run(start + "\n".join(lines)).output

    assert praat[1].tiers[0].labels[:-1] == words
    assert output.splitlines() == [f"{i}{word}{word}!" for i, word in enumerate(words, 1)]
    assert len(compiled) < 30
