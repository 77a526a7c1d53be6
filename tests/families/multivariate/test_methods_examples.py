import re
from pathlib import Path

import pytest
from shell_helpers import doc_blocks

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.mark.parametrize("script", doc_blocks("methods.md", "praat"), ids=lambda _: "")
def test_the_scripts_in_the_docs_meet_their_assertions(praat, script):
    assert "assert" in script
    praat.run(script)


def test_the_python_in_the_docs(capsys):
    (code,) = doc_blocks("methods.md", "python")
    exec(code)
    assert capsys.readouterr().out.count("[") == 3


def test_the_lecture_prints_its_weights_and_tests(praat):
    rows = [line.split() for line in praat.run_file(EXAMPLES / "lecture.praat").output.splitlines()]
    assert ["-0.4324", "1.4468", "-0.8180"] in rows
    assert ["pChisq", "<0.0001", "0.8351", "0.8065"] in rows


def test_ica_finds_the_signals_that_no_mixture_shows(praat):
    output = praat.run_file(EXAMPLES / "ica.praat").output
    correlations = [float(number) for number in re.findall(r": ([\d.]+)", output)]
    assert len(correlations) == 9
    assert max(correlations[:3]) < 0.95
    assert min(correlations[3:]) > 0.99
