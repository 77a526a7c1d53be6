"""Runs the programs in api/programs/, which are written for Parselmouth.

Run this file with a Python that has Parselmouth, pandas, matplotlib and tgt, to record its figures.
"""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

import matplotlib
import numpy as np

PROGRAMS = Path(__file__).parent / "api" / "programs"
RECORDINGS = Path(__file__).parents[1] / "examples" / "recordings" / "speech"
RECORDED = PROGRAMS / "figures.json"
MOST_VALUES = 60


def figures_of(source):
    """The shape of each of a program's `figures`, and its values: of a long one, a sample."""
    matplotlib.use("Agg")
    namespace, found = {}, {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(RECORDINGS, folder, dirs_exist_ok=True)
        exec(source, namespace)
    for name, figure in namespace["figures"].items():
        array = np.asarray(figure)
        chosen = np.linspace(0, array.size - 1, min(array.size, MOST_VALUES)).round().astype(int)
        values = array.ravel()[chosen].tolist()
        short = [float(f"{x:.8g}") if isinstance(x, float) else x for x in values]
        found[name] = {"shape": list(array.shape), "values": short}
    return found


if __name__ == "__main__":
    lines = [
        f"{json.dumps(f'{path.stem}.{name}')}: {json.dumps(figure)}"
        for path in sorted(PROGRAMS.glob("*.py"))
        for name, figure in figures_of(path.read_text("utf-8")).items()
    ]
    RECORDED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
