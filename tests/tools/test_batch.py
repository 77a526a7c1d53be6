import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from shell_helpers import PRAATLIKE, doc_blocks

from praatlike import Interpreter, ScriptError, run_many
from praatlike.tools.cli import main

FORM = 'form: "Runs"\nreal: "N", "1"\nendform\n'


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, text: (tmp_path / name).write_text(text, encoding="utf-8")


@pytest.fixture
def threads():
    with ThreadPoolExecutor(3) as executor:
        yield executor


def test_the_examples_in_the_docs(write, capsys):
    write("study.praat", doc_blocks("batch.md", "praat")[0])
    write("runs.csv", doc_blocks("batch.md", "csv")[0])

    assert main(["batch", "study.praat", "runs.csv", "-j", "2"]) == 0
    assert capsys.readouterr().out == doc_blocks("batch.md", "text")[0]
    namespace = {}
    for example in doc_blocks("batch.md", "python"):  # The second starts a local Dask cluster.
        exec(example, namespace)


def test_order_failures_and_progress(write, threads):
    write(
        "s.praat",
        FORM + "sleep (0.1 / n ^ 4)\nprintline 'n'\nassert n <> 2\nCreate TableOfReal: \"t\", n, 1",
    )
    counts = []

    results = run_many(
        "s.praat",
        [[1], [2], {"n": 3}, {"m": 1}, [object()]],
        threads,
        progress=lambda *c: counts.append(c),
    )

    assert [result.output for result in results] == ["1\n", "2\n", "3\n", "", ""]
    assert [result.error is None for result in results] == [True, False, True, False, False]
    assert results[1].error.line == 6
    assert results[2].selected[0].shape == (3, 1)
    assert counts == [(done, 5) for done in range(6)]


def test_seeds_make_runs_repeatable_yet_different(write, threads):
    write("s.praat", "writeInfo: randomUniform (0, 1), sum (randomGauss# (2, 0, 1))")

    def outputs(seed):
        return [result.output for result in run_many("s.praat", [{}] * 3, threads, seed=seed)]

    assert outputs(1) == outputs(1)
    assert len({*outputs(1), *outputs(2), *outputs(None), *outputs(None)}) == 12
    (result,) = run_many("s.praat", [{}], threads)
    assert Interpreter(seed=result.seed).run_file("s.praat").output == result.output


def test_runs_are_confined_and_limited(write, threads):
    write("s.praat", FORM + 'while n = 2\nendwhile\nwriteInfo: environment$ ("PATH")')

    confined, endless = run_many("s.praat", [[1], [2]], threads, time_limit=0.1)

    assert "not allowed" in confined.error.cause
    assert "time limit" in endless.error.cause
    assert run_many("s.praat", [[1]], threads, trusted=True)[0].output == os.environ["PATH"]


def test_mistakes_of_the_caller_come_before_any_run(write):
    write("s.praat", FORM)

    with pytest.raises(ScriptError, match="Cannot read"):
        run_many("missing.praat", [{}])
    with pytest.raises(TypeError, match="each run is a mapping"):
        run_many("s.praat", {"n": 1})
    with pytest.raises(ValueError, match="at least 1"):
        run_many("s.praat", [{}], jobs=0)
    assert run_many("s.praat", []) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_worker_that_dies_takes_only_its_own_run(write, tmp_path):
    # The parent of the script's shell is the worker.
    body = 'appendFile: "log", n\nif n = 2\nrunSystem: "kill -9 $PPID"\nendif\n'
    write("s.praat", FORM + body + "writeInfoLine: n")
    write("runs.csv", "\ufeffN;\r\n1;\r\n2;\r\n3;\r\nfour;\r\n5;\r\n")

    run = subprocess.run(
        [*PRAATLIKE, "batch", "s.praat", "runs.csv"], capture_output=True, text=True
    )

    assert (run.returncode, run.stdout) == (1, "1\n3\n5\n")
    assert "Run 2 failed (N=2, seed " in run.stderr and "worker process ended" in run.stderr
    assert 'should be a number, not "four"' in run.stderr
    assert run.stderr.endswith("2 of 5 runs failed: 2, 4\n") and "Traceback" not in run.stderr
    assert sorted((tmp_path / "log").read_text()) == list("1235")


@pytest.mark.parametrize(
    ("table", "expected"), [("n\n", "holds no runs"), ("n,N\n1,2\n", "more than one column")]
)
def test_a_bad_table_of_runs(write, capsys, table, expected):
    write("s.praat", FORM)
    write("runs.csv", table)

    assert main(["batch", "s.praat", "runs.csv"]) == 1
    assert expected in capsys.readouterr().err
