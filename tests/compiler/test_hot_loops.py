"""A loop that is compiled again gives what it would have given otherwise, errors included."""

import random

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.compiler import speculation

START = """\
Create TableOfReal: "t", 6, 6
Formula: ~ row * 10 + col
t = selected ()
table = Create Table with column names: "u", 6, "a b1 b2 b3"
selectObject: t
v# = { 3, 1, 4, 1, 5, 9 }
m## = outer## (v#, v#)
s$# = { "a", "b", "c", "d", "e", "f" }
s$ = "abcdef"
column$ = "a"
x = 0
n = 3
k = 2
i = 1
j = 1
for c from 0 to 8
    x'c' = c
    a [c] = c
endfor
procedure change: i, .other
    x += .other + i
endproc
procedure show .a .b$
    appendInfoLine: '.a', "'.b$'", .a mod 2
    for .i to 2
        x'.i' += .i * k
    endfor
endproc
"""
NUMBERS = ["0", "1", "2", "3", "-1", "0.5", "1e15", "1e308", "undefined", "67108864", "-0"]
LINES = [
    "x = <e>",
    "x += <e>",
    "k = <e>",
    "n = <e> mod 4",
    "i = i + <small> / 2",
    "x'i' = <e>",
    "x = x'j' + 'k'",
    "a [<e>] = <e>",
    "v# [<small>] += <e>",
    "m## [<small>, <small>] = <e>",
    "appendInfoLine: <e>, s$# [<small>]",
    'appendInfoLine: string$ (<e>) + "/" + mid$ (s$, <e>, <small>) + "/" + left$ (s$, <e>)',
    "printline 'i' 'j:1' 'k' 'x'",
    "x = Get value: <small>, <small>",
    "x = Get value... <small> 'j'",
    "Set value: <small>, <small>, <e>",
    "Set value... 'i' <small> <e>",
    "nocheck Set value: <e>, <e>, 1",
    "x = nocheck Get value: <e>, 1",
    "select table\nSet numeric value... i b'j' <e>\nx$ = Get value... i 'column$'\nselect t",
    'select table\nSet string value: <small>, column$, "w"\nx = Get value: i, "b1"\nselect t',
    "asserterror no\nx = v# [i + 6]",
    "@change: i + 1, i",
    "@change: k, <e>",
    "call show 'i' w'j'",
    "call show <small> text",
    'x = evaluate ("sumOver (k to 3, k)") + v# [k]',
    "x = sumOver (k to 4, k) + v# [k]",
    "if <e> > <e>\n<line>\nelsif <e> = i\n<line>\nelse\n<line>\nendif",
    "if 'k' < <e>\n<line>\nendif",
    "for j from <small> to n\n<line>\n<line>\nendfor",
    "for j to 'n'\n<line>\nendfor",
    "w = 0\nwhile w < n and w < 3\nw += 1\nx = v# [w]\nendwhile",
    "goto skip i = <small>",
]
PLAIN_LINES = [
    *(line for line in LINES[:10] if "'" not in line),
    "x += v# [<small>]",
    "new = <e>",
    "if i = 2\nk = <e>\nelsif j > <small>\nx = <e>\nendif",
    "goto skip x > <e>",
]
COUNT = "passes += 1\ngoto skip passes > 40\n"
FRAMES = [
    f"for i to 6\n{COUNT}<lines>endfor",
    f"for i to 3\nfor j to i\n{COUNT}<lines>endfor\nx += j\nendfor",
    f"for r to 4\nfor i to 1\nfor j from 0 to 2\n{COUNT}<lines>endfor\nendfor\nendfor",
    f"repeat\n{COUNT}<lines>until passes > 5",
    f"label again\n{COUNT}<lines>goto again",
    f"for i to 'passes' / 9 + 4\nlabel again\n{COUNT}<lines>goto again passes mod 3\nendfor",
    f'for i to evaluate ("9 - passes")\nlabel again\n{COUNT}<lines>goto again passes mod 3\nendfor',
    f"for i to 5\nif i < 4\n{COUNT}<lines>endfor\nelsif 'x' > 1\nendif",
    f"procedure loop\nfor i to 3\n{COUNT}<lines>endfor\nlabel skip\nendproc\n@loop\n@loop".replace(
        "skip", "out"
    ),
]


