"""The examples in the manual run, and print what they say."""

import re
import runpy
import shutil
from pathlib import Path

import pytest

from praatlike import Interpreter
from praatlike.runtime.registry.commands import COMMANDS
from praatlike.runtime.registry.functions import FUNCTIONS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "grammar" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The examples on these pages need a terminal, a notebook or workers, and run in tests/tools.
ELSEWHERE = ("batch.md", "check.md", "repl.md")


def examples(language):
    found = []
    for page in PAGES:
        blocks = re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)
        if blocks and page.name not in ELSEWHERE:
            found.append(pytest.param(blocks, id=page.name))
    return found


@pytest.fixture
def folder(tmp_path):
    """Where the examples run: it has the recordings at the place that they have in a clone."""
    speech = Path("examples", "recordings", "speech")
    shutil.copytree(ROOT / speech, tmp_path / speech)
    return tmp_path


@pytest.mark.parametrize("blocks", examples("praat"))
def test_scripts(blocks, folder):
    praat = Interpreter(folder, seed=1)
    for block in blocks:
        output = praat.run(block).output
        if expected := re.findall(r"^#> ?(.*)$", block, re.M):
            assert output.splitlines() == expected


@pytest.mark.parametrize("blocks", examples("python"))
def test_python(blocks, folder, monkeypatch):
    monkeypatch.chdir(folder)
    for catalogue in (COMMANDS, FUNCTIONS):  # What an example declares must not outlive the test.
        monkeypatch.setattr(catalogue, "declared", catalogue.everything())
    namespace = {"__name__": __name__}
    for block in blocks:
        exec(block, namespace)


def test_the_example_host_measures_the_vowel_triangle(capsys):
    runpy.run_path(str(ROOT / "examples" / "host.py"), run_name="__main__")

    assert capsys.readouterr().out == "VowelSpace pols1973: 330 thousand square hertz\n"


@pytest.mark.parametrize("page", [*PAGES, *ROOT.glob("examples/**/*.md")], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    targets = re.findall(r"\]\((?!http)([^)#]+)", text)

    assert [target for target in targets if not (page.parent / target).exists()] == []
