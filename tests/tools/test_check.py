import json
import random
import re

import pytest
from shell_helpers import ROOT, doc_blocks

from praatlike import Interpreter, ScriptError
from praatlike.tools.check import check_file
from praatlike.tools.cli import main

SUCCEEDING = [
    path
    for path in sorted(ROOT.glob("tests/conformance/*/*.praat"))
    if "\n#!" not in path.read_text(encoding="utf-8")
]
OBJECTS = 't = Create Table with column names: "t", 2, "a b"\nr = Create TableOfReal: "r", 2, 2\n'


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def findings(text):
        (tmp_path / "s.praat").write_text(text, encoding="utf-8")
        return check_file("s.praat")

    return findings


def unmarked(text):
    return re.sub("[«»]", "", text)


def marked_span(text):
    start, end = (unmarked(text.partition(mark)[0]).split("\n") for mark in "«»")
    return len(start), len(start[-1]) + 1, len(end), len(end[-1]) + 1


def test_scripts_that_succeed_have_no_errors():
    scripts = [*SUCCEEDING, *ROOT.glob("examples/**/*.praat")]

    assert [str(f) for path in scripts for f in check_file(path) if f.severity == "error"] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x = 1 +«»", "a value is expected"),
        ("x = 1 + 2\n  ... + «*» 3", "a value is expected"),
        ("x = sqrt (1 + (2)«»", "parenthesis is never closed"),
        ("«if» 0\nx = 1", '"if" is never closed'),
        ("  «for» i to 2\nif i\nendif", '"for" is never closed'),
        ("x = 1\n«endwhile»", 'no "while" before it'),
        ("«elsif» 1", 'no "if" before it'),
        ("«procedure» a\nx = 1", '"endproc"'),
        ("«form Title»\nreal x 1\ny = x", '"endform"'),
        ("form Title\n«rael» x 1\nreal y 2\nendform\nz = y", 'Did you mean "real"?'),
        ("label a\nlabel «a»\ngoto a 0", "already used"),
        ("«Get numbr of rows»", 'Did you mean "Get number of rows"?'),
        ("x = «Get valeu»... 1 1", 'Did you mean "Get value..."?'),
        ("x = «Get  valeu» : 1, 1", 'Did you mean "Get value..."?'),
        ('x = do ("«Get valeu»...", 1, 1)', 'Did you mean "Get value..."?'),
        ("x = «sqrrt» (2)", 'Did you mean "sqrt"?'),
        ("@«shwo»\nprocedure show\nendproc", 'Did you mean "show"?'),
        ("call «al»\nprocedure all\nendproc", 'Did you mean "all"?'),
        ("goto «finsh»\nlabel finish", 'Did you mean "finish"?'),
        ("«To CCA»: 1, 2", "takes 1 argument, not 2"),
        ("«To CCA»", "takes 1 argument, not 0"),
        ("«Create TableOfReal»... t 3", "too few arguments"),
        ("x = «sqrt» (1, 2)", "Write sqrt (x)"),
        ("@«p»: 1\nprocedure p: .a, .b\nendproc", "takes 2 arguments, not 1"),
        ('@p: «"a"»\nprocedure p: .a\nendproc', "a string where a number"),
        ("call p 1 «m»\nprocedure p .a .b\nendproc", 'Unknown variable "m"'),
        ('To CCA: «"two"»', 'not "two"'),
        ("To CCA:\n... «1.5»", "whole number"),
        ('a$ = "2"\nTo CCA: «a$»', "should be a number, not a string"),
        ("n = 1\nRename: «n»", "should be a string, not a number"),
        ('Confidence intervals: 0.95, 0, «"Rubben"»', 'Did you mean "Ruben"?'),
        ("Confidence intervals... 0.95 0 «Rubben»", 'Did you mean "Ruben"?'),
        ("x = «Standardize columns»", "gives nothing"),
        ('x = «"a"»', "a string where a number"),
        ('x = 2 * («1 +\n... "a"»)', "cannot be applied"),
        ('while «"a"»\nendwhile', "a string where a number"),
        ('for i to «"a"»\nendfor', "a string where a number"),
        ("«pi» = 3", "is built in"),
        ("x = «length» (3)", "cannot take a number"),
        ('total = 1\nwriteInfoLine: "totl ʃ𝐀",\n\t... «totl»', 'Did you mean "total"?'),
        ("«x» += 1", "No line assigns it"),
        ("a = 1\nx = «a» [1]", "No line assigns an element"),
        ("a [1] = 1\nx = «a»", "only with an index"),
        ("«v#» [1] = 1", 'Unknown variable "v#"'),
        ("procedure p\n.a = 1\nendproc\nprocedure q\nx = «.a»\nendproc", '"q.a"'),
        ("x = «row»", 'Unknown variable "row"'),
        ('select TableOfReal r\nFormula: "self +«»"', "a value is expected"),
        (OBJECTS + "Formula... self * «factor»", 'Unknown variable "factor"'),
        ("Formula: ~ «sqrrt» (self)", 'Did you mean "sqrt"?'),
        ('Formula: "a", "self [""b""] * «factor»"', 'Unknown variable "factor"'),
        ("v# = zero# (2)\nv# ~ col * «factor»", 'Unknown variable "factor"'),
        ("long = 1\nx = 'long' + 'long:2' + «missing»", 'Unknown variable "missing"'),
        ("i = 1\nx = ('i' + 1«»", "is expected"),
        ("select Table t\nx = Get mean: «1»", "should be a string"),
        ("select Table t\nFormula... F1 self * «factor»", 'Unknown variable "factor"'),
        ("a$ = \"1\"\n«Get valeu»... 'a$'", 'Did you mean "Get value..."?'),
        ("a$ = \"1\"\ncall «missing» 'a$'", 'no procedure "missing"'),
        ("x = «'»missing'", "Single quotes interpolate"),
        ("@p\nexit\nprose\nprocedure p\nx = «missing»\nendproc\nmore prose", '"missing"'),
        ("if unix\nexit\nendif\nx = «missing»", '"missing"'),
        ("goto on\nexit\nlabel on\nx = «missing»", '"missing"'),
        ("x = 1\ninclude «missing.praat»\n@helper", "Cannot read"),
        ('runScript: «"missing.praat"»', "Cannot read"),
        ('Create Sound from formula: "s", 1, 0, 1, 8000, "0"\n«Append row»', "selected Sound"),
        ('g = Read from file: homeDirectory$ + "/a.TextGrid"\n«Append row»', "selected TextGrid"),
    ],
)
def test_a_planted_mistake_is_one_error_at_its_span(check, text, expected):
    ((severity, error),) = check(unmarked(text))

    assert (severity, error.span) == ("error", marked_span(text))
    assert expected in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "selectObject: t\n«To Discriminant»",
        "same = t\nselect same\n«To Discriminant»",
        "select 't'\n«To Discriminant»",
        "if unix\nselectObject: t\nelse\nselect Table t\nendif\n«To Discriminant»",
        "for i to 2\nselectObject: t\nAppend row\nendfor\nselectObject: t\n«To Discriminant»",
        "for i to 2\n«Append row»\nendfor",
        'for i to 2\nid [i] = Copy: "c"\nendfor\nselectObject: id [1]\n«Append row»',
        "selectObject: t\nplusObject: r\n«Append row»",
        "id = selected ()\nselectObject: t\nselectObject: id\n«Append row»",
        "Remove\n«Get number of rows»",
        'n$ = "t"\nselectObject: "Table " + n$\n«To Discriminant»',
        "@p\n«Append row»\nprocedure p\n.n = Get number of rows\nendproc",
        "@p\nselectObject: p.id\n«Append row»\nprocedure p\n.id = Create iris data set\nendproc",
        "t = r\nselectObject: t\n«Append row»",
    ],
)
def test_the_selection_is_followed_to_where_a_run_stops(check, text):
    ((severity, error),) = check(unmarked(OBJECTS + text))
    with pytest.raises(ScriptError) as stopped:
        Interpreter().run(unmarked(OBJECTS + text))

    assert (severity, error.span) == ("error", marked_span(OBJECTS + text))
    assert (error.line, error.cause) == (stopped.value.line, stopped.value.cause)


