import contextvars

import numpy as np
import pytest

from praatlike import Matrix, ScriptError, Strings, Table, TableOfReal
from praatlike.formats import blocks
from praatlike.numerics import parallel
from praatlike.runtime.system.cancellation import CancellationToken

OBJECT_FILES = ["Save as text file", "Save as short text file", "Save as binary file"]
MATRIX_FILES = [*OBJECT_FILES, "Save as matrix text file", "Save as headerless spreadsheet file"]
N = 200_000


@pytest.fixture
def time_runs_out(praat, monkeypatch):
    """A run is cancelled the ninth time that it looks, which for these saves is halfway."""
    polls, poll = [], CancellationToken.poll

    def cancel_later(cancellation):
        polls.append(cancellation)
        if len(polls) == 9:
            cancellation.cancel()
        poll(cancellation)

    monkeypatch.setattr(CancellationToken, "poll", cancel_later)


@pytest.mark.parametrize(
    ("make", "line"),
    [
        *((lambda: Matrix(np.ones((N, 1))), f'{title}: "x"') for title in MATRIX_FILES),
        *((lambda: Matrix(np.ones((1, N))), f'{title}: "x"') for title in MATRIX_FILES),
        (lambda: TableOfReal(np.ones((N, 1))), 'Save as headerless spreadsheet file: "x"'),
        (lambda: Table({"a": np.ones(N)}), 'Save as comma-separated file: "x"'),
        (lambda: Strings(["a"] * N), 'Save as text file: "x"'),
        (lambda: Strings([]), f'writeFile: "x", zero# ({N})'),
        (lambda: Strings([]), f'appendFile: "x", zero## (1, {N})'),
    ],
)
def test_a_long_save_can_be_stopped(praat, tmp_path, time_runs_out, make, line):
    (tmp_path / "x").write_text("old")
    praat.add(make())
    with pytest.raises(ScriptError, match="cancelled"):
        praat.run(line)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"x": "old"}


def test_turning_a_long_column_into_text_can_be_stopped():
    def stop(done):
        raise ScriptError("stopped")

    context, table = contextvars.copy_context(), Table({"a": np.arange(10 * N) + 0.5})
    context.run(parallel.progress.set, stop)
    with pytest.raises(ScriptError, match="stopped"):
        context.run(table.column_texts, 0)


@pytest.mark.parametrize("title", MATRIX_FILES)
def test_a_row_that_is_saved_in_parts_gives_the_same_file(praat, tmp_path, monkeypatch, title):
    praat.add(Matrix(np.arange(21.0).reshape(3, 7)))
    praat.call(title, "whole")
    monkeypatch.setattr(blocks, "_CELLS", 3)
    praat.call(title, "parts")
    assert (tmp_path / "parts").read_bytes() == (tmp_path / "whole").read_bytes()


@pytest.mark.parametrize("shape", [(1, 40_001), (3, 20_000), (20_001, 2)])
def test_a_large_matrix_is_written_whole(praat, tmp_path, shape):
    praat.variables["m##"] = values = np.arange(np.prod(shape)).reshape(shape) * 1.0
    praat.run('writeFile: "x", m##')
    assert np.array_equal(np.loadtxt(tmp_path / "x", ndmin=2), values)
