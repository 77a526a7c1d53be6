"""Signals, thread counts, the terminal and closed streams, in real processes."""

import os
import select
import signal
import subprocess
import sys

import pytest
from shell_helpers import PRAATLIKE, environment

from praatlike import Interpreter, run_many

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and a POSIX shell")

FORM = 'form: "Runs"\nreal: "N", "1"\nendform\n'
# The program, where a save says when it is under way and then takes a long time.
SLOW_SAVE = """
import os, sys, time
import praatlike
from praatlike.formats import object_files
from praatlike.__main__ import run
def save_slowly(*_):
    print("saving", flush=True)
    for _ in range(6000):  # Python would miss a signal that came just before one long sleep.
        time.sleep(0.01)
object_files.write_binary = save_slowly
"""


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs.csv").write_text("n\n1\n2\n")
    return (tmp_path / "s.praat").write_text


def without_thread_counts(**extra):
    return {k: v for k, v in environment().items() if not k.endswith("_THREADS")} | extra


@pytest.mark.parametrize(
    ("start", "number", "status"),
    [
        ("os.O_TMPFILE = 0; sys.exit(run())", "SIGTERM", 143),
        ("os.O_TMPFILE = 0; sys.exit(run())", "SIGHUP", 129),
        pytest.param(
            "praatlike.Interpreter('.').run_file('s.praat')",
            "SIGTERM",
            -15,
            marks=pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="needs unnamed files"),
        ),
    ],
)
def test_termination_leaves_no_draft(script, tmp_path, start, number, status):
    script('Create TableOfReal: "t", 1, 1\nSave as binary file: "runs.csv"')
    command = [sys.executable, "-c", SLOW_SAVE + start, "s.praat"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"saving\n"
        process.send_signal(getattr(signal, number))
        assert process.communicate(timeout=30) == (b"", b"")
    assert sorted(os.listdir()) == ["runs.csv", "s.praat"]
    assert (tmp_path / "runs.csv").read_text() == "n\n1\n2\n"
    assert process.returncode == status


@pytest.mark.parametrize(
    "command",
    [
        [*PRAATLIKE, "s.praat"],
        [*PRAATLIKE, "batch", "s.praat", "runs.csv", "-j", "1"],
        [sys.executable, "-c", "import praatlike as p; p.run_many('s.praat', [[1]], trusted=True)"],
    ],
    ids=["one run", "batch", "host"],
)
def test_termination_leaves_no_worker_or_program(script, command):
    script(FORM + 'runSystem_nocheck: "(echo; sleep 20) > alive & wait"\nwriteFile: "late", 1')
    os.mkfifo("alive")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        with open("alive", "rb", buffering=0) as alive:
            assert alive.read(1) == b"\n"
            process.terminate()
            assert select.select([alive], [], [], 10)[0]  # It ends when `sleep` has gone.
        _, errors = process.communicate(timeout=10)  # Workers hold these pipes, too.
    assert not os.path.exists("late")
    assert b"Traceback" not in errors


def test_a_host_keeps_its_signal_handlers(script):
    script('writeFile: "x", 1\nrunSystem: "true"\nwriteInfo: 1')
    seen = []

    def look(*_):
        seen.append([signal.getsignal(number) for number in signal.valid_signals()])

    look()
    Interpreter(trusted=True, output=look).run_file("s.praat")
    run_many("s.praat", [{}], trusted=True, progress=look)
    assert len(seen) >= 4 and all(handlers == seen[0] for handlers in seen)


@pytest.mark.parametrize("arguments", [["s.praat"], ["batch", "s.praat", "runs.csv", "-j", "1"]])
def test_scripts_and_programs_see_the_users_environment(script, arguments):
    lines = 'writeInfo: environment$ ("OPENBLAS_NUM_THREADS"), runSystem$ ("env")'
    script(FORM + lines)
    output = subprocess.check_output([*PRAATLIKE, *arguments], env=without_thread_counts())
    assert b"PATH=" in output and b"_THREADS" not in output and not output.startswith(b"1")


@pytest.mark.skipif(os.cpu_count() < 2, reason="needs two cores")
@pytest.mark.parametrize(("extra", "expected"), [({}, 1), ({"OMP_NUM_THREADS": "2"}, 2)])
@pytest.mark.parametrize(
    "start",
    [
        "from praatlike.__main__ import run; run(); print(count())",
        "from praatlike.tools.batch.workers import Workers\n"
        "with Workers(1) as workers: print(workers.submit(count).result())",
    ],
    ids=["program", "worker"],
)
def test_linear_algebra_has_one_thread_unless_the_user_chose(script, start, extra, expected):
    script("x = sum (zero# (3))")
    count = (
        "def count():\n import numpy, threadpoolctl\n"
        " return [i['num_threads'] for i in threadpoolctl.threadpool_info()"
        " if i['internal_api'] == 'openblas']\n"
    )
    command = [sys.executable, "-c", count + start, "s.praat"]
    output = subprocess.check_output(command, env=without_thread_counts(**extra), text=True)
    if output == "[]\n":
        pytest.skip("numpy does not use OpenBLAS here")
    assert output == f"[{expected}]\n"


def test_a_program_can_ask_at_the_terminal(script):
    pexpect = pytest.importorskip("pexpect")
    script('writeInfoLine: runSystem$ ("echo Word? >/dev/tty; read x </dev/tty; echo got $x")')
    with pexpect.spawn(PRAATLIKE[0], [*PRAATLIKE[1:], "s.praat"], timeout=30) as child:
        child.expect_exact("Word?\r\n")
        child.sendline("it")
        child.expect_exact("got it")


@pytest.mark.parametrize(
    ("text", "redirection", "status", "said"),
    [
        ('writeFile: "x", 1', "s.praat >&- <&- 2>&-", 0, ""),
        ("writeInfo: 1", "s.praat >&-", 1, "cannot write the output"),
        ("writeInfo: 1\nassert 0", "s.praat >&-", 1, "s.praat:2"),
        ("", "--version >&-", 1, "cannot write the output"),
        (FORM + "writeInfo: 1", "batch s.praat runs.csv -j 1 >&-", 1, "cannot write the output"),
    ],
)
def test_closed_streams_give_no_traceback(script, text, redirection, status, said):
    script(text)
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *PRAATLIKE]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.returncode == status
    assert said in done.stderr and "Error" not in done.stderr
