"""Plots of neural nets and of scaling. Positions are those in the picture files of Praat 6.3.07."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing
from scipy.special import expit

from praatlike import ScriptError, TableOfReal
from praatlike.families.matrices.matrix import PatternList
from praatlike.families.networks.ffnet import FFNet
from praatlike.picture.colours import BLACK, NAMED, WHITE
from praatlike.picture.records import Arrows, Crosses, Curve, Ellipses, Rectangles, Segments

HIDDEN = np.array([[1.0, -2, 0.5, -0.25], [4, 1, -1, -2]])
OUTPUT = np.array([[-1.0, 0.5, -3]])


@pytest.fixture
def net(praat):
    weights = np.append(HIDDEN, OUTPUT)
    return praat.add(FFNet([3, 2, 1], weights, True, ["yes"]))


def test_topology(praat, net):
    drawing = Drawing(praat, "Draw topology")
    units = np.array([[1, 1], [3, 1], [5, 1], [2, 3], [4, 3], [3, 5]]) / 6

    assert_allclose(drawing.points(Ellipses, width=1, colour=NAMED["red"]), units)
    assert_allclose(drawing.points(Ellipses, width=0), units[3:])
    assert len(drawing.spans(Segments)) == 3 * 2 + 2
    assert_allclose(drawing.spans(Segments)[0], [0.18157, 0.19648, 0.31843, 0.47019], atol=1e-5)
    assert_allclose(drawing.spans(Arrows)[[0, 3], 1::2], [[0.05, 2 / 15], [13 / 15, 0.95]])
    assert drawing.labels == [("yes", 0.5, 0.95)]


def test_weights(praat, net):
    drawing = Drawing(praat, 'Draw weights: 1, "yes"')

    assert_allclose(drawing.spans(Rectangles, colour=WHITE)[1], [1.525, 3.525, 2.475, 4.475])
    assert len(drawing.spans(Rectangles, colour=BLACK, width=0)) == (HIDDEN < 0).sum()
    assert drawing.texts == ["L0-1", "L0-2", "L0-3", "Bias", "L1-1", "L1-2"]


@pytest.mark.parametrize(
    ("scale", "fractions"),
    [
        ("of all weights to layer", [1 / 4, 1, 1 / 4, 1 / 8]),
        ("weight from 'from-unit'", [1 / 4, 1, 1 / 2, 1 / 2]),
        ("weight to 'to-unit'", [1 / 2, 1, 1 / 4, 1 / 4]),
    ],
)
def test_weights_to_layer(praat, net, scale, fractions):
    drawing = Drawing(praat, f'Draw weights to layer: 1, "by maximum {scale}", "yes"')
    x1, y1, x2, y2 = drawing.spans(Rectangles, colour=WHITE).T

    assert_allclose((x2 - x1) * (y2 - y1), 0.95**2 * np.array(fractions))
    assert_allclose((y1 + y2) / 2, [1, 1, 2, 3])
    assert drawing.texts == ["Units in layer 1 ->", "Input units ->", "bias"]


def test_pattern_and_its_activations(praat, net):
    pattern = [0.1, 0.5, 1]
    patterns = praat.add(PatternList([[0, 0, 0], pattern]))
    line = Drawing(praat, 'Draw: 2, 0, 0, 0, 0, "no"')
    assert_allclose(line.points(Curve), [[1, 0.1], [2, 0.5], [3, 1]])
    assert line.axes == (1, 3, 0.1, 1)

    praat.select(net, patterns)
    drawing = Drawing(praat, "Draw activation: 2")

    hidden = expit(HIDDEN @ [*pattern, 1])
    values = np.array([*pattern, *hidden, *OUTPUT @ [*hidden, 1]])
    radii = [circle.x_radius / drawing.picture.x_scale for circle in drawing.records(Ellipses)]
    assert_allclose(radii, np.abs(values) / 6)
    assert_allclose(drawing.points(Ellipses, colour=NAMED["red"]), [[0.5, 5 / 6]])


def test_decision_plane_and_hyperplanes(praat, net):
    praat.add(TableOfReal(np.random.default_rng(1).uniform(size=(9, 3))))
    pca = praat.run("pca = To PCA").selected[0]
    plane = pca.eigenvectors[:2]

    one = Drawing(praat, f"plusObject: {net}\nDraw decision plane: 2, 1, 1, 2, -5, 5, -5, 5")
    ends = one.spans(Segments).reshape(2, 2)
    inputs = pca.centroid + (ends - plane @ pca.centroid) @ plane
    assert_allclose(inputs @ HIDDEN[1, :3], -HIDDEN[1, 3])
    assert_allclose(np.abs(ends).max(axis=1), 5)

    script = f"selectObject: pca\nExtract Eigen\nplusObject: {net}\n"
    both = Drawing(praat, script + "Draw hyperplane intersections: 1, 2, 0, 0, 0, 0")
    for unit, ends in zip(HIDDEN, both.spans(Segments).reshape(2, 2, 2), strict=True):
        assert_allclose(ends @ plane @ unit[:3], -unit[3])
    with pytest.warns(UserWarning, match="No boundary"):
        praat.run("Draw hyperplane intersections: 1, 2, 1000, 1001, 1000, 1001")


def test_cost_history_ends_at_the_cost_of_the_net(praat):
    drawing = Drawing(
        praat,
        'Create iris example: 0, 0\nnet = selected ("FFNet")\n'
        'Learn: 5, 1e-9, "Minimum-squared-error"\ncost = Get total costs: "Minimum-squared-error"\n'
        'selectObject: net\nDraw cost history: 0, 0, 0, 0, "yes"',
    )
    epochs, costs = drawing.points(Curve).T

    assert_allclose(epochs, [1, 2, 3, 4, 5])
    assert costs[0] > costs[-1] == pytest.approx(praat.variables["cost"])
    assert drawing.texts[2::3] == ["Number of epochs", "Minimum squared error"]


def test_an_untrained_net_has_no_history(praat, net):
    with pytest.raises(ScriptError, match="no cost history"):
        praat.run('Draw cost history: 0, 0, 0, 0, "yes"')


SCALING = """
Create TableOfReal: "d", 3, 3
Formula: "(row + col) * (row <> col)"
d = To Dissimilarity
points = Create Configuration: "c", 3, 2, "row ^ 2 * col"
distance = To Distance
"""
DISTANCES = [6.7082, 17.8885, 11.1803]
# The exact least-squares line. Praat stops iterating a little short of it.
LINE = np.polyval(np.polyfit([3, 4, 5], DISTANCES, 1), [3, 4, 5])
LINE /= np.sqrt(np.mean(LINE**2))


@pytest.mark.parametrize(
    ("selection", "start", "x", "y"),
    [
        ("points, distance", "scatter diagram:", DISTANCES, DISTANCES),
        ("d, distance", "Shepard diagram:", [3, 4, 5], DISTANCES),
        ("d, points", "Shepard diagram:", [3, 4, 5], DISTANCES),
        (
            "d, points",
            'monotone regression: "Primary approach",',
            [3, 4, 5],
            [0.53737, 1.1643, 1.1643],
        ),
        ("d, points", "i-spline regression: 0, 1,", [3, 4, 5], LINE),
        ("d, points", "interval regression:", [3, 4, 5], LINE),
        ("d, points", "ratio regression:", [3, 4, 5], [0.73485, 0.9798, 1.2247]),
        ("d, points", "absolute regression:", [3, 4, 5], [3, 4, 5]),
    ],
)
def test_scaling_diagrams(praat, selection, start, x, y):
    script = f'{SCALING}selectObject: {selection}\nDraw {start} 0, 0, 0, 0, 1, "+", "yes"'
    drawing = Drawing(praat, script)

    assert_allclose(drawing.points(Crosses).T, [x, y], rtol=1e-4)
    assert_allclose(drawing.axes, [min(x), max(x), min(y), max(y)], rtol=1e-4)
    assert drawing.texts[2::3] == ["Dissimilarity", "Distance"]
