"""The scripts in examples/paper, against the numbers that Weenink (2003) prints."""

import re
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PIL import Image
from scipy.linalg import subspace_angles

from praatlike import Interpreter

FOLDER = Path(__file__).parents[3] / "examples" / "paper"
SCRIPTS = sorted(FOLDER.glob("[01]*.praat"))


def run(script, output):
    praat = Interpreter(folder=output.parent, seed=1)
    restarts = {"restarts": 3} if "Restarts" in script.read_text(encoding="utf-8") else {}
    return praat, praat.run_file(script, folder=str(output), **restarts).output


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    output = tmp_path_factory.mktemp("paper") / "new folder"
    return (*run(FOLDER / "study.praat", output), output)


def table(text, title, n_rows, of_paper=False):
    lines = text[text.index(title) :].splitlines()[2:]
    lines = [line for line in lines if line.startswith("    paper") == of_paper][:n_rows]
    cells = [[line[i : i + 9].strip() for i in range(9, 72, 9)] for line in lines]
    values = np.array([[cell or "nan" for cell in row] for row in cells], float)
    return values[:, ~np.isnan(values).all(axis=0)]


def test_tables_1_to_3_equal_the_papers_but_for_one_misprint(study):
    differences = []
    for title, n_rows, n_printed in (("Table 1", 6, 30), ("Table 2", 6, 30), ("Table 3", 3, 21)):
        ours, theirs = (table(study[1], title, n_rows, of_paper) for of_paper in (False, True))
        assert np.isfinite(theirs).sum() == n_printed
        differences += theirs[abs(ours - theirs) > 0].tolist()
    assert differences == [-0.522]


def test_tables_1_and_2(study):
    correlations, limits = table(study[1], "Table 1", 6), table(study[1], "Table 2", 6)
    assert correlations[1].tolist() == [-0.302, 1, 0.190, -0.106, 0.530, -0.568]
    assert correlations[4].tolist() == [-0.533, 0.512, -0.044, -0.042, 1, 0.127]
    assert limits[0].tolist() == [1, -0.189, 0.307, 0.469, -0.442, 0.099]
    assert limits[5].tolist() == [-0.140, -0.675, -0.103, -0.035, 0.007, 1]


def test_table_3(study):
    assert table(study[1], "Table 3", 3).tolist() == [
        [0.867, -0.187, 0.971, -0.148, -0.092, 0.714, -0.694],
        [0.545, 0.891, 0.443, -0.099, 0.646, -0.428, -0.632],
        [0.072, 0.166, 0.017, -0.986, -0.788, -0.530, -0.313],
    ]


def test_percentages_and_costs(study):
    assert re.findall(r"\d\d\.\d(?=%)", study[1]) == [
        "74.0",
        "73.9",
        "72.8",
        "72.8",
        "37.2",
        "95.8",
        "95.8",
    ]
    assert re.findall(r"0\.5570 \(paper: (.*)\)", study[1]) == ["0.5572", "0.5575", "0.5580"]
    cells = study[0]["TableOfReal scaled"].values
    bound = np.linalg.svd(cells - cells.mean(axis=0), compute_uv=False)[2] ** 2 / 2
    assert f"below {bound:.6f}" in study[1]


def test_a_net_stopped_at_the_papers_cost_has_about_its_scale(study):
    costs, scales = np.array(re.findall(r"cost ([\d.]+), scale ([\d.]+)", study[1]), float).T

    assert costs.tolist() == [0.5570, 0.5575, 0.5572]
    assert scales[0] > 30
    assert_allclose(scales[1:], [2.2, 2.98], rtol=0.1)
    assert np.ptp(study[0]["TableOfReal hidden"].values) > 0.2  # What Figure 6 spans.


def test_both_canonical_correlations_of_table_5_round_to_one(study):
    praat, text, _ = study
    both = praat["TableOfReal both"].values - praat["TableOfReal both"].values.mean(axis=0)
    assert table(text, "Table 5", 2)[:, 0].tolist() == [1, 1]
    assert np.cos(subspace_angles(both[:, :2], both[:, 2:])).min() > 0.9998


def test_procrustes_matches_each_node_to_its_component(study):
    correlations = table(study[1], "Table 4, lower", 4)
    assert_allclose([correlations[0, 2], correlations[1, 3]], 1, atol=0.01)
    assert correlations[2, 3] == 0


def test_each_step_runs_once(study):
    assert re.findall(r"== (\d+)\.", study[1]) == [str(step) for step in range(1, 11)]


@pytest.mark.parametrize("number", range(1, 9))
def test_each_figure_is_saved_where_the_study_says(study, number):
    path = Path(re.search(rf"Figure {number}, .*?: (.*)", study[1])[1])
    assert path == study[2] / f"figure{number}.png"
    assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
    with Image.open(path) as image:
        assert image.size == (1500 if number in (1, 3, 4) else 3000, 1350)
        assert 0.002 < np.mean(np.asarray(image.convert("L")) < 128) < 0.2


@pytest.mark.parametrize("number", range(1, 11))
def test_each_script_alone_prints_its_part_of_the_study(study, number, tmp_path):
    text = run(SCRIPTS[number - 1], tmp_path / "new folder")[1]
    own_part = text[text.index(f"== {number}.") :]
    assert own_part.replace(str(tmp_path), str(study[2].parent)) in study[1]
