"""What an untrusted script may read and change, with and without a `folder`."""

import os
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from praatlike import Interpreter, ScriptError, Strings, call, run_many

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")

READING = ['x$ = readFile$ ("@")', "include @", 'runScript: "@"', 'x = fileReadable ("@")']
CHANGING = [
    'writeFile: "@", "y = 2"',
    'appendFile: "@", "y = 2"',
    'deleteFile: "@"',
    'moveAndOrRenameFile: "@", "moved"',
    'moveAndOrRenameFile: "data", "@"',
    'createFolder: "@"',
    'Create TableOfReal: "t", 1, 1\nSave as binary file: "@"',
]


@pytest.fixture
def work(tmp_path, monkeypatch):
    """The working folder. Scripts have a folder of their own beside it."""
    for name in ("work/data", "work/.env", "work/.git/HEAD", "work/lib/a.py", "own/data", "far/a"):
        put(tmp_path / name)
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def put(path, text="x = 1"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def assert_refused(run, script, reason):
    before = contents(Path.cwd().parent)
    with pytest.raises(ScriptError, match=reason) as caught:
        run(script)
    assert "trusted=True" in caught.value.hint
    assert contents(Path.cwd().parent) == before


@pytest.mark.parametrize("line", [*READING, *CHANGING, 'x$# = fileNames$# ("*")'])
def test_without_a_folder_a_text_reaches_nothing(work, line):
    assert_refused(Interpreter().run, line.replace("@", "data"), "lies outside")


@pytest.mark.parametrize("has_folder", [False, True])
def test_a_script_file_only_reads_in_its_own_folder(work, has_folder):
    praat, script = Interpreter(work if has_folder else None), work.parent / "own" / "s.praat"
    for line in READING:
        praat.run_file(put(script, line.replace("@", "data")))
    for line in CHANGING:
        assert_refused(praat.run_file, put(script, line.replace("@", "data")), "may write in")
    assert_refused(praat.run, 'x$ = readFile$ ("../own/data")', "lies outside")


@pytest.mark.parametrize("name", [".env", ".git/HEAD", "lib/../.git/HEAD", "lib/.new"])
@pytest.mark.parametrize("line", [*READING, *CHANGING])
def test_hidden_files_are_out_of_reach(work, line, name):
    assert_refused(Interpreter(work).run, line.replace("@", name), "hidden")


@pytest.mark.parametrize("line", ['x$# = fileNames$# (".git/*")', 'setWorkingDirectory: ".git"'])
def test_hidden_folders_cannot_be_entered(work, line):
    assert_refused(Interpreter(work).run, line, "hidden")


def test_the_folder_itself_may_be_hidden(work):
    Interpreter(work / ".git").run('x$ = readFile$ ("HEAD")\nwriteFile: "copy", x$')
    assert (work / ".git" / "copy").read_text() == "x = 1"


@pytest.mark.parametrize(
    "name",
    [
        *("orjson.py", "lib/a.py", "A.PY", "a.py.", "a.pyc", "a.pyw", "a.pyd", "a.abi3.so"),
        *("a.pth", "a.pyz", "a.egg", "a.ipynb", "a.pkl", "pyvenv.cfg", "matplotlibrc"),
        *("__pycache__", "a.dist-info/entry_points.txt", "env/site-packages/a.txt"),
    ],
)
def test_no_python_file_is_made_or_changed(work, name):
    for line in CHANGING:
        assert_refused(Interpreter(work).run, line.replace("@", name), "Python")


def test_python_files_are_also_known_by_their_use(work, monkeypatch):
    put(work / "tool", "#!/usr/bin/env python3\n")
    monkeypatch.setattr(sys, "path", [*sys.path, "modules.zip/inner", str(work)])
    monkeypatch.setattr(sys.modules["__main__"], "__file__", "program", raising=False)
    for name in ("tool", "modules.zip", "program"):
        assert_refused(Interpreter(work).run, f'writeFile: "{name}", 1', "Python")
    library = Interpreter(sysconfig.get_path("stdlib"))
    assert_refused(library.run, 'deleteFile: "no such file"', "Python")
    Interpreter(work).run('writeFile: "other.zip", readFile$ ("lib/a.py")\nwriteFile: "work", 1')
    assert (work / "other.zip").read_text() == "x = 1"


def test_a_folder_is_moved_only_if_all_in_it_may_be(work):
    put(work / "repository" / "deep" / ".git")
    put(work / "plain" / "data")
    praat = Interpreter(work)
    for name in ("lib", "repository"):
        assert_refused(praat.run, f'moveAndOrRenameFile: "{name}", "orjson"', "not move")
    assert_refused(praat.run, 'moveAndOrRenameFile: "../work", "x"', "lies outside")
    praat.run('moveAndOrRenameFile: "plain", "moved"')
    assert (work / "moved" / "data").exists()


@on_posix
def test_links_do_not_get_round_the_rules(work):
    links = {"env": ".env", ".data": "data", "a.txt": "lib/a.py", "b.py": "data", "door": "lib"}
    for name, target in links.items():
        (work / name).symlink_to(target)
    praat = Interpreter(work)
    for name in ("env", ".data"):
        assert_refused(praat.run, f'x$ = readFile$ ("{name}")', "hidden")
    for name in ("a.txt", "b.py"):
        assert_refused(praat.run, f'appendFile: "{name}", 1', "Python")
    assert_refused(praat.run, 'moveAndOrRenameFile: "door", "orjson"', "Python")
    assert "env" not in praat.eval('fileNames$# ("*")')


FORM = """form: "Files"
    infile: "From", "../far/a"
    outfile: "To", "../far/b"
    folder: "Place", "../far"
endform
"""


def test_a_path_that_the_host_gives_to_a_form_may_lie_anywhere(work):
    praat, far = Interpreter(), work.parent / "far"
    copy = 'deleteFile: to$\nwriteFile: to$, readFile$ (from$)\nappendFile: to$, "!"'
    praat.run(FORM + copy, ".env", to=far / "b")
    assert (far / "b").read_text() == "x = 1!"
    listing = 'writeFile: place$ + "/c", 1\nwriteInfo: fileNames$# (place$)'
    assert praat.run(FORM + listing, place=far).output == "a b c"

    assert_refused(praat.run, "appendFile: to$, 1", "lies outside")  # The run is over.
    assert_refused(praat.run, FORM + "x$ = readFile$ (from$)", "lies outside")  # a default
    assert_refused(lambda text: praat.run(text, "data"), FORM + "deleteFile: from$", "write in")


def test_a_script_cannot_grant_itself_a_path(work):
    put(work / "child.praat", FORM + "x$ = readFile$ (from$)")
    praat = Interpreter(work, ask=lambda question: question.default)
    assert_refused(praat.run, 'runScript: "child.praat", "../far/a", "b", "c"', "lies outside")
    assert_refused(praat.run, 'writeFile: chooseWriteFile$ ("To", "../far/b"), 1', "lies outside")


def test_the_answer_to_a_file_chooser_is_granted(work):
    script = 'writeInfo: readFile$ (chooseReadFile$ ("File"))'
    assert Interpreter().run(script, file="../far/a").output == "x = 1"


def test_call_reaches_only_the_paths_that_it_is_given(work, monkeypatch):
    monkeypatch.setenv("HOME", str(work.parent))
    monkeypatch.setenv("USERPROFILE", str(work.parent))
    call(Strings(["new"]), "Save as raw text file", "~/far/b")
    assert call("Read Strings from raw text file", "../far/b").items == ["new"]
    assert call("Create Strings as file list", "list", "../far/*").items == ["a", "b"]
    table = call("Create TableOfReal", "t", 1, 1)
    for formula in ('readFile ("data")', 'deleteFile ("data")'):
        assert_refused(lambda text: call(table, "Formula", text), formula, "lies outside")


def test_run_many_follows_the_same_rules(work):
    script = put(work.parent / "own" / "s.praat", FORM + "x$ < data\nwriteFile: to$, x$")
    default = put(work / "s.praat", 'writeFile: "made", 1')
    with ThreadPoolExecutor(1) as threads:
        assert run_many(script, [{"to": "given"}], threads)[0].error is None
        assert "may write in" in run_many(default, [{}], threads)[0].error.cause
        assert not (work / "made").exists()
        assert run_many(default, [{}], threads, folder=".")[0].error is None
    assert (work / "given").read_text() == "x = 1"


def test_a_tilde_is_the_home_folder(work, monkeypatch):
    monkeypatch.setenv("HOME", str(work.parent))
    monkeypatch.setenv("USERPROFILE", str(work.parent))
    trusted, confined = Interpreter(trusted=True), Interpreter(work)
    assert trusted.eval('folderExists ("~")') == confined.eval('folderExists ("~")') == 1
    assert trusted.eval('folderNames$# ("~")') == ["far", "own", "work"]
    assert confined.eval('folderNames$# ("~")') == ["lib"]
