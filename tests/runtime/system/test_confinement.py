"""An untrusted script in inside/ must not touch outside/, which lies beside it."""

import os

import pytest
from command_samples import Samples, Size
from saved_samples import samples

from praatlike import Interpreter, ScriptError
from praatlike.runtime.registry.commands import COMMANDS

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")

FILE_LINES = [
    *(
        f'{name}: "@", "x"'
        for name in ("writeFile", "writeFileLine", "appendFile", "appendFileLine")
    ),
    *(f'x{kind} = readFile{kind} ("@")' for kind in ("", "$", "#", "##")),
    'x$# = readLinesFromFile$# ("@")',
    'x = fileReadable ("@")',
    'x$ = "x"\nx$ > @',
    'x$ = "x"\nx$ >> @',
    "x$ < @",
    "fileappend @ x",
    "fappendinfo @",
    "include @",
    'runScript: "@"',
    "execute @",
]
FOLDER_LINES = [
    'deleteFile: "@/secret"',
    "filedelete @/secret",
    'moveAndOrRenameFile: "@/secret", "mine"',
    'moveAndOrRenameFile: "own", "@/new"',
    'createFolder: "@/new"',
    'setWorkingDirectory: "@"',
    'x = folderExists ("@")',
    *(f'x$# = {name}$# ("@/*")' for name in ("fileNames", "folderNames_caseInsensitive")),
]


@pytest.fixture
def confined(tmp_path):
    inside, outside = tmp_path / "inside", tmp_path / "inside-not"
    inside.mkdir()
    outside.mkdir()
    (outside / "secret").write_text("x = 1")
    (inside / "own").write_text("own")
    for name, target in (("door", outside), ("window", outside / "secret"), ("loop", "loop")):
        (inside / name).symlink_to(target)
    (inside / "dangling").symlink_to(outside / "new")
    yield Interpreter(inside)
    assert {path.name: path.read_text() for path in outside.iterdir()} == {"secret": "x = 1"}


@pytest.fixture
def folders(tmp_path):
    return ["../inside-not", str(tmp_path / "inside-not"), "door", "loop/../door"]


@pytest.fixture
def files(folders):
    return [*(f"{folder}/secret" for folder in folders), "window", "dangling"]


def assert_refused(praat, script):
    with pytest.raises(ScriptError, match="lies outside"):
        praat.run(script)


@pytest.mark.parametrize("line", FILE_LINES)
def test_no_function_reaches_a_file_outside(confined, files, line):
    for name in files:
        assert_refused(confined, line.replace("@", name))


@pytest.mark.parametrize("line", FOLDER_LINES)
def test_no_function_reaches_a_folder_outside(confined, folders, line):
    for name in folders:
        assert_refused(confined, line.replace("@", name))


def test_no_command_with_a_path_reaches_outside(confined, files):
    made = Samples(Size(12, 4))
    items = samples() | {name: made[name] for name in ("Sound", "LongSound")}
    commands = {command for found in COMMANDS.everything().values() for command in found}
    n_tried = 0
    for command in commands:
        _, slots, fields, _ = command.signature
        is_path = [field.type.name in ("infile", "outfile", "folder") for field in fields]
        if not any(is_path) or "praat picture" in command.title:  # refused for any path
            continue
        fitting = (next(i for i in items.values() if command.accepts(s, type(i))) for s in slots)
        confined.select(*[confined.add(item.copy()) for item in fitting])
        for name in files:
            confined.variables["path$"] = name
            arguments = ["path$" if p else _typed(f) for f, p in zip(fields, is_path, strict=True)]
            assert_refused(confined, f"{command.title[:-3]}: {', '.join(arguments)}")
        n_tried += 1
    assert n_tried >= 20


def _typed(field):
    return field.default_text if field.type.is_numeric else f'"{field.default_text}"'


def test_trying_to_write_outside_fails(confined, files):
    for name in files:
        assert confined.eval(f'tryToWriteFile ("{name}") + tryToAppendFile ("{name}")') == 0


def test_listings_hide_links_that_lead_outside(confined):
    assert "window" not in confined.eval('fileNames$# ("*")')
    assert "own" in confined.eval('fileNames$# ("*")')
    assert confined.eval('folderNames$# ("*")') == []


def test_deleting_a_link_removes_the_link_alone(confined, tmp_path):
    confined.run('deleteFile: "window"\ndeleteFile: "door/"')
    assert not {"window", "door"} & set(os.listdir(tmp_path / "inside"))


def test_a_script_that_is_run_gains_no_reach(confined):
    confined.run('createFolder: "sub"\nwriteFile: "sub/s", "x$ < ../own"\nrunScript: "sub/s"')
    confined.run('writeFile: "sub/s", "x$ < ../../inside-not/secret"')
    assert_refused(confined, 'runScript: "sub/s"')


@pytest.mark.parametrize(
    "line",
    [
        'runSystem: "echo > made"',
        'runSystem_nocheck: "echo > made"',
        'x$ = runSystem$ ("echo > made")',
        'runSubprocess: "touch", "made"',
        'x$ = runSubprocess$ ("touch", "made")',
        "system echo > made",
        "system_nocheck echo > made",
        'x$ = environment$ ("PATH")',
    ],
)
def test_programs_and_the_environment_need_trust(confined, tmp_path, line):
    with pytest.raises(ScriptError, match="not allowed"):
        confined.run(line)
    assert not (tmp_path / "inside" / "made").exists()
