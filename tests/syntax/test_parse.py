"""`praatlike.parse`, and the line and column of errors."""

import random
from pathlib import Path

import pytest

from praatlike import Interpreter, ScriptError, parse
from praatlike.syntax import nodes

ROOT = Path(__file__).parents[2]
SCRIPTS = sorted(
    path
    for folder in ("tests/conformance", "examples", "scripts/workloads")
    for pattern in ("*.praat", "*.inc")
    for path in (ROOT / folder).rglob(pattern)
)


def under(text, span):
    lines = text.split("\n")[span.line - 1 : span.end_line]
    lines[-1] = lines[-1][: span.end_column - 1]
    lines[0] = lines[0][span.column - 1 :]
    return "\n".join(lines)


def parsed_again(node, text):
    if isinstance(node, nodes.Text) and node.delimiting in ("word", "rest", "free"):
        return nodes.Text(parse(f"print {text}").statements[0].arguments[0].value, node.delimiting)
    if isinstance(node, nodes.Text) and node.delimiting == "tilde":
        return parse(f"assert {text}").statements[0].condition
    if isinstance(node, nodes.Evaluation):  # "a = b" is one only after a prefix.
        return parse(f"nocheck {text}").statements[0].statement
    if isinstance(node, nodes.LoopRange):
        return parse(f"for {text}").statements[0].opening.range
    if isinstance(node, nodes.FormLine):
        return parse(f"form\n{text}\nendform").statements[0].body[0]
    if isinstance(node, nodes.Name) and node.name in ("to", "from", "not", "and", "or"):
        return nodes.Name(text)
    if isinstance(node, nodes.Expression):
        return parse(f"assert {text}").statements[0].condition
    if text.startswith(("else", "elsif", "elif")) and isinstance(node, nodes.Block):
        return parse(f"if 1\n{text}").statements[0].branches[0]
    (found,) = parse(text).statements
    return found if isinstance(node, nodes.Block) else getattr(found, "opening", found)


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_text_under_each_span_parses_to_its_node(path):
    text = path.read_text(encoding="utf-8")

    script = parse(text)

    may_be_wrong = path.parent.name == "language" or "asserterror" in text or "#! " in text
    assert script.statements and (may_be_wrong or script.errors == [])
    for node in nodes.walk(*script.statements, *script.comments):
        if isinstance(node, nodes.Comment):
            assert under(text, node.span).startswith(node.text[:1])
        elif not any(isinstance(below, nodes.Invalid) for below in nodes.walk(node)):
            assert parsed_again(node, under(text, node.span)) == node


def test_a_script_has_its_blocks_comments_and_errors():
    script = parse("# top\nfor i to 3 ; thrice\n  if i\n    x = (\n  else\n    Remove\n  endif\n")

    (_, loop) = script.statements
    (choice,) = loop.body
    assert loop.opening == nodes.For(nodes.LoopRange(nodes.Name("i"), None, nodes.Number(3.0)))
    assert choice.span == (3, 3, 7, 8)
    assert choice.branches[0].body == (nodes.CommandCall("Remove"),)
    assert [(c.text, c.span[:2]) for c in script.comments] == [
        ("# top", (1, 1)),
        ("; thrice", (2, 12)),
    ]
    assert [(error.line, error.column) for error in script.errors] == [(2, 1), (4, 10)]


def test_nodes_of_different_types_differ():
    assert parse("x = f(1)").statements == parse("x  =  f (1)").statements
    assert parse("x = f(1)").statements != parse("x = f[1]").statements


def test_no_text_makes_parse_raise():
    rng, texts = random.Random(1), [path.read_text(encoding="utf-8") for path in SCRIPTS]
    for _ in range(300):
        characters = list(rng.choice(texts)[:600])
        for _ in range(12):
            characters[rng.randrange(len(characters))] = rng.choice("\"'()[]{},:;~@.= \n\ud800é")
        text = "".join(characters)

        for error in parse(text).errors:
            assert 1 <= error.column <= len(text.split("\n")[error.line - 1]) + 1


@pytest.mark.parametrize(
    "marked",
    [
        'writeInfoLine: "the mean is ", ‸mean',
        '\t  writeInfoLine: "a",\n  ... "b",\n  ...   ‸missing',
        'x = 1 +\n... 2 * (‸n + "a")',
        "x = 1 + 2\n... + ‸* 3",
        "x = 'n' + 1000 * 'n' + ‸m",
        "x = 'n' + 'n:3' + ‸sqrt (\"a\")",
        "x = 'n' + 1 ‸2",
        "x = sqrt (4) +\n   ... ‸{ 1, 2 } [n]",
        'x$ = "a" + readFile$ ("‸none.txt")',
        "x = Get value: 1,\n... ‸1.5",
        "Get value... 1 ‸-2",
        "Get value... n ‸nn",
        'Formula: "self + ‸scael"',
        "@p: 1,\n... ‸m",
        "call p 1 ‸m",
        "if n and ‸m\nendif",
        "for i to ‸m\nendfor",
        "  x = ‸To CAA: 2",
        "x$ = ‸n",
    ],
)
def test_an_error_has_its_true_line_and_column(marked, tmp_path):
    start = 'Create TableOfReal: "t", 5, 4\nn = 12345\nprocedure p: .a, .b\nendproc\n'
    before = (start + marked).partition("‸")[0].split("\n")

    with pytest.raises(ScriptError) as caught:
        Interpreter(tmp_path).run(start + marked.replace("‸", ""))

    assert (caught.value.line, caught.value.column) == (len(before), len(before[-1]) + 1)
