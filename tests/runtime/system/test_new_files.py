"""Only a file that the script has just made may be replaced without waiting for the disk."""

import os

import pytest

from praatlike import Interpreter
from praatlike.runtime.system import new_files


@pytest.fixture
def praat(tmp_path):
    return Interpreter(folder=tmp_path)


@pytest.fixture
def exchanges(monkeypatch):
    found, exchange = [], new_files._exchange
    monkeypatch.setattr(new_files, "_exchange", lambda *a: found.append(a) or exchange(*a))
    return found


def save_thrice(praat):
    praat.run('for i to 3\nwriteFile: "a.txt", i\nendfor')


@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_scratch_file_holds_the_last_save(praat, tmp_path, exchanges, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(new_files, "_renameat2", lambda: None)
    save_thrice(praat)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "3"}
    assert exchanges


def test_a_reader_keeps_the_whole_old_contents(praat, tmp_path):
    praat.run('writeFile: "a.txt", "first"')
    with open(tmp_path / "a.txt") as reader:
        save_thrice(praat)
        assert reader.read() == "first"


def test_a_file_from_before_the_run_is_renamed_over(praat, tmp_path, exchanges):
    (tmp_path / "a.txt").write_text("precious")
    save_thrice(praat)
    assert not exchanges


def test_a_file_that_another_program_put_there_is_renamed_over(praat, tmp_path, exchanges):
    (tmp_path / "b.txt").write_text("precious")
    praat.run('writeFile: "a.txt", "first"')
    os.replace(tmp_path / "b.txt", tmp_path / "a.txt")
    save_thrice(praat)
    assert not exchanges


def test_a_file_that_is_no_longer_new_is_renamed_over(praat, exchanges, monkeypatch):
    monkeypatch.setattr(new_files, "_SECONDS_IN_MEMORY", 0)
    save_thrice(praat)
    assert not exchanges
