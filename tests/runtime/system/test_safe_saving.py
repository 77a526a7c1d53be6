import errno
import os
import stat
import subprocess
import sys

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.runtime.system import saving
from praatlike.runtime.system.files import Files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and devices")


@pytest.fixture(params=["plain", "hard link", "symbolic link"])
def old(request, tmp_path):
    """A file with old contents. A script reaches it as "name"."""
    path = tmp_path / ("name" if request.param == "plain" else "other")
    path.write_text("old contents")
    path.chmod(0o640)
    if request.param != "plain":
        (os.link if request.param == "hard link" else os.symlink)(path, tmp_path / "name")
    return path


def run_in_process(folder, script, set_up="", **options):
    (folder / "s.praat").write_text(script)
    start = (
        f"import sys, resource\nfrom praatlike.tools.cli import main\n{set_up}\nsys.exit(main())"
    )
    command = [sys.executable, "-B", "-c", start, "s.praat"]
    return subprocess.run(command, cwd=folder, text=True, check=False, **options)


@pytest.mark.parametrize("trusted", [False, True])
def test_overwriting_keeps_mode_and_links(tmp_path, old, trusted):
    names = set(tmp_path.iterdir())
    Interpreter(tmp_path, trusted).run('writeFile: "name", "new"')
    assert old.read_text() == "new"
    assert stat.S_IMODE(old.stat().st_mode) == 0o640
    assert set(tmp_path.iterdir()) == names


def test_a_save_interrupted_halfway_leaves_the_old_file(tmp_path, old):
    names = set(tmp_path.iterdir())
    with pytest.raises(KeyboardInterrupt), Files(str(tmp_path), True).replacing("name") as stream:
        stream.write(b"half" * 100_000)
        raise KeyboardInterrupt
    assert old.read_text() == "old contents"
    assert set(tmp_path.iterdir()) == names


def test_a_file_with_hard_links_is_restored_if_filling_it_fails(praat, tmp_path, monkeypatch):
    (tmp_path / "a").write_text("old contents")
    os.link(tmp_path / "a", tmp_path / "b")
    fill = saving._fill

    def fail_once(path, source):
        monkeypatch.setattr(saving, "_fill", fill)
        with open(path, "r+b") as file:
            file.write(b"half of the new contents")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(saving, "_fill", fail_once)
    with pytest.raises(ScriptError, match="no space left"):
        praat.run('writeFile: "a", "new"')
    assert (tmp_path / "b").read_text() == "old contents"


@pytest.mark.parametrize(
    "line", ['Save as text file: "name"', 'appendFile: "name", zero# (9000)'], ids=["save", "add"]
)
def test_a_full_disk_leaves_the_old_file(tmp_path, line):
    (tmp_path / "name").write_text("old contents")
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))"
    script = f'Create TableOfReal: "t", 900, 9\n{line}'
    run = run_in_process(tmp_path, script, limit, capture_output=True)
    assert 's.praat:2: Cannot write "name": file too large.' in run.stderr
    assert (tmp_path / "name").read_text() == "old contents"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["name", "s.praat"]


def test_a_new_file_follows_the_umask(praat, tmp_path):
    outer = os.umask(0o027)
    try:
        praat.run('writeFile: "a", 1\nappendFile: "b", 1')
    finally:
        os.umask(outer)
    assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o640] * 2


@pytest.mark.parametrize("function", ["writeFile", "appendFile"])
def test_a_read_only_file_is_refused(praat, old, function):
    old.chmod(0o444)
    with pytest.raises(ScriptError, match="read-only"):
        praat.run(f'{function}: "name", "new"')
    assert old.read_text() == "old contents"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('writeFile: "no/x", 1', "Its folder does not exist"),
        ('writeFile: "folder", 1', "is a directory"),
        ('writeFile: "", 1', "is a directory"),
        ('x$ = readFile$ ("folder")', 'Cannot read "folder"'),
        ('x$# = fileNames$# ("no/*")', 'Cannot list "no"'),
        ('createFolder: "a"', "file exists"),
        ('deleteFile: "folder"', "not empty"),
        ('moveAndOrRenameFile: "a", "folder/b"', "that name is taken"),
        ('setWorkingDirectory: "a"', 'no folder "a"'),
    ],
)
def test_what_cannot_be_done_is_a_clear_error(praat, tmp_path, line, message):
    praat.run('createFolder: "folder"\nwriteFile: "a", "a"\nwriteFile: "folder/b", "b"')
    with pytest.raises(ScriptError, match=message):
        praat.run(line)
    assert (tmp_path / "a").read_text() + (tmp_path / "folder" / "b").read_text() == "ab"


def test_a_named_pipe_is_written_to_not_replaced(praat, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    praat.run('writeFile: "pipe", "a"\nappendFile: "pipe", "b"')
    assert os.read(reader, 9) == b"ab"
    os.close(reader)


def test_standard_output_keeps_its_order_in_a_pipe_and_in_a_file(tmp_path):
    script = (
        'writeInfo: 1\nwriteFile: "/dev/stdout", 2\nappendFile: "/dev/stdout", 3\nappendInfo: 4'
    )
    assert run_in_process(tmp_path, script, capture_output=True).stdout == "1234"
    with open(tmp_path / "out", "w") as out:
        run_in_process(tmp_path, script, stdout=out)
    assert (tmp_path / "out").read_text() == "1234"


def failing(number):
    def fail(*arguments, **options):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("has_unnamed_files", [False, True])
@pytest.mark.parametrize(
    ("function", "number"),
    [
        ("os.replace", errno.EBUSY),  # a bind-mounted file
        ("os.replace", errno.EXDEV),
        ("shutil.copystat", errno.EINVAL),  # an access list with an unmapped user
        ("os.link", errno.EPERM),
    ],
)
def test_a_file_that_cannot_be_replaced_is_overwritten(
    praat, tmp_path, old, monkeypatch, function, number, has_unnamed_files
):
    names = set(tmp_path.iterdir())
    if not has_unnamed_files:
        monkeypatch.setattr(saving, "_open_unnamed", lambda *_: None, raising=False)
    monkeypatch.setattr(function, failing(number))
    praat.run('writeFile: "name", "new"')
    assert old.read_text() == "new"
    assert stat.S_IMODE(old.stat().st_mode) == 0o640
    assert set(tmp_path.iterdir()) == names


def test_a_file_with_an_unmapped_owner_is_overwritten(praat, old, monkeypatch):
    inode, real = old.stat().st_ino, saving.status

    def owned_by_nobody(path, **options):
        found = real(path, **options)
        return os.stat_result((*found[:4], found.st_uid + 1, *found[5:]))

    monkeypatch.setattr(saving, "status", owned_by_nobody)
    monkeypatch.setattr(os, "chown", failing(errno.EINVAL))
    praat.run('writeFile: "name", "new"')
    assert (old.read_text(), old.stat().st_ino) == ("new", inode)


def test_a_mounted_file_in_a_read_only_folder_is_overwritten(praat, tmp_path, old, monkeypatch):
    real = os.open

    def refuse_here(path, *arguments, **options):
        opener = failing(errno.EROFS) if str(path).startswith(str(tmp_path)) else real
        return opener(path, *arguments, **options)

    monkeypatch.setattr(os, "open", refuse_here)
    praat.run('writeFile: "name", "new"')
    assert old.read_text() == "new"
