import json
import os
import shutil
import subprocess
import sys

import pytest
from lsp_client import Client
from shell_helpers import ROOT, doc_blocks, environment

from praatlike.syntax.source import Source
from praatlike.tools.check.script import Checker
from praatlike.tools.lsp import navigation
from praatlike.tools.lsp.descriptions import description_at, signatures
from praatlike.tools.lsp.documents import Document, lines_of
from praatlike.tools.lsp.indentation import indentations
from praatlike.tools.repl.completion import suggest

LIBRARY = "# Twice a number.\nprocedure twice: .x\n    .result = 2 * .x\nendproc\n"
SCRIPT = """\
form Vowels
    real Scale_(Hz) 1000
endform
include library.praat
table = Create Table with column names: "𝐀ʃ", 2, "F1"
iris = Create iris data set
label again
selectObject: table
Formula: "F1", "self [""F1""] / scale"
@twice: scale
printline 𝐀ʃ 'twice.result:2' 'scale'
goto again 0
procedure own
    x$ = left$ ("𝐀ʃ", 1)
endproc
"""


@pytest.fixture(scope="module")
def client():
    client = Client()
    yield client
    assert client.close() == 0


@pytest.fixture
def uri(client, tmp_path):
    (tmp_path / "library.praat").write_text(LIBRARY)
    uri = (tmp_path / "my ʃ.praat").as_uri()
    client.write(uri, SCRIPT)
    return uri


def units(text):
    return len(text.encode("utf-16-le")) // 2


def after(part, text=SCRIPT):
    """The position at the end of the first occurrence of `part`."""
    lines = text[: text.index(part) + len(part)].split("\n")
    return len(lines) - 1, units(lines[-1])


def under(where, text=SCRIPT):
    line = text.split("\n")[where["start"]["line"]].encode("utf-16-le")
    part = line[2 * where["start"]["character"] : 2 * where["end"]["character"]]
    return where["start"]["line"], part.decode("utf-16-le")


def formatted(text, unit="    "):
    lines = lines_of(text)
    for index, length, new in indentations(list(lines), unit):
        lines[index] = new + lines[index][length:]
    return "\n".join(lines)


def test_diagnostics_follow_the_text(client, uri):
    text = 'a$ = "\u2028𝐀ʃ\f"\r\nwriteInfoLine: "𝐀ʃ", missing\r\nendif'

    error, warning = client.diagnostics(uri, client.write(uri, text))

    assert (error["severity"], under(error["range"], text)) == (1, (1, "missing"))
    assert (warning["severity"], under(warning["range"], text)) == (2, (2, "endif"))
    assert client.diagnostics(uri, client.write(uri, SCRIPT)) == []


def test_positions_in_the_encoding_that_the_editor_asks_for():
    client = Client("utf-8")

    (error,) = client.diagnostics("untitled:1", client.write("untitled:1", 'ʃ$ = "𝐀" + b$'))

    assert error["range"]["start"]["character"] == len('ʃ$ = "𝐀" + '.encode())
    assert client.close() == 0


def test_an_unsaved_included_file_counts(client, uri, tmp_path):
    client.diagnostics(uri, client.write(uri, SCRIPT))

    client.write((tmp_path / "library.praat").as_uri(), LIBRARY.replace("2 * .x", "2 * .y"))

    (error,) = client.diagnostics(uri)
    assert under(error["range"]) == (3, "library.praat")
    assert error["message"].startswith('library.praat:3: Unknown variable "twice.y".')


def test_no_script_is_run(client, uri, tmp_path):
    text = f'writeFile: "{tmp_path}/made.txt", 1\nsystem touch {tmp_path}/made.txt'

    assert client.diagnostics(uri, client.write(uri, text)) == []
    assert not (tmp_path / "made.txt").exists()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("selectObject: table\nAppend r", "Append row"),
        ("selectObject: iris\nAppend r", None),
        ("selectObject: iris\n\n# a comment\nTo Discr", "To Discriminant"),
        ('x$ = "𝐀ʃ" + string$ (sca', "scale"),
        ("x = twice.r", "twice.result"),
        ("procedure p: .size\nx = .s", ".size"),
        ("@tw", "twice"),
        ("goto ag", "again"),
        ("include lib", "library.praat"),
        ('select Correlation c\nConfidence intervals: 0.95,\n... 0, "F', 'Fisher"'),
    ],
)
def test_completion(client, uri, typed, first):
    text = SCRIPT + typed
    client.write(uri, text)

    items = client.ask("completion", uri, *after(text, text))["items"]

    edit = items[0]["textEdit"] if items else None
    assert (edit and edit["newText"]) == first
    if edit:
        _, replaced = under(edit["range"], text)
        assert replaced and typed.endswith(replaced) and first.startswith(replaced)


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ("Formu", "each cell of a column"),
        ("x$ = le", "left$ (text$ [, count])"),
        ("@tw", "# Twice a number.\nprocedure twice: .x"),
        ("selectObject: ta", "table: Table"),
    ],
)
def test_hover(client, uri, part, expected):
    assert expected in client.ask("hover", uri, *after(part))["contents"]["value"]


@pytest.mark.parametrize(
    ("part", "current"),
    [('names: "𝐀ʃ", ', "Number of rows = 10"), ('left$ ("𝐀ʃ", ', "count"), ("@twice: ", ".x")],
)
def test_signature_help(client, uri, part, current):
    found = client.ask("signatureHelp", uri, *after(part))

    signature = found["signatures"][0]
    start, end = signature["parameters"][found["activeParameter"]]["label"]
    assert signature["label"][start:end] == current