def expression(rng, depth=0):
    if depth > 2 or rng.random() < 0.3:
        return rng.choice(["i", "j", "k", "n", "x", "'i'", "length (s$)", rng.choice(NUMBERS)])
    a, b = expression(rng, depth + 1), expression(rng, depth + 1)
    operator = rng.choice(["+", "-", "*", "*", "/", "div", "mod", "mod", "=", "<=", "<>"])
    forms = [f"({a}{operator}{b})".replace("div", " div ").replace("mod", " mod ")] * 5
    return rng.choice([*forms, f"(-({a}))", f"(({a})^2)", f"sqrt({a})", f"exp({a})", f"ln({a})"])


def filled(rng, text, depth=0):
    while "<e>" in text:
        text = text.replace("<e>", expression(rng).replace(" (", "("), 1)
    while "<small>" in text:
        text = text.replace("<small>", rng.choice([*"ijjkn12", "i+1", "i-1", "i*j", "7-i"]), 1)
    while "<line>" in text:
        line = rng.choice(LINES if depth < 2 else LINES[:10])
        text = text.replace("<line>", filled(rng, line, depth + 1), 1)
    return text


def outcome(script, passes, monkeypatch):
    monkeypatch.setattr(speculation, "HOT_PASSES", passes)
    interpreter, failure = Interpreter(time_limit=5), None
    try:
        output = interpreter.run(script).output
    except ScriptError as error:
        output, failure = error.output, (str(error), error.span)
    return output, failure, {name: repr(value) for name, value in interpreter.variables.items()}


@pytest.mark.parametrize("seed", range(15))
def test_generated_loops(seed, monkeypatch):
    rng = random.Random(seed)
    for _ in range(10):
        body = filled(rng, "<line>\n" * rng.randint(1, 4))
        script = (
            f"{START}passes = 0\nfor i to 5\npasses += 1\ngoto end passes > 9\n{body}"
            "label skip\nappendInfoLine: i, j, k, x, x1, x2\nendfor\nlabel end\n"
            "appendInfoLine: v#, m##\nList"
        )
        if "for j" in body and "for j" in body.partition("for j")[2]:
            continue  # Nested loops with one counter may never end.
        expected = outcome(script, 10**6, monkeypatch)
        for passes in (0, 1, 2):
            assert outcome(script, passes, monkeypatch) == expected, script


@pytest.mark.parametrize("seed", range(10))
def test_generated_loops_that_only_compute(seed, monkeypatch):
    rng = random.Random(seed)
    for frame in FRAMES:
        lines = "".join(rng.choice(PLAIN_LINES) + "\n" for _ in range(rng.randint(1, 4)))
        loop = filled(rng, frame.replace("<lines>", lines)).replace("'i'", "i")
        script = f"{START}passes = 0\n{loop}\nlabel skip\nappendInfoLine: v#, m##, a [1]"
        expected = outcome(script, 10**6, monkeypatch)
        for passes in (0, 1, 2):
            assert outcome(script, passes, monkeypatch) == expected, script


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("for i from 67108860 to 67108868\nx = i mod 10\nendfor\nwriteInfo: x", "8"),
        ("for i to 6\nx$ = string$ ((i - 6) * -1)\nendfor\nwriteInfo: x$", "-0"),
        ("for i to 6\nx = (3 - i) div 2\ny = (3 - i) mod 2\nendfor\nwriteInfo: x, y", "-21"),
        ("procedure p\ni += 0.5\nendproc\nfor i to 6\n@p\nx = i mod 4\nendfor\nwriteInfo: x", "2"),
    ],
)
def test_edges_of_whole_numbers(script, expected, monkeypatch):
    assert outcome(script, 1, monkeypatch)[:2] == (expected, None)


@pytest.mark.parametrize("passes", [1, 10**6])
@pytest.mark.parametrize("divisor", ["3", "b"])
def test_a_remainder_that_overflows_is_undefined(divisor, passes, monkeypatch):
    script = f"""
        a = 1.7976931348623157e308
        b = 3
        for i to 3
            x = a mod {divisor}
            writeInfo: x < 0, (a mod {divisor}) < 0, 1 / (a mod {divisor})
        endfor
    """

    assert outcome(script, passes, monkeypatch)[:2] == ("00--undefined--" * 3, None)  # as in Praat