@pytest.mark.parametrize(
    "text",
    [
        "if unix + windows + macintosh\nselectObject: t\nendif\nAppend row",
        "for i to 2\nif i = 2\nAppend row\nendif\nselectObject: t\nendfor",
        "id = r\nfor i to 2\nselectObject: id\nif i = 2\nAppend row\nendif\nid = t\nendfor",
        "@p\nAppend row\nprocedure p\nselectObject: t\nendproc",
        "@p\nselectObject: r\nAppend row\nprocedure p\n@q\nendproc\nprocedure q\nr = t\nendproc",
        "@p: t\nselectObject: r\nAppend row\nprocedure p: r\nendproc",
        "r -= 1\nselectObject: r\nAppend row",
        "n$ = \"r\"\n'n$' = t\nselectObject: r\nAppend row",
        "id1 = r\ni = 1\nid'i' = t\nselectObject: id1\nAppend row",
        "goto on\nlabel back\nAppend row\nexit\nlabel on\nselectObject: t\ngoto back",
        "plusObject: t\nminusObject: r\nAppend row",
        "plusObject: t\nremoveObject: r\nAppend row",
        "selectObject: t\nnocheck To Discriminant\nAppend row",
        "selectObject: t\nasserterror\nTo Discriminant\nAppend row",
        "@p\nlabel out\nAppend row\nexit\nprocedure p\nselectObject: t\ngoto out\nendproc",
        "c$ = \"selectObject: t\"\n'c$'\nAppend row",
        'x = evaluate ("selectObject (t)")\nAppend row',
    ],
)
def test_no_alarm_about_a_selection_that_a_run_accepts(check, text):
    Interpreter().run(OBJECTS + text)

    assert list(map(str, check(OBJECTS + text))) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x = 1\n«endif»", 'no "if" before it'),
        ("x = 1\n«if» x\nx = 2", '"if" is never closed'),
        ("«repeat»\nx = 1", '"until"'),
        ("if 1\nelse\n«elsif» 2\nendif", 'after the "else"'),
        ("«procedure» a\nprocedure b\nendproc", '"endproc"'),
        ("@p: 1, «2, 3»\nprocedure p: .a\nendproc", "takes 1 argument, not 3"),
        ("procedure p\n@«shwo»\nendproc\nprocedure show\nendproc", 'Did you mean "show"?'),
        ("procedure p\nx = «given»\nendproc", 'Unknown variable "given"'),
        ("if 0\nx = «missing»\nendif", 'Unknown variable "missing"'),
        ("for i to 0\n«]]]»\nendfor", "no command"),
        ("writeInfo: 1\nprocedure p\nx = 1 +«»\nendproc", "a value is expected"),
        ("Create iris data set\n«View & Edit»\nEdit", "skipped"),
        ("goto «nowhere» 0", 'no label "nowhere"'),
        (
            "for i to 2\n@p\nendfor\nprocedure p\n@q\nendproc\n"
            "procedure q\nfor «i» to 3\nendfor\nendproc",
            '"q" changes "i"',
        ),
    ],
)
@pytest.mark.filterwarnings("ignore:.*are skipped")
def test_what_a_run_passes_is_a_warning(check, capsys, text, expected):
    Interpreter().run(unmarked(text))
    ((severity, error),) = check(unmarked(text))

    assert (severity, error.span) == ("warning", marked_span(text))
    assert main(["check", "s.praat"]) == 0
    printed = capsys.readouterr().out
    assert expected in printed and printed.endswith("No errors, 1 warning.\n")


