import random

import pytest

from praatlike.tools.repl.completion import complete
from praatlike.tools.repl.statements import next_line_start
from praatlike.tools.repl.toolbar import guidance_line, highlighted, selection_line

SET_UP = """
Create Table with column names: "vowels", 2, "vowel F1"
Create TableOfReal (Pols 1973): "no"
To Correlation
formant = 1
procedure formatted: .x, .unit$
endproc
"""


@pytest.fixture
def scope(praat, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "my vowels.csv").touch()
    praat.run(SET_UP)
    return praat._engine.scope


def completed(text, scope):
    return [text[: len(text) - found.replaces] + found.text for found in complete(text, scope)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Confid", "Confidence intervals: "),
        ("n = nocheck Get number of r", "n = nocheck Get number of rows"),
        ("get number of r", "Get number of rows"),
        ("Intervals", "Confidence intervals: "),
        (
            "Confidence intervals: 0.95, max (0, 1), ",
            'Confidence intervals: 0.95, max (0, 1), "Ruben"',
        ),
        ('Confidence intervals: 0.95, 0, "f', 'Confidence intervals: 0.95, 0, "Fisher"'),
        ("Confidence intervals: 0.95,\n... 0, F", 'Confidence intervals: 0.95,\n... 0, "Fisher"'),
        ("Confidence intervals... 0.95 0 F", "Confidence intervals... 0.95 0 Fisher"),
        ("Confidence intervals: forma", "Confidence intervals: formant"),
        ('Get column index: "F', 'Get column index: "F1"'),
        ('Formula: ~ self ["F', 'Formula: ~ self ["F1"'),
        ('Formula... self [row, "F', 'Formula... self [row, "F1"'),
        ('x$ = Table_vowels$ [1, "v', 'x$ = Table_vowels$ [1, "vowel"'),
        ('x = object [1, 2, "v', 'x = object [1, 2, "vowel"'),
        ('selectObject: "vow', 'selectObject: "Table vowels"'),
        ("plusObject: ", 'plusObject: "Correlation pols1973"'),
        ("select TableOfR", "select TableOfReal pols1973"),
        ('x = selected ("Corr', 'x = selected ("Correlation"'),
        ("x = 1 + forma", "x = 1 + formant"),
        ("x = randomGau", "x = randomGauss"),
        ("endwh", "endwhile"),
        ("procedure p: .size\nx = .si", "procedure p: .size\nx = .size"),
        ("@form", "@formatted"),
        ('Read from file: "da', 'Read from file: "data/'),
        ('Read from file: "data/m', 'Read from file: "data/my vowels.csv"'),
        ("Read from file... data/my v", "Read from file... data/my vowels.csv"),
        ('x$ = readFile$ ("da', 'x$ = readFile$ ("data/'),
        ("include da", "include data/"),
        (":ob", ":objects"),
        (":view Table v", ":view Table vowels"),
        ("?To CC", "?To CCA"),
    ],
)
def test_the_first_suggestion(scope, text, first):
    assert completed(text, scope)[0] == first


@pytest.mark.parametrize("text", ["# forma", "x = 1 ; forma", 'x$ = "forma', "x = 1.", "Append ro"])
def test_nothing_to_suggest(scope, text):
    assert complete(text, scope) == []


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ('Formula: "F1", ~ 2 * self$ ["', ['vowel"', 'F1"']),
        ('Formula: "F1", "2 * self [""F', ['1""']),
        ('Extract rows where: ~ self ["F1"] > 1 and self$ ["v', ['owel"']),
        ('Sort rows: "', ["vowel", "F1"]),
        ('Sort rows: "F1 ', ["vowel"]),
        ('Sort rows: { "F1", "v', ['owel"']),
        ("Sort rows... vowel F", ["1"]),
        ('Collapse rows: "vowel", "", "vowel F', ["1"]),
    ],
)
def test_column_labels(scope, praat, text, added):
    praat.select("Table vowels")

    assert completed(text, scope) == [text + rest for rest in added]


def test_only_commands_that_fit_the_selection(scope, praat):
    assert "Confidence intervals: " in completed("", scope)
    praat.select("Table vowels")
    assert completed("Confid", scope) == []
    assert completed("Append ro", scope) == ["Append row"]
    assert completed("for i to 2\nConfid", scope)[0] == "for i to 2\nConfidence intervals: "


def test_the_toolbar(scope):
    def guidance(text, width=200):
        return guidance_line(text, scope, width)

    assert selection_line(scope.session) == "Selected: 3. Correlation pols1973"
    for text in ("Confidence intervals: 0.9, 0, ", "Confidence intervals... 0.9 0 "):
        before, current, _ = guidance(text)
        assert before[1].startswith("Confidence level")
        assert current[1].endswith('= "Ruben" ("Ruben", "Fisher")')
    assert guidance("Confidence intervals: 0.9, 0, ", width=50)[0] == ("", "")
    assert "= 0.95" in guidance("Confidence intervals")[1][1]
    assert guidance("x = left$ (a$, ") == [("", "left$ (text$ [, count])")]
    assert guidance("@formatted: 1") == [("", "@formatted: .x, .unit$")]
    assert "needs another selection: Table" in guidance("Append row")[0][1]


def test_highlighting():
    pieces = highlighted("""x = Get value: abs (-2), "F'i'" ; note""")

    assert [(style[6:], text) for style, text in pieces if style != "class:plain"] == [
        ("name", "x"),
        ("command", "Get value:"),
        ("call", "abs"),
        ("number", "2"),
        ("string", "\"F'i'\""),
        ("comment", "; note"),
    ]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("x = 1", None),
        ("for i to 2", "    "),
        ("for i to 2\nif i", "        "),
        ("for i to 2\nif i\nendif\nendfor", None),
        ("repeat\nuntil 1", None),
        ("form Title\ncomment for whom\nendform", None),
        ("asserterror Unknown", ""),
        ("Get value: 1,", "... "),
        ("printline a,", None),
        ("if 1 then", None),
    ],
)
def test_when_an_entry_is_complete(text, start):
    assert next_line_start(text) == start


def test_half_typed_text_never_breaks_the_editor(scope):
    pieces = [
        *"\"'()[]{},:;~@?. \n=▶É",
        "...",
        "Get value",
        "Read from file",
        "x",
        "if ",
        "include ",
    ]
    random_ = random.Random(1)
    for _ in range(500):
        text = "".join(random_.choices(pieces, k=random_.randrange(8)))
        assert all(found.replaces <= len(text) for found in complete(text, scope))
        assert guidance_line(text, scope, 80)
        assert (next_line_start(text) or "").strip() in ("", "...")
        for line in text.split("\n"):
            assert "".join(piece for _, piece in highlighted(line)) == line
