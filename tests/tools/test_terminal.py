"""The program itself, behind a pseudo-terminal and behind pipes."""

import subprocess
import sys

import pytest
from shell_helpers import PRAATLIKE, environment

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

UP, CTRL_C, CTRL_D, CTRL_R = "\x1b[A", "\x03", "\x04", "\x12"


class Screen:
    def __init__(self, folder, *arguments):
        import pexpect

        variables = environment(TERM="xterm", HOME=str(folder), XDG_STATE_HOME=str(folder))
        command = [*PRAATLIKE, *arguments]
        self.child = pexpect.spawn(
            command[0], command[1:], cwd=folder, env=variables, encoding="utf-8", timeout=60
        )
        self.child.delaybeforesend = None
        self.wait_for_prompt()

    def wait_for_prompt(self):
        """Each prompt asks the terminal where the cursor is. Gives what was shown before that."""
        self.child.expect_exact("\x1b[6n")
        self.child.send("\x1b[1;1R")
        return self.child.before.rpartition("\x1b[?2004l")[2]

    def type(self, keys, until):
        self.child.send(keys)
        self.child.expect_exact(until)

    def enter(self, keys):
        self.child.send(keys + "\r")
        return self.wait_for_prompt()

    def leave(self):
        self.child.send(CTRL_D)
        self.child.read()
        return self.child.wait()


def test_the_first_three_scripts_of_the_paper(tmp_path):
    screen = Screen(tmp_path)

    assert "TableOfReal pols1973" in screen.enter("Create TableOfReal (Pols 1973)... yes")
    screen.enter("Formula... if col < 4 then log10(self) else self endif   ▶ log frequencies")
    screen.enter("Standardize columns")
    screen.enter("To Correlation")
    screen.type("Confidence intervals... ", until="Confidence level")  # in the toolbar
    screen.enter("0.95 0 Ruben")
    assert "-0.189" in screen.enter("fixed$ (object [selected (), 1, 2], 3)")

    screen.enter("select TableOfReal pols_50males")
    screen.enter("To CCA... 3")
    for pair, printed in enumerate((0.867, 0.545, 0.072), 1):
        shown = screen.enter(f"Get correlation... {pair}")
        assert float(shown.split()[0]) == pytest.approx(printed, abs=5e-4)

    screen.enter("select TableOfReal pols_50males")
    screen.enter("plus CCA pols_50males")
    screen.enter("Predict... 4")
    screen.enter('Select columns where row... "1 2 3" 1')
    screen.enter("Rename... f123")
    screen.type("To Discrimin", until="ant")  # in the menu
    screen.child.send("\t\r")
    assert "Discriminant f123" in screen.enter("")
    screen.enter("plus TableOfReal f123")
    screen.enter("To ClassificationTable... y y")
    screen.enter("To Confusion")
    screen.enter("fc = Get fraction correct")
    assert "0.3717" in screen.enter("fixed$ (fc, 4)")
    assert screen.leave() == 0


def test_interrupts_history_and_the_state_of_a_script(tmp_path):
    (tmp_path / "first.praat").write_text("given = 20\n")
    screen = Screen(tmp_path, "-i", "first.praat")

    screen.type("repeat\rkept = given + 1\rif given = 20\rprintline 'kept'\r", until="kept")
    screen.type("given = 21\rendif\runtil 0\r", until="\x1b[?2004l")
    screen.child.expect_exact("21\r\n")
    screen.child.sendintr()
    assert "cancelled" in screen.wait_for_prompt()
    screen.type("kept * 3", until="3")
    screen.child.send(CTRL_C)
    screen.wait_for_prompt()
    assert screen.enter("kept >= 21").startswith("1\r")
    screen.enter(":save typed.praat")
    assert screen.leave() == 0
    assert (tmp_path / "typed.praat").read_text().startswith(f"include {tmp_path}/first.praat\n")

    screen = Screen(tmp_path)
    screen.enter("kept = 111")
    screen.type(CTRL_R + "t * ", until="3")
    assert screen.enter("\r").startswith("333")
    assert screen.leave() == 0


def test_piped_input_is_answered_at_once(tmp_path):
    command = [sys.executable, "-X", "importtime", *PRAATLIKE[1:]]
    with (
        open(tmp_path / "errors", "w") as errors,
        subprocess.Popen(command, -1, None, -1, -1, errors, env=environment(), text=True) as shell,
    ):

        def ask(text):
            print(text, file=shell.stdin, flush=True)
            return shell.stdout.readline()

        assert ask("x = 2\nx * 3") == "6\n"
        assert ask("for i to 1\nappendInfoLine: i,\n... x\nendfor") == "12\n"
        assert ask("y = missing\nx") == "2\n"
        assert ask("exit\nprintline too late") == ""
        assert shell.wait() == 1

    complaints = (tmp_path / "errors").read_text()
    assert '<input>:7: Unknown variable "missing"' in complaints
    assert "prompt_toolkit" not in complaints and "numpy" not in complaints


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_piped_file_as_windows_saves_it(encoding):
    script = "printline café\r\nfor i to 2\r\nprintline unclosed".encode(encoding)

    run = subprocess.run(PRAATLIKE, input=script, capture_output=True)

    assert run.stdout.decode() == "café\n"
    assert b'<input>:2: This "for" is never closed' in run.stderr
