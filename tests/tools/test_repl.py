import re

import pytest
from shell_helpers import doc_blocks

from praatlike import Interpreter
from praatlike.api.engine import Engine
from praatlike.tools.repl.prompt import Conversation
from praatlike.tools.terminal import Terminal


@pytest.fixture
def enter(tmp_path, capsys, monkeypatch):
    """Gives what the last of some entries shows."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda *_, **__: str(tmp_path / "cache"))
    engine, terminal = Engine(str(tmp_path), trusted=True, seed=1, repair=False), Terminal()
    engine.session.info.sink = terminal.write
    conversation = Conversation(engine, terminal, None)

    def shown(*entries):
        for entry in entries:
            capsys.readouterr()
            if conversation.enter(entry):
                return "left"
        return capsys.readouterr().out.replace("\r", "")

    return shown


def rerun(enter, tmp_path):
    enter(":save typed.praat")
    return Interpreter(tmp_path).run_file("typed.praat").output


def test_the_examples_in_the_docs(enter, tmp_path):
    for exchange in "".join(doc_blocks("repl.md", "text")).split("praat> ")[1:]:
        entry, expected = re.fullmatch(r"(.*(?:\n {7}.*)*)\n([\s\S]*)", exchange).groups()
        assert enter(entry) == expected

    assert Interpreter(tmp_path).run_file("study.praat").output == "75\n0.867\n0.545\n0.072\n"


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("x", "2\n"),
        ("3 + 4", "7\n"),
        ("x == 2", "1\n"),
        ("'x' * 2", "4\n"),
        ('"a" + "b"', "ab\n"),
        ("{ 1, x }", "1 2\n"),
        ("if x then 5 else 6 fi", "5\n"),
        ("Matrix_m [2, 1]", "21\n"),
        ("Get all values", "11 12\n21 22\n"),
        ("Get all values in row... 2", "21 22\n"),
        ("appendInfoLine: x", "2\n"),
        ("selectObject: 1", ""),
        ("select all", ""),
        ("clearinfo", ""),
        ("y = 1", ""),
        ("# 3 + 4", ""),
        ("help = 3\nhelp", "3\n"),
    ],
)
def test_what_an_entry_shows(enter, entry, shown):
    assert enter("x = 2", 'Create simple Matrix: "m", 2, 2, ~ 10 * row + col', entry) == shown


def test_large_results_are_abridged(enter):
    assert len(enter("to# (100000)").splitlines()) < 24
    shown = enter('for i to 50\nCreate TableOfReal: "t", 1, 1\nendfor').splitlines()
    assert (len(shown), shown[0][:14], shown[-1][:3]) == (11, "50 new objects", "50.")


def test_an_error_loses_nothing_and_names_the_line_of_the_input(enter):
    enter("x = 1", "procedure p\n  y = missing\nendproc")

    shown = enter('Create TableOfReal: "t", 1, 1\n@p\nx = 2')

    assert shown.startswith("1. TableOfReal t")
    assert '<input>:3: Unknown variable "missing"' in shown
    assert "called from <input>:6" in shown
    assert enter("x + selected ()") == "2\n"


def test_a_pasted_script_may_jump_call_ahead_and_exit(enter):
    assert enter("@p\nexit\nsome prose\nprocedure p\nprintline in p\nendproc") == "in p\n"
    assert enter("goto over\nprintline no\nlabel over\nprintline yes") == "yes\n"


@pytest.mark.parametrize("entry", ["exit", "Quit", ":q", "quit"])
def test_leaving(enter, entry):
    assert enter(entry) == "left"


def test_tools(enter):
    assert enter(":objects") == "There are no objects yet.\n"
    assert "No object is selected" in enter(":view")
    assert 'Did you mean ":view"?' in enter(":veiw")
    assert ":picture [FILE]" in enter("help")
    assert enter("?To CCA").startswith("To CCA: 2")
    enter(
        'Create TableOfReal (Pols 1973): "no"', "To PCA", 'a$ = "b"', "v# = zero# (3)", "k [1] = 1"
    )
    assert enter(":view").startswith("PCA pols1973")
    assert enter(":view 1") == enter(":view TableOfReal pols1973")
    assert enter(":view 1").splitlines()[2].split() == ["1", "u", "320", "630", "2560"]
    assert enter(":variables") == 'a$ = "b"\nk [...]: 1 set\nv# = a vector of 3\n'


def test_the_picture(enter, tmp_path):
    assert enter(":picture") == "Nothing has been drawn.\n"

    *sketch, link = enter("Draw line: 0, 0, 1, 1", ":picture").splitlines()

    indents = [len(line) - len(line.lstrip()) for line in sketch]
    assert len(sketch) > 10 and indents == sorted(indents, reverse=True)
    assert link == f"In full: {(tmp_path / 'cache/picture.png').as_uri()}"
    enter(":picture line.svg")
    assert "<svg" in (tmp_path / "line.svg").read_text()


def test_the_saved_script_repeats_redefinitions(enter, tmp_path):
    entries = [
        "procedure inner: .a\n.out = .a + 1\nendproc",
        "procedure outer\n@inner: 10\nprintline 'inner.out' inner.txt\nendproc",
        "@outer",
        "procedure inner: .a\n.out = never called\nendproc",
        "procedure inner: .a\n.out = .a * 5\nendproc",
        "call outer",
        "inner.out + 1",
    ]

    shown = "".join(map(enter, entries))

    assert shown == rerun(enter, tmp_path) == "11 inner.txt\n50 inner.txt\n51\n"
    assert "never called" not in (tmp_path / "typed.praat").read_text()


def test_the_saved_script_runs_after_a_block_that_stopped_halfway(enter, tmp_path):
    enter('for i to 5\ns$ = "a""" + newline$\nassert i < 3\nendfor', "nonsense here", "i", "s$")

    assert rerun(enter, tmp_path) == '3\na"\n\n'


def test_the_numbers_that_similar_formulas_share_are_no_variables(enter, tmp_path):
    enter('Create simple Matrix: "m", 10, 10, ~ 0', 'Formula: "self + 1"')
    enter('for i from 2 to 3\nFormula: "self + " + string$ (i)\nassert i < 2\nendfor', "i")

    assert enter(":variables") == "i = 2\n"
    assert rerun(enter, tmp_path) == "2\n"


def test_saving_overwrites_only_when_told_to(enter, tmp_path):
    (tmp_path / "old.praat").write_text("precious")

    assert "exists already" in enter("x = 1", ":save old.praat")
    assert (tmp_path / "old.praat").read_text() == "precious"
    enter(":save! old.praat", "y = 2", ":save old.praat")
    assert (tmp_path / "old.praat").read_text() == "x = 1\ny = 2\n"
    assert "needs a name" in enter(":save")


def test_a_new_small_table_is_shown_and_an_analysis_can_be_viewed(enter):
    assert enter('Create TableOfReal (Pols 1973): "yes"').count("\n") == 1
    enter("To CCA: 3")

    assert re.search(r"\n  1  0\.860 +0\.739 ", enter(":view"))
    assert re.search(r"r +Wilks .*\n1  1  0\.859", enter("Tabulate tests"))
