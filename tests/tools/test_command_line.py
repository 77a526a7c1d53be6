import os
import re
import signal
import subprocess
import sys

import pytest

PROGRAM = [sys.executable, "-m", "praatlike"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


@pytest.fixture
def script(tmp_path):
    def write(text):
        (tmp_path / "s.praat").write_text(text, encoding="utf-8")
        return str(tmp_path / "s.praat")

    return write


def run(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | options
    return subprocess.run([*PROGRAM, *arguments], stdin=subprocess.DEVNULL, **options)


def test_arguments_and_settings_fill_the_form(script):
    path = script("form f\nreal A 1\nword B x\nreal C 3\nendform\nprintline 'a' 'b$' 'c'")

    done = run("--run", path, "-2", "--set", "B=ə")

    assert (done.stdout, done.stderr, done.returncode) == ("-2 ə 3\n", "", 0)


def test_an_error_goes_to_standard_error_after_the_output_so_far(script):
    done = run(script("printline before\nx = missing"))

    assert (done.stdout, done.returncode) == ("before\n", 1)
    assert 's.praat:2: Unknown variable "missing".' in done.stderr


def test_a_missing_script_is_a_plain_message():
    done = run("absent.praat")

    assert done.returncode == 1
    assert done.stderr.startswith('praatlike: Cannot read "absent.praat"')


def test_a_seed_repeats_a_run(script):
    path = script("writeInfo: randomGauss (0, 1), randomUniform# (2, 0, 1)")

    first, again, other = (run(path, "--seed", seed).stdout for seed in "112")

    assert first == again != other


def test_a_plain_script_imports_no_heavy_library(script):
    path = script('x$ = left$ ("abc", sqrt (4)) + fixed$ (max (1, 2), 1)\nwriteInfoLine: x$')

    done = run(path, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})

    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "lark" in imported
    assert not imported & {"numpy", "scipy", "matplotlib", "prompt_toolkit"}


def test_filling_querying_saving_and_reading_a_table_needs_no_numpy(script):
    path = script("""
        Create Table with column names: "t", 0, "vowel f1"
        for i to 300
            Append row
            Set string value: i, "vowel", "a"
            Set numeric value: i, "f1", i
        endfor
        mean = Get mean: "f1"
        Save as comma-separated file: "t.csv"
        Read Table from comma-separated file: "t.csv"
        last = Get value: 300, "f1"
        writeInfo: mean, " ", last
    """)

    done = run(path, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})

    assert done.stdout.strip() == "150.5 300"
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert not imported & {"numpy", "numpy.linalg", "praatlike.text.regex"}


def test_it_runs_where_no_cache_can_be_kept(script, tmp_path):
    (tmp_path / "home").write_text("a file, so that no folder can be made in it")
    home = str(tmp_path / "home")

    done = run(script("writeInfo: 1 + 1"), env=os.environ | {"HOME": home, "XDG_CACHE_HOME": home})

    assert (done.stdout, done.stderr) == ("2", "")


@on_posix
@pytest.mark.parametrize("ending", ["interrupt", "closed pipe"])
def test_an_endless_run_ends_cleanly(script, ending):
    path = script('while 1\nnocheck appendInfoLine: "y"\nendwhile')
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PROGRAM, path], **pipes) as process:
        process.stdout.readline()
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        outcome = re.sub(r".*s\.praat:[123]: ", "@ ", process.stderr.read()), process.wait()

    assert outcome == (("@ Interrupted.\n", 130) if ending == "interrupt" else ("", 141))


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_a_plain_message(script):
    with open("/dev/full", "w") as full:
        done = run(script("printline a"), stdout=full)

    assert done.returncode == 1
    assert done.stderr == "praatlike: cannot write the output: No space left on device.\n"


@on_posix
def test_a_terminal_shows_progress_and_copes_without_unicode(script):
    import pexpect

    path = script("printline ə\nfor i to 1e300\nendfor")
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    terminal = pexpect.spawn(PROGRAM[0], [*PROGRAM[1:], path], env=environment)

    terminal.expect_exact("?\r\n")
    terminal.expect(r"for i to 1e300: i = \d+")
    terminal.sendintr()
    terminal.expect_exact("Interrupted.")
    terminal.close()
