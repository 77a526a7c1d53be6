"""An error says where, what, and what to try."""

import pickle

import pytest

from praatlike import Interpreter, ScriptError, limits
from praatlike.compiler import speculation
from praatlike.errors import InternalError

TABLE = 'Create TableOfReal: "t", 5, 4\n'


def failure(praat, script):
    with pytest.raises(ScriptError) as caught:
        praat.run(script)
    assert not isinstance(caught.value, InternalError)
    return caught.value


@pytest.mark.parametrize(
    ("line", "cause", "hint"),
    [
        ("To CAA: 2", 'no command "To CAA..." for the selected TableOfReal', '"To CCA..."'),
        ("Get correlation: 1", "not available for the selected TableOfReal", "CCA"),
        ("Get value: 1.5, 1", '"Row number" of "Get value..." should be a whole number', None),
        ('Get value: 1, "a"', 'not "a"', None),
        ("Get value: 1", "takes 2 arguments, not 1", "Row number, Column number"),
        ("Get value", "takes 2 arguments, not 0", "Row number"),
        ("Get value: 9, 1", "no row 9", "from 1 to 5"),
        ('Extract rows where column: 1, "equal too", 1', "should be one of", '"equal to"'),
        ("x = avrage + 1", 'Unknown variable "avrage"', '"average"'),
        ("x = sqrtt (2)", 'Unknown function "sqrtt"', '"sqrt"'),
        ('x = sqrt ("a")', '"sqrt" cannot take a string', "sqrt (x)"),
        ('x = 1 + "a"', "a number and a string", "number (s$)"),
        ("x = log (10)", 'Unknown function "log"', '"ln" for the natural logarithm, or "log10"'),
        ("x$ = fixed$ (3)", "too few arguments", "decimals"),
        ('Formula: ~ self ["Vowel"] = "iy"', "a number and a string", "self$ [...]"),
        ('Save as PNG file: "a.png"', "no command", "dpi PNG file"),
        ("x = { 1, 2 } [3]", "no element 3", "from 1 to 2"),
        ("x = { 1, 2 } [0]", "no element 0", "from 1"),
        ("x = 1 < 2 < 3", 'Found "<"', '"and"'),
        ("x = .5", "Unexpected character", "0.5"),
        ("x = if 1 then 2 fi", '"else" is expected', None),
        ("Total = 2", "no command", "lower case"),
        ('selectObject: "TableOfReal tt"', "no object", '"TableOfReal t"'),
        ("To Cochleagram: 1", "no Cochleagram objects", "lists the types"),
        ("select KlattGrid a", "no KlattGrid objects", "lists the types"),
        ("x = Set value: 1, 1, 1", "gives nothing", None),
        ("@nothing", 'no procedure "nothing"', None),
        ("goto nowhere", 'no label "nowhere"', None),
        ("while 1", "never closed", "endwhile"),
        ("endfor", 'no "for" before it', None),
        ("Formula... log10 (self / (col * 5) + 1", "never closed", "log10 (self / (col * 5)) + 1"),
    ],
)
def test_each_mistake_has_its_own_message(praat, line, cause, hint):
    error = failure(praat, TABLE + line)

    assert error.line == 2
    assert cause in error.cause
    assert hint is None or hint in error.hint


def test_the_text_shows_place_caret_hint_and_calls(praat, tmp_path):
    (tmp_path / "library.praat").write_text("procedure inner\n    y = 1 + totl\nendproc\n")
    (tmp_path / "main.praat").write_text("include library.praat\ntotal = 1\n@inner\n")

    with pytest.raises(ScriptError) as caught:
        praat.run_file("main.praat")

    assert str(caught.value).split("\n") == [
        'library.praat:2: Unknown variable "totl".',
        "  2 | y = 1 + totl",
        "    |         ^",
        '  hint: Did you mean "total"?',
        "  called from main.praat:3: @inner",
    ]
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(("kept", "read"), [(".column$", "column$"), ("column$", ".column$")])
def test_a_procedure_is_reminded_of_its_dot(praat, kept, read):
    error = failure(praat, f'procedure p\n{kept} = "a"\nx$ = {read}\nendproc\n@p')

    assert f'"{kept}"' in error.hint


@pytest.mark.parametrize(
    ("line", "cause"),
    [("x = m## [2, 1] + m## [1, 4]", "no column 4"), ("m## [3.4, 1] = v# [2]", "no element 3")],
)
def test_an_index_beyond_a_variable_is_named(praat, line, cause):
    assert cause in failure(praat, f"v# = zero# (2)\nm## = zero## (2, 3)\n{line}").cause


