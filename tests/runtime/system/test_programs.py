import os
import sys
import threading

import pytest

from praatlike import Interpreter, ScriptError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@pytest.fixture
def trusted(tmp_path):
    return Interpreter(tmp_path, trusted=True)


def test_a_shell_command_runs_in_the_working_folder(trusted, tmp_path):
    trusted.run(
        'createFolder: "sub"\nsetWorkingDirectory: "sub"\nrunSystem: "echo ", 1 + 1, " > x"'
    )
    assert (tmp_path / "sub" / "x").read_text() == "2\n"
    assert trusted.eval('runSystem$ ("echo é; echo other >&2")') == "é\n"


def test_a_failure_is_an_error_with_what_the_program_said(trusted, tmp_path):
    with pytest.raises(ScriptError, match=r"failed with status 3\. oh no"):
        trusted.run('runSystem: "echo oh no >&2; exit 3"')
    with pytest.raises(ScriptError, match=r'Cannot run "\./absent"'):
        trusted.run('runSubprocess: "./absent"')
    trusted.run('runSystem_nocheck: "echo > ran; exit 3"')
    assert (tmp_path / "ran").exists()


def test_arguments_reach_a_subprocess_as_they_are(trusted, tmp_path):
    trusted.variables["python$"] = sys.executable
    call = 'runSubprocess$ (python$, "-Sc", "import sys; print (sys.argv [1:])", "$(a); *", 2.5)'
    assert trusted.eval(call) == "['$(a); *', '2.5']\n"
    trusted.run('runSubprocess: "touch", "a b"')
    assert os.listdir(tmp_path) == ["a b"]


def test_the_environment_is_read(trusted, monkeypatch):
    monkeypatch.setenv("PRAATLIKE_TEST", "ɑ")
    assert trusted.eval('environment$ ("PRAATLIKE_TEST")') == "ɑ"


def test_the_time_limit_ends_a_program_and_its_children(tmp_path):
    os.mkfifo(tmp_path / "alive")
    reader = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    with pytest.raises(ScriptError, match="time limit"):
        Interpreter(tmp_path, True, time_limit=0.2).run("system_nocheck sleep 600 > alive & wait")
    os.set_blocking(reader, True)
    assert os.read(reader, 1) == b""  # The pipe ends only when `sleep` has gone.
    os.close(reader)


def test_cancelling_ends_a_program(trusted):
    threading.Timer(0.1, trusted.cancel).start()
    with pytest.raises(ScriptError, match="cancelled"):
        trusted.run('runSubprocess: "sleep", 600')
