import re
import subprocess
import sys

import pytest
from shell_helpers import ROOT

from praatlike import TableOfReal
from praatlike.runtime.registry.functions import find_function, function_names
from praatlike.runtime.registry.lookup import all_commands
from praatlike.tools.check import check_file
from praatlike.tools.cli import main
from praatlike.tools.help import help_text
from praatlike.tools.help.entries import usage


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("", ["Topics:", "Discriminant"]),
        ("To CCA", ["To CCA: 2", "Dimension of dependent variate", "TableOfReal", "Covariance"]),
        ("to cca...", ["To CCA: 2"]),
        ("To CCA: 3", ["To CCA: 2"]),
        ("Confidence intervals", ['"Ruben", "Fisher"']),
        ("Write to PDF file", ["Save as PDF file:", "Formerly:"]),
        ("fixed$", ["fixed$ (x, decimals)"]),
        ("left", ["left$ (text$ [, count])"]),
        ("mean", ["mean (v#)", "See also:", "Get mean..."]),
        ("CCA", ["Made by:", "Get correlation...", "With other objects:", "Predict..."]),
        ("Pattern", ["PatternList"]),
        ("canonical correlation", ["Commands that mention", "Get correlation..."]),
        ("functions", ["randomGauss"]),
        ("picture", ["Draw inner box"]),
        ("general", ["Rename...", "Read from file..."]),
    ],
)
def test_topics(topic, expected, capsys):
    assert main(["help", *topic.split()]) == 0

    text = capsys.readouterr().out
    assert [part for part in expected if part not in text] == []


@pytest.mark.parametrize(
    ("topic", "expected"),
    [("To Corelation", 'Did you mean "To Correlation"?'), ("Cochleagram", "lists the types")],
)
def test_an_unknown_topic_is_an_error(topic, expected, capsys):
    assert main(["help", topic]) == 1
    assert expected in capsys.readouterr().err


def test_a_type_or_the_selection_chooses_among_namesakes(praat):
    session = praat._engine.session
    assert help_text(session, "Get value").count("Select:") > 1
    assert re.findall("Select: +(.*)", help_text(session, "Table: Get value")) == ["Table"]

    praat.run('Create Table with column names: "t", 1, "a"')
    assert re.findall("Select: +(.*)", help_text(session, "Get value")) == ["Table"]


def test_a_command_of_the_host_has_help(praat):
    @praat.command("Get scaled trace")
    def trace(table: TableOfReal, scale: float = 1.5) -> float:
        """Sum the diagonal."""

    assert help_text(praat._engine.session, "Get scaled trace").startswith(
        "Get scaled trace: 1.5\n  Sum the diagonal."
    )


def test_everything_is_described(praat):
    session = praat._engine.session
    forms = [form for name in function_names(session) for form in find_function(session, name)]
    described = {form.name for form in forms if form.call.__doc__}

    assert [command.title for command in all_commands(session) if not command.doc] == []
    assert {form.name for form in forms} - described == set()


def test_the_line_that_help_shows_is_a_valid_call(praat, tmp_path):
    lines = [usage(command) for command in all_commands(praat._engine.session)]
    (tmp_path / "s.praat").write_text(
        "\nselect all\n".join(sorted(set(lines) - {"Quit"})), encoding="utf-8"
    )

    errors = [error for severity, error in check_file(tmp_path / "s.praat") if severity == "error"]

    # One default lies outside its own field, as in Praat.
    assert [str(error) for error in errors if "Shrinkage" not in error.cause] == []


def test_the_reference_is_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/generate_reference.py", tmp_path], check=True)

    def pages(docs):
        paths = [docs / "functions.md", *docs.glob("commands/*")]
        return {path.name: path.read_text(encoding="utf-8") for path in paths}

    written, kept = pages(tmp_path), pages(ROOT / "docs")
    outdated = [name for name in written | kept if written.get(name) != kept.get(name)]
    assert outdated == [], "run scripts/generate_reference.py"
