"""The settings of a user's matplotlib reach no picture, and stay as they were."""

import os
import re
import subprocess
import sys

import matplotlib
import pytest

from praatlike import Interpreter

SETTINGS = {
    "pdf.use14corefonts": True,
    "pdf.inheritcolor": True,
    "pdf.fonttype": 42,
    "ps.useafm": True,
    "ps.usedistiller": "xpdf",
    "text.usetex": True,
    "svg.image_inline": False,
    "svg.fonttype": "none",
    "path.sketch": (5, 20, 2),
    "path.simplify_threshold": 1,
    "figure.edgecolor": "red",
    "agg.path.chunksize": 101,
}
SCRIPT = """
Create simple Matrix: "m", 30, 30, ~ row * col
Paint image: 0, 0, 0, 0, 0, 0
Red
Draw function: 0, 30, 1000, ~ 15 + 9 * sin (x)
Text top: "yes", "vowel \\as"
Save as 300-dpi PNG file: "p.png"
Save as PDF file: "p.pdf"
Save as EPS file: "p.eps"
Save as SVG file: "p.svg"
"""


def pictures(folder):
    unstable = rb"%%CreationDate.*|[a-z][0-9a-f]{10}\b"  # the time, and the random ids of SVG
    return {file.name: re.sub(unstable, b"", file.read_bytes()) for file in folder.glob("*p.*")}


@pytest.fixture
def plain(praat, tmp_path):
    praat.run(SCRIPT)
    return pictures(tmp_path)


def test_a_host_keeps_its_settings(tmp_path, plain):
    with matplotlib.rc_context(SETTINGS):
        before = matplotlib.rcParams.copy()
        Interpreter(tmp_path).run(SCRIPT)
        assert all(matplotlib.rcParams[key] == before[key] for key in before if key != "backend")
    assert pictures(tmp_path) == plain


def test_a_matplotlibrc_changes_nothing(tmp_path, plain):
    (folder := tmp_path / "styled").mkdir()
    (folder / "matplotlibrc").write_text("".join(f"{k}: {v}\n" for k, v in SETTINGS.items()))
    (folder / "draw.praat").write_text(SCRIPT)
    environment = {**os.environ, "MATPLOTLIBRC": str(folder)}
    command = [sys.executable, "-m", "praatlike", folder / "draw.praat"]
    subprocess.run(command, env=environment, check=True)
    assert pictures(folder) == plain