@pytest.mark.parametrize(
    ("part", "in_library", "place"),
    [
        ("@tw", True, (1, "twice")),
        ("'twice.re", True, (2, ".result")),
        ("include li", True, (0, "")),
        ("/ sca", False, (1, "Scale_(Hz)")),
        ("goto ag", False, (6, "again")),
        ("selectObject: ta", False, (4, "table")),
    ],
)
def test_definition(client, uri, part, in_library, place):
    (found,) = client.ask("definition", uri, *after(part))

    assert found["uri"].endswith("library.praat") if in_library else found["uri"] == uri
    assert under(found["range"], LIBRARY if in_library else SCRIPT) == place


def test_references(client, uri):
    def references(part, declaration):
        context = {"includeDeclaration": declaration}
        found = client.ask("references", uri, *after(part), context=context)
        return [under(location["range"]) for location in found if location["uri"] == uri]

    assert references("real Sc", False) == [(8, "scale"), (9, "scale"), (10, "'scale'")]
    assert references("label ag", True) == [(6, "again"), (11, "again")]
    assert references("include li", True) == [(3, "library.praat")]


def test_outline(client, uri):
    symbols = client.request("textDocument/documentSymbol", textDocument={"uri": uri})

    assert [
        (s["name"], s["range"]["start"]["line"], s["range"]["end"]["line"]) for s in symbols
    ] == [
        ("Vowels", 0, 2),
        ("again", 6, 6),
        ("own", 12, 14),
    ]


def test_formatting_indents(client, uri):
    tidy = (
        "form A\n\tchoice B 1\n\t\tbutton if so\nendform\n"
        "for i to 2\n\tif i\ninclude library.praat\n"
        '\t\tx = 1 +\n\t\t\t... 2  \n\telse\n\t\tbeginPause: "?"\n\t\t\treal: "x", 1\n'
        '\t\tx = endPause: "OK", 1\n\n\tendif\n\t# done\nendfor'
    )
    lines = [line if line[:2] in "in" else "  " + line.lstrip() for line in tidy.split("\n")]
    client.write(uri, "\n".join(lines))

    options = {"tabSize": 4, "insertSpaces": False}
    for edit in client.request(
        "textDocument/formatting", textDocument={"uri": uri}, options=options
    ):
        index, end = edit["range"]["end"]["line"], edit["range"]["end"]["character"]
        lines[index] = edit["newText"] + lines[index][end:]

    assert "\n".join(lines) == tidy


def test_formatting_changes_nothing_that_a_run_sees():
    def as_run(text):
        source = Source(text, "s")
        return source.lines, source.includes

    texts = [path.read_text("utf-8") for path in ROOT.glob("tests/conformance/*/*.praat")]
    for text in [*texts, "if 1\ninclude a\nendif\n  include b"]:
        assert as_run(formatted(text)) == as_run(text)
        assert formatted(formatted(text)) == formatted(text)


def test_every_prefix_can_be_typed(tmp_path):
    document = Document(Checker(), str(tmp_path / "s.praat"))
    (tmp_path / "library.praat").write_text(LIBRARY)
    for length in range(len(SCRIPT) + 1):
        document.change(SCRIPT[:length])
        cursor = len(document.lines), len(document.lines[-1]) + 1

        typing = document.typing_at(*cursor)
        assert all(found.replaces <= length for found in suggest(*typing))
        assert all(found.label for found in signatures(*typing))
        script = document.checked()
        assert all(
            error.span[:2] <= cursor for _, error in script.findings if error.file == script.path
        )
        assert description_at(script, *cursor) != ""
        assert all(heading.name for heading in navigation.outline(script))
        if mention := navigation.mention_at(script, *cursor):
            assert navigation.occurrences(script, mention)


DRIVE_NEOVIM = """
vim.cmd("edit s.praat")
local function ask(method)
  local position = vim.lsp.util.make_position_params(0, "utf-16")
  local answers = vim.lsp.buf_request_sync(0, method, position, 30000)
  return select(2, next(answers)).result
end
local function wait_for(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end, 20))
end
local seen = {}
wait_for(1)
local error = vim.diagnostic.get(0)[1]
seen.error = vim.fn.getline(error.lnum + 1):sub(error.col + 1, error.end_col)
vim.api.nvim_buf_set_text(0, error.lnum, error.col, error.lnum, error.end_col, { "total" })
wait_for(0)
vim.api.nvim_win_set_cursor(0, { error.lnum + 1, error.col + 3 })
seen.completion = ask("textDocument/completion").items[1].label
seen.definition = ask("textDocument/definition")[1].range.start.line
vim.bo.expandtab, vim.bo.shiftwidth, vim.bo.tabstop = true, 2, 2;
(vim.lsp.buf.format or vim.lsp.buf.formatting_sync)(nil, 30000)
seen.formatted = vim.fn.getline(3)
io.write(vim.json.encode(seen))
"""


@pytest.mark.skipif(not shutil.which("nvim"), reason="Neovim is not installed")
def test_neovim_with_the_set_up_in_the_docs(tmp_path):
    (tmp_path / "init.lua").write_text(doc_blocks("editors.md", "lua")[0])
    (tmp_path / "drive.lua").write_text(DRIVE_NEOVIM)
    (tmp_path / "s.praat").write_text(
        'total = 1\nif total\nwriteInfoLine: "𝐀ʃ", totl\nendif\n', "utf-8"
    )
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "STATE", "DATA", "CONFIG")}
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])

    run = subprocess.run(
        ["nvim", "--headless", "-n", "-u", "init.lua", "-c", "luafile drive.lua", "-c", "qall!"],
        cwd=tmp_path,
        env=environment(PATH=path, **folders),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=180,
    )

    assert run.stdout, run.stderr
    assert json.loads(run.stdout) == {
        "error": "totl",
        "completion": "total",
        "definition": 0,
        "formatted": '  writeInfoLine: "𝐀ʃ", total',
    }
