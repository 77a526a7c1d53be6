import json
import random

import pytest
from shell_helpers import ROOT, doc_blocks

from praatlike.tools.check import check_file
from praatlike.tools.cli import main

# These succeed only because Praat never looks at what is wrong in them.
HOLD_BAD_LINES = {
    "goto_forward_and_backward",
    "if_elsif_else",
    "procedure_argument_binding_order",
    "short_circuit",
    "unbalanced_blocks_tolerated",
    "unexecuted_lines_are_not_checked",
}
SUCCEEDING = [
    path
    for path in sorted(ROOT.glob("tests/conformance/*/*.praat"))
    if "\n#!" not in path.read_text(encoding="utf-8")
]


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def errors(text):
        (tmp_path / "s.praat").write_text(text, encoding="utf-8")
        return check_file("s.praat")

    return errors


def test_scripts_that_succeed_have_no_errors():
    scripts = [*SUCCEEDING, *ROOT.glob("examples/**/*.praat")]
    found = {path.stem: list(map(str, errors)) for path in scripts if (errors := check_file(path))}

    assert {name: errors for name, errors in found.items() if name not in HOLD_BAD_LINES} == {}
    assert found.keys() == HOLD_BAD_LINES


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        ("x = 1 +", 1, "a value is expected"),
        ("x = sqrt (1 + (2)", 1, "parenthesis is never closed"),
        ("if 1\nx = 1", 1, '"if" is never closed'),
        ("if 1\nfor i to 2\nif 2\nendfor\nendif", 3, '"if" is never closed'),
        ("x = 1\nendwhile", 2, 'no "while" before it'),
        ("elsif 1", 1, 'no "if" before it'),
        ("if 1\nelse\nelsif 2\nendif", 3, 'after the "else"'),
        ("repeat\nx = 1", 1, '"until"'),
        ("procedure a\nprocedure b\nendproc", 1, '"endproc"'),
        ("form Title\nreal x 1\ny = x", 1, '"endform"'),
        ("form Title\nrael x 1\nreal y 2\nendform\nz = y", 2, 'Did you mean "real"?'),
        ("label a\nlabel a\ngoto a 0", 2, "already used"),
        ("Get numbr of rows", 1, 'Did you mean "Get number of rows"?'),
        ("x = Get valeu... 1 1", 1, 'Did you mean "Get value..."?'),
        ('x = do ("Get valeu...", 1, 1)', 1, 'Did you mean "Get value..."?'),
        ("To Cochleagram: 0.01, 0.1, 0.03, 0.03", 1, "no Cochleagram objects"),
        ("x = sqrrt (2)", 1, 'Did you mean "sqrt"?'),
        ("@shwo\nprocedure show\nendproc", 1, 'Did you mean "show"?'),
        ("call shwo\nprocedure show\nendproc", 1, 'Did you mean "show"?'),
        ("goto finsh\nlabel finish", 1, 'Did you mean "finish"?'),
        ("To CCA: 1, 2", 1, "takes 1 argument, not 2"),
        ("To CCA", 1, "takes 1 argument, not 0"),
        ("Create TableOfReal... t 3", 1, "too few arguments"),
        ("x = sqrt (1, 2)", 1, "Write sqrt (x)"),
        ("@p: 1\nprocedure p: .a, .b\nendproc", 1, "takes 2 arguments, not 1"),
        ("@p: 1, 2, 3\nprocedure p: .a, .b\nendproc", 1, "takes 2 arguments, not 3"),
        ('@p: "a"\nprocedure p: .a\nendproc', 1, "a string where a number"),
        ('To CCA: "two"', 1, 'not "two"'),
        ("To CCA: 1.5", 1, "whole number"),
        ('a$ = "2"\nTo CCA: a$', 2, "should be a number, not a string"),
        ("n = 1\nRename: n", 2, "should be a string, not a number"),
        ('Confidence intervals: 0.95, 0, "Rubben"', 1, 'Did you mean "Ruben"?'),
        ("Confidence intervals... 0.95 0 Rubben", 1, 'Did you mean "Ruben"?'),
        ("x = Standardize columns", 1, "gives nothing"),
        ('x = "a"', 1, "a string where a number"),
        ('x = 1 + "a"', 1, "cannot be applied"),
        ('while "a"\nendwhile', 1, "a string where a number"),
        ('for i to "a"\nendfor', 1, "a string where a number"),
        ("x = length (3)", 1, "cannot take a number"),
        ("total = 1\nx = totl", 2, 'Did you mean "total"?'),
        ("x += 1", 1, "No line assigns it"),
        ("a = 1\nx = a [1]", 2, "No line assigns an element"),
        ("a [1] = 1\nx = a", 2, "only with an index"),
        ("v# [1] = 1", 1, 'Unknown variable "v#"'),
        ("procedure p\n.a = 1\nendproc\nprocedure q\nx = .a\nendproc", 5, '"q.a"'),
        ("x = row", 1, 'Unknown variable "row"'),
        ('Formula: "self +"', 1, "a value is expected"),
        ("Formula... self * factor", 1, 'Unknown variable "factor"'),
        ("Formula: ~ sqrrt (self)", 1, 'Did you mean "sqrt"?'),
        ("v# = zero# (2)\nv# ~ col * factor", 2, 'Unknown variable "factor"'),
        ("i = 1\nx = 'i' + missing", 2, 'Unknown variable "missing"'),
        ("i = 1\nx = ('i' + 1", 2, "is expected"),
        ('Create TableOfReal: "t", 2, 2\nx = 1\nif x\nGet value: 1\nendif', 4, "takes 2 arg"),
        ("select Table t\nx = Get mean: 1", 2, "should be a string"),
        ("select TableOfReal t\nTo Correlation\nTo CCA... 1\nAppend row", 4, "selected CCA"),
        ("Formula... F1 self * factor", 1, 'Unknown variable "factor"'),
        ("a$ = \"1\"\nGet valeu... 'a$'", 2, 'Did you mean "Get value..."?'),
        ("a$ = \"1\"\ncall missing 'a$'", 2, 'no procedure "missing"'),
        ("x = 'missing'", 1, "Single quotes interpolate"),
        ("exit\nprose\nprocedure p\nx = missing\nendproc\nmore prose", 4, '"missing"'),
        ("if 1\nexit\nendif\nx = missing", 4, '"missing"'),
        ("goto on\nexit\nlabel on\nx = missing", 4, '"missing"'),
        ("x = 1\ninclude missing.praat\n@helper", 2, "Cannot read"),
    ],
)
def test_a_planted_mistake_gives_one_error(check, text, line, expected):
    (error,) = check(text)

    assert error.line == line
    assert expected in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "for i to 2\nf'i' = i\nendfor\nx = f1 + f'i'",
        "p$ = \"a\"\n@'p$'\nx = 'p$'.out\ngoto 'p$'",
        "op$ = \"+\"\nx = 1 'op$' 2\nFormula: \"self 'op$' 2\"",
        "line$ = \"x = 1\"\n'line$'\ny = x",
        "both$ = \"1, 2\"\nx = Get value: 'both$'",
        "what$ = \"rows\"\nx = Get number of 'what$'",
        "i = 1\nx = 1'i' + 0.'i'\n@p: 1'i'\nprocedure p: .a\nendproc",
        "id = 1\nname$ = \"t\"\nx = Object_'id' [1, 1] + Table_'name$'.nrow",
        "printline it's 'unknown'",
        "nocheck No such command\nx = nocheck Nor this\nasserterror Unknown\ny = missing",
        "exit\nif this prose were checked, it would fail",
        'if variableExists ("given")\nx = given\nendif',
        'beginPause: "?"\nreal: "Top (Hz)", 1\nchoice: "Side", 1\nx$ = side$\nx = top',
        "select CCA c\nlabel again\nAppend row",
        "select CCA c\nplus TableOfReal t\nPredict: 1",
        "select CCA c\nif 1\nselect Table t\nendif\nGet correlation: 1",
        "select CCA c\n@p\nAppend row\nprocedure p\nAppend row\nendproc",
        'select CCA c\nx = do ("Read from file...", "t.csv")\nAppend row',
        "inc count\nx = count + sumOver (k to 3, k) + praatVersion\ns$ < notes.txt\nt$ = s$",
        "Formula... self + row + col + Table_t [row, 1]   ▶ the paper's comment",
    ],
)
def test_silence_where_nothing_is_known_to_be_wrong(check, text):
    assert list(map(str, check(text))) == []


