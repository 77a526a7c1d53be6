"""Runs the scripts in conformance/, each of which ends with what it should print.

#> text      one line of output
#! 7         the run fails, and the error names line 7 of the script
#~ 1e-9      numbers may differ by this much, relative or absolute
"""

import math
import re
import shutil
from pathlib import Path

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.errors import InternalError

ROOT = Path(__file__).parent / "conformance"
NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")


def marked(text, mark):
    return [line[3:].rstrip() for line in text.split("\n") if line.startswith(mark)]


def agrees(got, expected, tolerance):
    ours, theirs = NUMBER.split(got), NUMBER.split(expected)
    return ours[::2] == theirs[::2] and all(
        math.isclose(float(a), float(b), rel_tol=tolerance, abs_tol=tolerance)
        for a, b in zip(ours[1::2], theirs[1::2], strict=True)
    )


@pytest.mark.parametrize(
    "case", sorted(ROOT.glob("*/*.praat")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_case(case, tmp_path):
    text = case.read_text(encoding="utf-8")
    folder = tmp_path / "case"
    folder.mkdir()
    for path in (case, *case.parent.glob("*.inc")):
        shutil.copy(path, folder)
    if "../data/" in text:
        shutil.copytree(ROOT / "data", tmp_path / "data")
    expected, failing_lines = marked(text, "#>"), marked(text, "#!")
    assert expected or failing_lines

    try:
        output = Interpreter(tmp_path, trusted=True).run_file(folder / case.name).output
    except ScriptError as error:
        if not failing_lines or isinstance(error, InternalError):
            raise
        in_case = [place.line for place in error.locations if place.file.endswith(case.name)]
        assert in_case[:1] == [int(failing_lines[0])]
        output = error.output
    else:
        assert not failing_lines, "the script should have failed"

    got = [line.rstrip() for line in output.rstrip().split("\n")] if output.strip() else []
    for tolerance in map(float, marked(text, "#~")):
        got[: len(expected)] = [
            theirs if agrees(ours, theirs, tolerance) else ours
            for ours, theirs in zip(got, expected, strict=False)
        ]
    assert got == expected
