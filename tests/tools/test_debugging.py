"""`--profile` and `--break`."""

import re
import subprocess
import sys

import pytest

SCRIPT = """\
total = 0
for i to 2
    @add: i * 10
    appendInfoLine: "total ", total
endfor
procedure add: .amount
    total += .amount
endproc
"""


def run(folder, script, *options, typed=""):
    (folder / "s.praat").write_text(script)
    command = [sys.executable, "-m", "praatlike", "s.praat", *options]
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)


def paused_lines(done):
    return list(map(int, re.findall(r"Paused at s.praat:(\d+)", done.stderr)))


def test_a_breakpoint_shows_and_changes_the_variables_of_its_procedure(tmp_path):
    typed = ".amount\n.amount = 1\n:where\n:continue\n:continue\n"

    done = run(tmp_path, SCRIPT, "--break", "s.praat:7", typed=typed)

    where = "s.praat:7: total += .amount\n  called from s.praat:3: @add: i * 10\n"
    assert done.stdout == f"10\n{where}total 1\ntotal 21\n"
    assert (paused_lines(done), done.returncode) == ([7, 7], 0)


def test_next_passes_over_a_call_and_step_enters_it(tmp_path):
    typed = ":next\n:next\n:next\n:next\n:step\nmissing\n:next\n"

    done = run(tmp_path, SCRIPT, "--break", "s.praat:1", typed=typed)

    assert paused_lines(done) == [1, 2, 3, 4, 2, 3, 4]
    assert 'Unknown variable "missing"' in done.stderr
    assert paused_lines(run(tmp_path, SCRIPT, "--break=s.praat:3", typed=":step\n")) == [3, 7]


def test_a_breakpoint_in_another_script_has_that_scripts_variables(tmp_path):
    (tmp_path / "inner.praat").write_text("x = 2\nprintline 'x'")

    script = "x = 1\nrunScript: \"inner.praat\"\nprintline 'x'"
    done = run(tmp_path, script, "--break", "inner.praat:2", typed="x += 5\n:c\n")

    assert done.stdout == "7\n1\n"


def test_a_breakpoint_that_is_never_reached_is_reported(tmp_path):
    assert "starts at s.praat:99" in run(tmp_path, SCRIPT, "--break", "s.praat:99").stderr


def test_the_profile_names_the_line_that_takes_the_time_also_after_an_error(tmp_path):
    done = run(tmp_path, "x = 1\n@wait\nx = y\nprocedure wait\nsleep (0.3)\nendproc", "--profile")

    assert re.search(r"of .* s:\n.*% .* s  s.praat:5  sleep \(0.3\)\n", done.stderr)
    assert 'Unknown variable "y"' in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="It has no timer signal.")
def test_a_quick_line_that_waits_is_not_blamed_for_the_lines_before_it(tmp_path):
    script = 'for i to 200\nx$ = replace$ ("ab", "a", fixed$ (sumOver (k to 30000, k), 0), 0)\n'
    done = run(tmp_path, script + "sleep (0.00001)\nendfor", "--profile")

    assert "s.praat:2" in done.stderr.splitlines()[1]
