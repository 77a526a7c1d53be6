"""A line compiled with holes does what the same line does after plain textual substitution."""

import random
import re

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.errors import InternalError

NUMBERS = [1, 2, 3, 0, -0.0, -2, 2.5, -0.25, 1e-7, 1e20, 12345678, float("nan")]
STRINGS = [
    *["", " ", "a", "b", "x y", " lead", "trail ", "2", "-3", "1e3", "50%", "2.5", "1+1", "n"],
    *['"', 'say "hi"', '" + "', ",", "1, 2", "(", ")", ";", "#", "$", "_k", ".", "nd", "or", "pi"],
    *["+", "mod", "^", "=", "Get number of rows", "appendInfo: 7", "yes", "\t", "é", "q\nr"],
]
LINES = [
    "r = 'n' + 'm'",
    "r = 10 - 'n' * 'm:1'",
    "r = 'n' ^ 2",
    "r = -'n' ^ 2",
    "r = 2 ^ 'n'",
    "r = 7 'n'",
    "r = 'n''m'",
    "r = 'n'.5 + 1'm'",
    "r = 'n:0%' + 'm'%",
    "r = 's$'",
    "r = 's$' ^ 2 + 't$'",
    "r = 7 's$' 'n'",
    "r = 1 a's$' 0",
    "r = 'n' ; 's$' 'm'",
    "r = 'n' > 0 and v'm' > 0",
    "v'n' = 'm'",
    "v'n'_'m' += 1",
    "r = v'n' + v'm:0'",
    "v's$' = 'n'",
    "p's$' = 4",
    "w'n'$ = \"'s$'\"",
    "'s$' = 'n'",
    "inc v'n'",
    "a ['n', \"'s$'\"] = 'm'",
    "v'n' ['m'] = 1",
    "r$ = \"<'s$'|'n:2'|'t$'>\"",
    "r$ = “'s$'” + \"'n'\"",
    "r$ = ~'s$' 'n'",
    "r$ = left$ (\"'s$''t$'\", 'n')",
    "appendInfoLine: 'n', \"'s$'\", 't$'",
    "appendInfoLine: ~'s$', 'n'",
    "printline 's$' it's 'n' 'later' 'a[1]'",
    "later = 'n'",
    "a ['n'] = 'm'",
    "print's$'",
    "'s$'",
    "nocheck appendInfo: 's$' 't$'",
    "r = nocheck Get value... 'n' 'm'",
    "r = Get value... 's$' 'n'",
    "r = Get value: 'n', 's$'",
    "Set value... 'n' 1 'm' * 's$'",
    "Set value... 1 2 'n'",
    "Set row label (index)... 'n' 's$'",
    "Set row label (index)... 's$' 't$' end",
    "Set column label (index): 1, \"'s$'\"",
    "Formula... self + 'n'",
    "select 'n'",
    "select TableOfReal 's$'",
    "call show 's$' 'n' 't$'",
    "call show \"'s$'\" 't$' 'n'",
    "@show: \"'s$'\", 'n', \"\", 't$'",
    "r = Object_'n' [1, 'm']",
    "r = TableOfReal_'s$'.nrow + Object_'t$' [1, 1]",
    "r = TableOfReal_'s$' ['n', 1]",
    "r = TableOfReal_a's$'",
    "assert 'n' > 'm'",
    "for k from 'n' to min ('m', 3)\nappendInfo: k\nk += 1e8\nendfor",
    "if 's$'\nprintline yes\nelsif 'n'\nprintline maybe\nendif",
    "goto l'n' 'm'\nprintline passed\nlabel l1",
]
SET_UP = """
Create TableOfReal: "a", 2, 2
v1 = 5
v2 = 6
v1_2 = 7
procedure show: .a$, .b, .c$
    appendInfoLine: .a$, "|", .b, "|", .c$
endproc
"""