def test_what_is_lacking_is_one_finding_for_each_kind(check):
    findings = check(
        'k = Create KlattGrid: "k", 0, 1\nAdd pitch point: 0.5, 100\nselect KlattGrid k\n'
        "Add voicing amplitude point: 0.5, 90\n"
        "editor: k\nZoom: 0, 1\nMove cursor to: 1\nendeditor\n"
        "demo Erase all\nwhile demoWaitForInput ()\nx = demoX ()\nendwhile"
    )

    assert [(error.line, error.cause) for _, error in findings] == [
        (1, "praatlike has no KlattGrid objects."),
        (5, "praatlike has no editor windows."),
        (9, "praatlike has no Demo window."),
    ]


def test_a_literal_run_script_is_followed(check, tmp_path):
    (tmp_path / "tools").mkdir()
    child = 'form A\nreal x 1\nendform\ny = x + z\nrunScript: "../s.praat"'
    (tmp_path / "tools" / "child.praat").write_text(child)

    findings = check('z = 1\nrunScript: "tools/child.praat", 1, 2\nexecute tools/child.praat 1')

    assert [(error.file, error.line, error.cause) for _, error in findings] == [
        ("s.praat", 2, '"tools/child.praat" takes 1 argument, not 2.'),
        ("tools/child.praat", 4, 'Unknown variable "z".'),
    ]
    assert check('writeFile: "made.praat", "x = 1"\nrunScript: "made.praat"') == []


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
        "for i to 2\n@p\nendfor\nprocedure p\nfor .i to 2\nendfor\nendproc",
        "select CCA c\nplus TableOfReal t\nPredict: 1",
        "select CCA c\nif unix\nselect Table t\nendif\nGet correlation: 1",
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

    assert [(error.file, error.line, error.column) for _, error in errors] == [
        ("s.praat", 1, 6),
        ("library.praat", 2, 7),
        ("library.praat", 2, 13),
        ("s.praat", 5, 17),
    ]


def test_an_expression_as_deep_as_a_run_takes(check):
    ((_, error),) = check("x = missing" + "\n... + 1" * 990)

    assert error.span == (1, 5, 1, 12)


def test_nothing_is_run(check, tmp_path):
    assert check('writeFile: "made.txt", 1\nCreate simple Matrix from values: "m", "1 / x"') == []
    assert not (tmp_path / "made.txt").exists()


def test_damaged_scripts_give_located_errors_and_no_internal_ones(check):
    random_ = random.Random(1)
    for path in random_.sample(SUCCEEDING, 60):
        characters = list(path.read_text(encoding="utf-8").partition("\n#>")[0][:1500])
        for _ in range(12):
            characters[random_.randrange(len(characters))] = random_.choice("'\"()[]$#.,:~@ \nx")
        for _, error in check("".join(characters)):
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
        "severity": "error",
        "file": "s.praat",
        "line": 2,
        "column": 7,
        "end_line": 2,
        "end_column": 12,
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
