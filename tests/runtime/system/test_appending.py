import os

import pytest

from praatlike import Interpreter, ScriptError
from praatlike.runtime.system import appending


@pytest.mark.parametrize(
    "data", ["café".encode("mac_roman"), "čaj".encode("cp1250"), "ɑɑ".encode()[:-1], b"\x81\x8d"]
)
def test_a_file_is_never_converted_from_a_guessed_encoding(praat, tmp_path, data):
    (tmp_path / "x").write_bytes(data)
    with pytest.raises(ScriptError, match='Cannot append "ʃ" to "x"') as caught:
        praat.run('appendFile: "x", "a"\nappendFile: "x", "aʃ"')
    assert "Text reading settings" in caught.value.hint
    assert (tmp_path / "x").read_bytes() == data + b"a"


def test_a_file_is_converted_from_a_stated_encoding(praat, tmp_path):
    (tmp_path / "x").write_bytes("é\r\n".encode("mac_roman"))
    (tmp_path / "y").write_bytes("é".encode())
    praat.call("Text reading settings", "MacRoman")
    praat.run('appendFile: "x", "ë"\nappendFile: "x", "ɑ"\nappendFile: "x", "é"')
    praat.run('appendFile: "y", "ɑ"')
    assert (tmp_path / "x").read_bytes() == "é\r\nëɑé".encode()
    assert (tmp_path / "y").read_bytes() == "éɑ".encode()


@pytest.mark.parametrize("first", ["ASCII", "ISO Latin-1"])
def test_a_file_that_we_wrote_is_converted(praat, tmp_path, first):
    praat.run(f'Text writing settings: "try {first}, then UTF-16"')
    praat.run('writeFile: "x", "é"\nwriteFile: "y", "a"\nappendFile: "y", "é"')
    praat.run('appendFile: "x", "ɑ"\nappendFile: "y", "ɑ"\nappendFile: "y", "b"')
    assert (tmp_path / "x").read_bytes() == "\ufefféɑ".encode("utf_16_be")
    assert (tmp_path / "y").read_bytes() == "\ufeffaéɑb".encode("utf_16_be")


def test_a_file_is_examined_once_and_opened_once_per_run(praat, tmp_path, monkeypatch):
    (tmp_path / "x").write_text("é", "utf-8")
    calls = []

    def count(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a: calls.append(name) or real(*a))

    count(appending, "_encoding")
    count(os, "open")
    for _ in range(3):
        praat.run('for i to 50\nappendFile: "x", "ɑ"\nappendFile: "x", "a"\nendfor')
    assert (tmp_path / "x").read_text("utf-8") == "é" + "ɑa" * 150
    assert calls.count("_encoding") == 1
    assert calls.count("open") == 3 or os.name != "posix"


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda path: path.unlink(), b"b"),
        (lambda path: path.rename(path.parent / "moved"), b"b"),
        (lambda path: (path.parent.rename(path.parents[1] / "old"), path.parent.mkdir()), b"b"),
        (lambda path: (path.unlink(), path.write_bytes(b"z")), b"zb"),
        (lambda path: path.write_bytes(b""), b"b"),
        (lambda path: path.write_bytes(b"\xfe\xff\0z"), b"\xfe\xff\0z\0b"),
    ],
    ids=["deleted", "moved", "folder moved", "replaced", "emptied", "converted"],
)
def test_another_program_may_change_the_file_between_lines(tmp_path, trusted, change, expected):
    path, seen = tmp_path / "sub" / "x", []

    def look(text):
        seen.append(path.read_bytes())
        if len(seen) == 1:
            change(path)

    Interpreter(tmp_path, trusted, output=look).run(
        'createFolder: "sub"\nappendFile: "sub/x", "a"\nappendInfo: 1\n'
        'appendFile: "sub/x", "b"\nappendInfo: 2'
    )
    assert seen == [b"a", expected]


def test_one_name_in_many_folders(praat, tmp_path):
    praat.run("""
        for round to 2
            for i to 40
                createFolder: string$ (i)
                setWorkingDirectory: string$ (i)
                appendFileLine: "x", i
                setWorkingDirectory: ".."
            endfor
        endfor
    """)
    assert all((tmp_path / str(i) / "x").read_text() == f"{i}\n" * 2 for i in range(1, 41))


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_no_file_stays_open_for_a_program_or_after_the_run(tmp_path):
    praat = Interpreter(tmp_path, trusted=True)
    praat.run('writeFileLine: "tool", "#!/bin/sh"\nrunSystem: "chmod +x tool"')
    before = len(os.listdir("/dev/fd"))
    script = 'appendFileLine: "tool", "echo ran"\nwriteInfo: runSubprocess$ ("./tool")'
    assert praat.run(script).output == "ran\n"
    with pytest.raises(ScriptError):
        praat.run('appendFile: "x", 1\nassert 0')
    assert len(os.listdir("/dev/fd")) == before
