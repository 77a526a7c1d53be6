"""Any text as a script gives a result or a located error, and never reaches Python."""

import os
import random
import re
from pathlib import Path

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.errors import InternalError

CASES = sorted((Path(__file__).parents[1] / "conformance" / "language").glob("*.praat"))
TOKEN = re.compile(r"""\n|"[^"\n]*"|[\w.]+[$#]*|[^\w\s]|[ \t]+""")
ODDITIES = [
    *["\n", "'", '"', "(", ")", "[", "]", "{", "}", ",", ":", "...", "~", "@", ";", "=", "+=", "$"],
    *["#", "##", "$#", "\0", "\ud800", "“", "▶", "undefined", "-1", "0", "1e308", "1e400", '""'],
    *[
        "if ",
        "else",
        "endif",
        "for ",
        "endfor",
        "until ",
        "endproc",
        "procedure ",
        "form ",
        "label ",
    ],
    *["goto ", "call ", "nocheck ", "asserterror ", "inc ", "select ", "self", "object", "Self"],
    *["None", "True", "__builtins__", "__import__", "__debug__", "'__builtins__'", ".", "'i'"],
    *["{ }", "{ { } }", '{ "a" }', 'if 1 then 2 else "a" fi', "if 0 then 2 else { 1 } fi", "²"],
]
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 8))


def mutated(rng, text):
    tokens = TOKEN.findall("\n".join(line for line in text.split("\n") if line[:1] != "#"))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(tokens))
        new = rng.choice([[], [rng.choice(ODDITIES)], [rng.choice(tokens)]])
        tokens[at : at + rng.randrange(2)] = new
    return "".join(tokens)


def run_or_fail_clearly(script, folder):
    try:
        Interpreter(folder, time_limit=0.05).run(script)
    except InternalError as error:
        raise AssertionError(ascii(str(error))) from error
    except ScriptError as error:
        assert error.line is not None, ascii(script)


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_mutated_scripts(case, tmp_path):
    rng, text = random.Random(case.stem), case.read_text(encoding="utf-8")
    for _ in range(ROUNDS):
        run_or_fail_clearly(mutated(rng, text), tmp_path)


def test_token_soup(tmp_path):
    rng, words = random.Random(1), [*ODDITIES, "a", "a$", "a#", "a##", "a$#", "1", " ", " ", "abs"]
    start = 'i = 1\na = 1\na$ = "a"\na# = {1}\na## = {{1}}\na$# = {"a"}\n'
    for _ in range(ROUNDS * 250):
        run_or_fail_clearly(start + "".join(rng.choices(words, k=rng.randint(1, 7))), tmp_path)


@pytest.mark.parametrize(
    "script",
    [
        "x = __builtins__",
        "x = len",
        "x = None",
        "x = True",
        'x = eval ("1")',
        'x = __import__ ("os")',
        'a$ = "a"\nx = a$.upper ()',
        'Create TableOfReal: "t", 1, 1\nx = object [1].values',
        'Create TableOfReal: "t", 1, 1\nx = TableOfReal_t.__class__',
    ],
)
def test_python_names_mean_nothing(praat, script):
    with pytest.raises(ScriptError) as caught:
        praat.run(script)
    assert not isinstance(caught.value, InternalError)


def test_the_table_of_variables_holds_nothing_of_python(praat):
    output = praat.run("printline '__builtins__'\nappendInfo: variableExists (\"__builtins__\")")
    assert output.output == "'__builtins__'\n0"