def test_every_mistake_is_reported_in_order_with_its_own_file(check, tmp_path):
    (tmp_path / "library.praat").write_text("procedure p\n  a = one + two\nendproc\n")

    errors = check("x = (\ninclude library.praat\ninclude library.praat\n@p\ny = x + max (a, ma)")

    assert [(error.file, error.line, error.column) for error in errors] == [
        ("s.praat", 1, 6),
        ("library.praat", 2, 7),
        ("library.praat", 2, 13),
        ("s.praat", 5, 17),
    ]


def test_nothing_is_run(check, tmp_path):
    assert check('writeFile: "made.txt", 1\nCreate simple Matrix from values: "m", "1 / x"') == []
    assert not (tmp_path / "made.txt").exists()


def test_damaged_scripts_give_located_errors_and_no_internal_ones(check):
    random_ = random.Random(1)
    for path in random_.sample(SUCCEEDING, 60):
        characters = list(path.read_text(encoding="utf-8").partition("\n#>")[0][:1500])
        for _ in range(12):
            characters[random_.randrange(len(characters))] = random_.choice("'\"()[]$#.,:~@ \nx")
        for error in check("".join(characters)):
            assert error.line and "Internal" not in error.cause, str(error)
            str(error).encode()


def test_the_example_in_the_docs(check, capsys):
    check(doc_blocks("check.md", "praat")[0])

    assert main(["check", "s.praat"]) == 1
    assert capsys.readouterr().out == doc_blocks("check.md", "text")[0].replace("study.", "s.")


def test_json_and_a_missing_file(check, capsys):
    check("x = 1\n  y = sqrrt (x)")

    assert main(["check", "s.praat", "--format", "json", "gone.praat"]) == 1
    mistake, missing = json.loads(capsys.readouterr().out)
    assert mistake == {
        "file": "s.praat",
        "line": 2,
        "column": 7,
        "text": "y = sqrrt (x)",
        "cause": 'Unknown function "sqrrt".',
        "hint": 'Did you mean "sqrt"?',
    }
    assert (missing["file"], missing["line"]) == ("gone.praat", None)


def test_repair_allows_an_unclosed_parenthesis(check, capsys):
    check("Formula... log10 (self / (col * 500) + 0.5")

    assert main(["check", "--repair", "s.praat"]) == 0
    assert capsys.readouterr().out == "No errors.\n"
    assert main(["check", "s.praat"]) == 1
