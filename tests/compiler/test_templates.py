"""Running a script line by line through its shapes gives what compiling it gives."""

from pathlib import Path

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.compiler import scope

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