def substituted(line, praat):
    """Section 3 of the language, as literally as possible."""
    done = ""
    while match := re.search(r"'([^']*)'", line):
        name, colon, precision = match[1].partition(":")
        if name not in praat.variables:
            done, line = done + line[: match.end() - 1], line[match.end() - 1 :]
            continue
        text = praat.variables[name]
        if not isinstance(text, str):
            function = "percent$" if "%" in precision else "fixed$"
            call = f"{function} ({name}, {precision.rstrip('%')})" if colon else f"string$ ({name})"
            text = praat.eval(call)
        done, line = done + line[: match.start()] + text, line[match.end() :]
    return done + line


def outcome(praat, script):
    try:
        output = praat.run(script).output
    except InternalError:
        raise
    except ScriptError as error:
        output = f"{error.output} failed"
    variables = {name: repr(value) for name, value in praat.variables.items()}
    selected = [item.name for item in praat.selected]
    praat.select(1)
    return output, variables, selected, repr(praat[1].contents())


@pytest.mark.parametrize("line", LINES)
def test_holes_equal_substitution(line, monkeypatch):
    rng = random.Random(line)
    # The source is cut into lines before anything is pasted, which a rerun cannot imitate.
    strings = [text for text in STRINGS if "\n" not in text]
    for many_variants in (1, 4, 32):  # The first values decide how the line is compiled.
        monkeypatch.setattr(
            "praatlike.compiler.interpolation.inline_cache._MANY_VARIANTS", many_variants
        )
        compiled, textual = Interpreter(), Interpreter()
        compiled.run(SET_UP)
        textual.run(SET_UP)
        for _ in range(30):
            values = {name: rng.choice(NUMBERS[: rng.choice([3, 12])]) for name in "nm"}
            values |= {name: rng.choice(strings) for name in ("s$", "t$")}
            for praat in (compiled, textual):
                for name, value in values.items():
                    praat.variables[name] = value
            expected = outcome(textual, substituted(line, textual))
            assert outcome(compiled, line) == expected, values


def test_ever_new_lines_are_not_compiled_anew(praat, monkeypatch):
    from praatlike.compiler.emitter import Emitter

    compiled = []
    original = Emitter.function
    monkeypatch.setattr(Emitter, "function", lambda *a: compiled.append(1) or original(*a))

    praat.run(
        """
        Create TableOfReal... t 500 1
        for i to 500
            text$ = string$ (i / 8)
            value'i' = 'text$' + 'i'
            Set value... 'i' 1 value'i'
            Set row label (index)... 'i' row 'text$'
            count_'text$' = 1
        endfor
        """
    )

    assert praat[1].values[-1, 0] == 562.5
    assert len(compiled) < 20


def test_ever_new_expressions_and_names_end_up_sharing_code(praat, monkeypatch):
    from praatlike.compiler.emitter import Emitter

    compiled = []
    original = Emitter.function
    monkeypatch.setattr(Emitter, "function", lambda *a: compiled.append(1) or original(*a))

    praat.run(
        """
        for i to 500
            sum$ = "'i' * 2 + 1"
            time = i / 4 + 0.75
            at'time' = 'sum$'
        endfor
        """
    )

    assert praat.variables["at125.75"] == 1001
    assert len(compiled) < 100


def test_lines_that_differ_only_in_literals_share_their_code(praat, monkeypatch):
    from praatlike.compiler.emitter import Emitter

    compiled = []
    original = Emitter.function
    monkeypatch.setattr(Emitter, "function", lambda *a: compiled.append(1) or original(*a))
    lines = [
        f'Set value: {i}, 1, -{i / 4}\nSet row label (index)... {i} a\nw$ [{i}] = "{i} ""x"""\n'
        f'Formula: "self + (row = {i}) * (col = 2) * {i}e1"\nr [{i}] = evaluate ("{i} ^ 2")'
        for i in range(1, 301)
    ]

    praat.run("\n".join(['Create TableOfReal: "t", 300, 2', *lines]))

    assert praat[1].values.tolist() == [[-i / 4, i * 10] for i in range(1, 301)]
    assert (praat.variables["w$[300]"], praat.variables["r[300]"]) == ('300 "x"', 90000)
    assert len(compiled) < 20