def test_an_interrupt_names_its_line(praat):
    @praat.function("press")
    def press() -> float:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt, match="<script>:3"):
        praat.run("@p\nprocedure p\nx = press ()\nendproc")


@pytest.mark.parametrize("passes", [1, speculation.HOT_PASSES])
def test_repair_closes_the_parenthesis_and_reports_it_once(passes, monkeypatch):
    monkeypatch.setattr(speculation, "HOT_PASSES", passes)
    reports = []
    praat = Interpreter(repair=True, warn=reports.append)

    praat.run("for i to 3\n    x = sqrt (16 / (2 + 2) + 1\nendfor")

    assert praat.variables["x"] == 3
    assert reports == ["<script>:2: repaired: closed a parenthesis: x = sqrt (16 / (2 + 2)) + 1"]


def test_triangles_start_comments_except_in_text(praat):
    result = praat.run("a$ = \"▶ kept\" ▶ gone\nprintline 'a$' ▷ kept too\nb = 1 ▷ (gone")

    assert result.output == "▶ kept ▷ kept too\n"


@pytest.mark.parametrize(
    ("script", "limit"),
    [
        ("x = " + "1 + (" * 100_000 + "1" + ")" * 100_000, limits.MAX_EXPRESSION_DEPTH),
        ("x = 1" + " + 1" * 5000, limits.MAX_EXPRESSION_DEPTH),
        ("if 1\n" * 20_000, f"{limits.MAX_BLOCK_DEPTH:,}"),
        ("procedure p\n@p\nendproc\n@p", limits.MAX_CALL_DEPTH),
        ("m## = zero## (2 ^ 32, 2 ^ 32)", f"{limits.MAX_CELLS:,}"),
        ('Create TableOfReal: "t", 1e9, 1e9', f"{limits.MAX_CELLS:,}"),
        ('writeFile: "a", "runScript: ""a"""\nrunScript: "a"', limits.MAX_SCRIPT_DEPTH),
    ],
    ids=["parentheses", "terms", "blocks", "calls", "tensor", "object", "scripts"],
)
def test_a_refusal_names_its_limit(praat, script, limit):
    assert f"limit of {limit}" in failure(praat, script).cause


def test_includes_that_multiply_or_circle_are_refused(praat, tmp_path, monkeypatch):
    monkeypatch.setattr("praatlike.syntax.source.MAX_SCRIPT_LINES", 1000)
    for n in range(60):
        (tmp_path / f"wide{n}").write_text(f"include wide{n + 1}\n" * 2 * (n < 40))
        (tmp_path / f"deep{n}").write_text(f"include deep{n + 1}\n")
    (tmp_path / "circle").write_text("include circle\n")

    assert "limit of 1,000 lines" in failure(praat, "include wide0").cause
    assert f"limit of {limits.MAX_INCLUDE_DEPTH}" in failure(praat, "include deep0").cause
    assert "includes itself" in failure(praat, "include circle").cause


def test_a_string_cannot_double_for_ever(praat, monkeypatch):
    monkeypatch.setattr("praatlike.compiler.statements.MAX_STRING_LENGTH", 1000)
    monkeypatch.setattr("praatlike.runtime.operations.MAX_STRING_LENGTH", 1000)

    assert "limit of 1,000" in failure(praat, 's$ = "a"\nwhile 1\ns$ += s$\nendwhile').cause


def test_work_below_the_limits_succeeds(praat):
    praat.run("a = 1" + " + 1" * 900 + "\nb = " + "abs (" * 450 + "-2" + ")" * 450)
    praat.run("if 1\n" * 3000 + "c = 3\n" + "endif\n" * 3000)
    praat.run(
        "d = 0\n" + "".join(f"for i{n} to 1\n" for n in range(60)) + "d += 4\n" + "endfor\n" * 60
    )
    praat.run("procedure p .n\nif '.n' > 0\ncall p '.n' - 1\nendif\nendproc\ncall p 990")

    assert [praat.variables[name] for name in ("a", "b", "c", "d", "p.n")] == [901, 2, 3, 4, 0]


def test_blanks_that_an_editor_left_do_no_harm(praat):
    script = "form f\nword Name a  \nendform\nCreate\xa0TableOfReal: name$, 2, 2\n"

    assert (praat.run(script + "Get number of\xa0rows ").output, praat[1].name) == ("2 rows\n", "a")
