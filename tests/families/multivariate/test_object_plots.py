"""Plots of objects. Expected positions are those in the picture files of Praat 6.3.07."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing
from scipy import stats

from praatlike import ScriptError, TableOfReal
from praatlike.picture.colours import BLACK, WHITE
from praatlike.picture.records import Arrows, Crosses, Curve, Ellipses, Rectangles, Segments

CELLS = np.array([[1, 5, -2], [2, 3, 4.5], [4, 8, 1], [7, 6, 0]])
VOWELS = np.array(
    [[3.2, 4.4, 2.8, 3.6, 7.8, 9.4, 8.6, 8.4], [6.3, 7.8, 7.4, 8.2, 13, 13, 15, 13]]
).T
AUTO = "0, 0, 0, 0"


@pytest.fixture
def draw(praat):
    def run(script, cells=CELLS, rows="abab"):
        cells = np.array(cells, float).reshape(len(cells), -1)
        columns = [f"c{i + 1}" for i in range(cells.shape[1])]
        praat.add(TableOfReal(cells, list(rows) or None, columns), "t")
        return Drawing(praat, script)

    return run


def near(actual, expected):
    assert_allclose(actual, expected, rtol=1e-4, atol=1e-4)


def test_scatter_plot(draw):
    drawing = draw(f'Draw scatter plot: 1, 2, 0, 0, {AUTO}, 12, "yes", "+", "yes"')

    assert drawing.axes == (1, 7, 3, 8)
    assert drawing.labels[:4] == [("a", 1, 5), ("b", 2, 3), ("a", 4, 8), ("b", 7, 6)]
    assert drawing.texts[4:] == ["1", "7", "c1", "3", "8", "c2"]


def test_reversed_scatter_plot_skips_points_outside_and_moves_its_marks(draw):
    drawing = draw('Draw scatter plot: 1, 3, 2, 4, 6, 0, -1, 9, 12, "no", "+", "yes"')

    assert drawing.labels[:3] == [("+", 2, 4.5), ("+", 4, 1), ("6", 6, pytest.approx(-1.10862))]
    assert drawing.labels[5] == ("−1", pytest.approx(-0.0434483), -1)


def test_constant_and_undefined_values_still_get_axes(draw):
    line = f'Draw scatter plot: 1, 2, 0, 0, {AUTO}, 12, "no", "+", "no"'
    drawing = draw(line, [[3, 1], [3, np.nan], [3, 2]], "")

    assert drawing.axes == (2.5, 3.5, 1, 2)
    assert drawing.labels == [("+", 3, 1), ("+", 3, 2)]


def test_later_changes_do_not_reach_the_picture(draw):
    drawing = draw(
        f'Draw scatter plot: 1, 2, 0, 0, {AUTO}, 12, "yes", "+", "no"\n'
        'Formula: "0"\nSet row label (index): 1, "z"'
    )

    assert drawing.labels[0] == ("a", 1, 5)


def test_configuration(draw):
    drawing = draw(f'To Configuration\nDraw: 3, 1, {AUTO}, 12, "yes", "+", "yes"')

    assert drawing.axes == (-2, 4.5, 1, 7)
    assert drawing.labels[:2] == [("a", -2, 1), ("b", 4.5, 2)]
    assert drawing.texts[4:] == ["−2", "4.5", "c3", "1", "7", "c1"]


def test_configuration_of_one_dimension(draw):
    with pytest.warns(UserWarning, match="1 of the 2 points"):
        drawing = draw(
            f'To Configuration\nDraw: 1, 2, {AUTO}, 12, "yes", "+", "no"', [1, 3], ["a", ""]
        )

    assert (drawing.axes, drawing.labels[0]) == ((1, 3, -1, 1), ("a", 1, 0))


def test_scatter_plot_matrix(draw):
    drawing = draw("Draw scatter plot matrix: 1, 2, 0.1")

    assert drawing.labels[:2] == [("c1", 0.5, 1.5), ("c2", 1.5, 0.5)]
    assert drawing.texts[2:] == list("abababab")
    near([drawing.labels[i][1:] for i in (2, 7)], [[1.4167, 1.0833], [0.22222, 0.083333]])


def test_biplot(draw):
    drawing = draw(f'Draw biplot: {AUTO}, 0.5, 10, "no"')

    assert drawing.texts == ["a", "b", "a", "b", "c1", "c2", "c3"]
    near(drawing.axes, [-1.3195, 1.9034, -1.7967, 1.5248])
    near([drawing.labels[i][1:] for i in (0, 6)], [[-0.045163, -1.7967], [1.4555, 1.4745]])


@pytest.mark.parametrize(("option", "kind"), [("arrow", Arrows), ("line", Segments)])
def test_vectors(draw, option, kind):
    drawing = draw(f'Draw vectors: 1, 2, 3, 1, {AUTO}, "{option}", 10, "no"')

    assert (drawing.axes, drawing.labels[1]) == ((-2, 7, 1, 8), ("b", 2, 3))
    near(drawing.spans(kind), CELLS[:, [0, 1, 2, 0]])


def test_box_plot(draw):
    values = [-30, -9, 1, 2, 3, 4, 5, 6, 7, 8, 19, 40, np.nan]
    drawing = draw(f'Draw box plots: {AUTO}, 0, 0, "no"', values, "")
    levels = {
        y1: round(x2 - x1, 9) for x1, y1, x2, _ in drawing.spans(Segments).round(4) if x1 != x2
    }

    assert drawing.axes == (0.5, 1.5, -30, 40)
    assert drawing.labels == [("*", 1, -9), ("*", 1, 19), ("o", 1, -30), ("o", 1, 40)]
    assert levels == {1: 0.1, 1.5: 0.4, 4.5: 0.4, 4.6667: 0.4, 7.5: 0.4, 8: 0.1}
    near(drawing.spans(Segments, line_type="Dotted")[:, 1], [56 / 12])


def test_box_plots_stop_at_the_axes(draw):
    drawing = draw('Draw box plots: 0, 0, 2, 3, 4.5, 6, "yes"')
    heights = drawing.spans(Segments, width=1)[:, 1::2]

    assert drawing.texts == ["c2", "c3", "4.5", "6"]
    near([heights.min(), heights.max()], [4.5, 6])


def test_row_as_histogram(draw):
    drawing = draw(f'Draw row as histogram: 1, {AUTO}, 0.5, 1, 0.7, "yes"')

    bars = drawing.spans(Rectangles, colour=(0.7,) * 3, width=0)
    near(bars, [[1 / 12, -2, 1 / 4, 1], [5 / 12, -2, 7 / 12, 5]])
    near([x for _, x, _ in drawing.labels[:3]], [1 / 6, 1 / 2, 5 / 6])


def test_rows_as_histogram(draw):
    drawing = draw('Draw rows as histogram: "1 2", 0, 0, -2, 4, 1, 1, 0.5, "1 0.5", "no"')

    near(
        drawing.spans(Rectangles, colour=WHITE),
        [[0.08696, -2, 0.17391, 1], [0.3913, -2, 0.47826, 4]],
    )
    near(drawing.spans(Rectangles, colour=(0.5,) * 3)[:, 0], [0.21739, 0.52174, 0.82609])


def test_distribution_counts_the_largest_value_too(draw):
    drawing = draw('Draw column as distribution: 1, 0, 0, 0, 3, 3, "yes"')

    counts, edges = np.histogram(CELLS[:, 0], 3)
    near(
        drawing.spans(Rectangles, width=1),
        np.column_stack((edges[:-1], [0] * 3, edges[1:], counts)),
    )
    assert drawing.texts == ["1", "7", "c1", "0", "3", "Number/bin"]


def test_numbers(draw):
    drawing = draw('Draw as numbers: 1, 2, "free", 5')

    assert drawing.texts == ["1", "5", "-2", "2", "3", "4.5", "a", "b", "c1", "c2", "c3"]
    near([drawing.labels[i][1:] for i in (2, 7, 8)], [[3, 0.96121], [0.47556, 0.89655], [1, 1]])
    near(drawing.spans(Segments), [[0.40802, 1, 3.5, 1]])


@pytest.mark.parametrize(
    ("format", "texts"),
    [
        ("decimal", ["-2.67", "3.14"]),
        ("exponential", ["-2.67e+00", "3.14e+00"]),
        ("free", ["-2.7", "3.1"]),
        ("rational", ["-8/3", "3.141593"]),
    ],
)
def test_number_formats(draw, format, texts):
    drawing = draw(f'Draw as numbers: 1, 0, "{format}", 2', [-8 / 3, np.pi, np.nan], "")

    assert drawing.texts[:3] == [*texts, "--undefined--"]


def test_numbers_with_a_condition(draw):
    drawing = draw('Draw as numbers if: 2, 3, "rational", 5, "self > 3"')

    assert [label[:2] for label in drawing.labels[:3]] == [("9/2", 3), ("4", 1), ("8", 2)]
    assert drawing.texts[3] == "b"


def test_confusion_with_marginals(draw):
    script = 'Create simple Confusion: "c", "a b"\nFormula: "2 * row + col"\nDraw as numbers: '

    assert draw(script + '"yes", "free", 5').texts[:9] == [
        "3",
        "4",
        "7",
        "5",
        "6",
        "11",
        "8",
        "10",
        "18",
    ]
    assert draw(script + '"no", "decimal", 1').texts[:5] == ["3.0", "4.0", "5.0", "6.0", "a"]


@pytest.mark.parametrize(
    ("which", "expected"),
    [
        ("vertical", [[x, 1.0647, x, 0.87069] for x in (0.5, 1.5, 2.5)]),
        ("left and right", [[x, 1.0647, x, 0.87069] for x in (0.40802, 3.5)]),
        ("horizontal", [[0.40802, y, 3.5, y] for y in (1, 0.93534)]),
        ("top and bottom", [[0.40802, y, 3.5, y] for y in (1.0647, 0.87069)]),
    ],
)
def test_table_lines(draw, which, expected):
    near(draw(f"Draw {which} lines: 1, 2").spans(Segments), expected)


def test_squares(draw):
    drawing = draw('Draw as squares: 1, 2, 1, 0, "yes"')

    near(drawing.spans(Rectangles, colour=BLACK, width=0), [[2.7625, 1.7625, 3.2375, 2.2375]])
    near(drawing.spans(Rectangles, colour=WHITE)[0], [0.83206, 1.83206, 1.16794, 2.16794])
    assert [(text, y) for text, _, y in drawing.labels[:2]] == [("a", 2), ("b", 1)]


def test_scalable_squares_overlap_in_the_order_asked(draw):
    line = 'Draw as scalable squares: 1, 2, 1, 2, "bottom-right", {}, "increasing values", "no"'
    small = draw(line.format(0.5)).spans(Rectangles, colour=WHITE)
    large = draw(line.format(2)).spans(Rectangles, colour=WHITE)

    near(small[0], [1.875, 0.875, 2.125, 1.125])
    near(large[:, :2], [[1.75, 0.75], [1.64645, 1.64645], [0.56699, 1.56699], [0.5, 0.5]])


@pytest.mark.parametrize("conversion", ["To PCA", "To PCA\nExtract Eigen"])
@pytest.mark.parametrize(
    ("options", "values", "title"),
    [
        ("0, 0", [10.0381, 6.7808, 1.9102], "Eigenvalue"),
        ("1, 1", [0.53596, 0.89801, 1], "Cumulative fractional eigenvalue"),
        ("0, 1", [10.0381, 16.8190, np.cov(CELLS.T).trace()], "Cumulative eigenvalue"),
    ],
)
def test_eigenvalues(draw, conversion, options, values, title):
    drawing = draw(f'{conversion}\nDraw eigenvalues: {AUTO}, {options}, 1, "o", "yes"')

    near(drawing.points(Ellipses), np.column_stack(([1, 2, 3], values)))
    near(drawing.axes, [0.5, 3.5, min(values), max(values)])
    assert drawing.texts[2:] == [title, "1", "2", "3", "Index"]


def test_the_scree_command_only_warns(draw):
    with pytest.warns(UserWarning, match="withdrawn"):
        assert draw("To PCA\nDraw eigenvalues (scree)...").picture.is_empty


def test_eigenvector_as_loadings(draw):
    drawing = draw('To PCA\nDraw eigenvector: 1, "yes", 0, 0, -2, 2, 1, "x", "yes", "yes"')

    near(drawing.points(Crosses), [[1, -1.7846], [2, -1.7257], [3, 1.9686]])
    near(drawing.points(Curve), drawing.points(Crosses))
    assert drawing.texts == ["1", "3", "Element number", "−2", "2", "0"]


def test_canonical_weights(praat):
    drawing = Drawing(
        praat,
        'Create TableOfReal (Pols 1973): "yes"\nTo CCA: 3\n'
        'Draw eigenvector: "y", 1, "no", 0, 0, -1, 1, 1, "+", "no", "yes"',
    )

    near(drawing.points(Crosses), [[1, -0.31552], [2, 0.86977], [3, -0.3794]])
    assert (drawing.axes, drawing.texts[:2]) == ((1, 3, -1, 1), ["F1", "F3"])


def radii_squared(drawing, groups):
    """The squared Mahalanobis distance of the points of each ellipse from its group."""
    outlines = drawing.points(Curve).reshape(len(groups), -1, 2)[:, :-1]
    for outline, group in zip(outlines, groups, strict=True):
        deviations = outline - group.mean(axis=0)
        assert_allclose(outline[:-1].mean(axis=0), group.mean(axis=0))
        yield from ((deviations @ np.linalg.inv(np.cov(group.T))) * deviations).sum(axis=1)


SIGMA = "sigma ellipse{}: {}2", 4
# Hotelling's region for the mean of 4 points.
CONFIDENCE = "confidence ellipse{}: {}0.9", 2 * 3 / (4 * 2) * stats.f.ppf(0.9, 2, 2)


@pytest.mark.parametrize(("line", "squared"), [SIGMA, CONFIDENCE])
def test_sscp_ellipse(draw, line, squared):
    drawing = draw(f'To SSCP: {AUTO}\nDraw {line.format("", "")}, 3, 1, {AUTO}, "yes"')

    assert_allclose(list(radii_squared(drawing, [CELLS[:, [2, 0]]])), squared)
    near(drawing.axes[2:], 3.5 + np.sqrt(7 * squared) * np.array([-1, 1]))


@pytest.mark.parametrize(("line", "squared"), [SIGMA, CONFIDENCE])
@pytest.mark.parametrize(("kind", "plane"), [("Configuration", ""), ("Discriminant", '"no", ')])
def test_group_ellipses(draw, kind, plane, line, squared):
    script = f'To {kind}\nDraw {line.format("s", "")}, {plane}1, 2, {AUTO}, 12, "yes"'
    drawing = draw(script, VOWELS, "uuuuaaaa")

    assert_allclose(list(radii_squared(drawing, [VOWELS[4:], VOWELS[:4]])), squared)
    assert drawing.labels[:2] == [("a", 8.55, 13.5), ("u", 3.5, 7.425)]
    assert drawing.texts[4::3] == ["c1", "c2"]


@pytest.mark.parametrize(
    ("kind", "plane", "line", "squared"),
    [
        ("Configuration", "", *SIGMA),
        ("Configuration", "", *CONFIDENCE),
        ("Discriminant", "0, ", *SIGMA),
    ],
)
def test_one_ellipse_lies_on_the_axes_of_all(draw, kind, plane, line, squared):
    line = line.format("", '"u", ')
    drawing = draw(f'To {kind}\nDraw one {line}, {plane}1, 2, {AUTO}, 12, "no"', VOWELS, "uuuuaaaa")

    assert_allclose(list(radii_squared(drawing, [VOWELS[:4]])), squared)
    assert drawing.texts == ["u"]
    near(drawing.axes[3], 13.5 + np.sqrt(squared))


def test_ellipses_in_the_discriminant_plane(praat):
    table = praat.run('Create TableOfReal (Pols 1973): "yes"').selected[0]
    drawing = Drawing(
        praat, f'To Discriminant\nDraw sigma ellipses: 1, "yes", 1, 2, {AUTO}, 12, "yes"'
    )

    scores = table.values @ praat.selected[0].eigenvectors[:2].T
    groups = [scores[np.array(table.row_labels) == label] for label in drawing.texts[:12]]
    assert_allclose(list(radii_squared(drawing, groups)), 1)
    assert drawing.texts[14::3] == ["function 1", "function 2"]


def test_a_lone_point_gets_no_ellipse(draw):
    with pytest.warns(UserWarning, match="1 of the 2 groups"):
        drawing = draw(
            f'To Configuration\nDraw sigma ellipses: 1, 1, 2, {AUTO}, 12, "no"', rows="aaab"
        )

    assert drawing.texts == ["a"]


def test_permutation(draw):
    drawing = draw('Create Permutation: "p", 3, "yes"\nSwap positions: 1, 3\nDraw as line: "yes"')

    near(drawing.points(Curve), [[1, 3], [2, 2], [3, 1]])
    assert drawing.axes == (1, 3, 1, 3)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f'Draw scatter plot: 1, 4, 0, 0, {AUTO}, 12, 0, "+", 1', "no column 4"),
        ('Draw as numbers: 5, 0, "free", 5', "no row 5"),
        (f'Formula: "undefined"\nDraw box plots: {AUTO}, 0, 0, 1', "no value is defined"),
        (f'Formula: "row"\nDraw biplot: {AUTO}, 0.5, 10, 1', "vary independently"),
        ("Draw scatter plot matrix: 2, 2, 0.1", "two columns"),
        (f"Draw column as distribution: 1, {AUTO}, 1e9, 1", "limit"),
        (f"To SSCP: {AUTO}\nDraw confidence ellipse: 95, 1, 2, {AUTO}, 1", "between 0 and 1"),
        (f"To Configuration\nDraw confidence ellipses: 0.9, 1, 2, {AUTO}, 12, 1", "too few"),
        (f'To Configuration\nDraw one sigma ellipse: "c", 1, 1, 2, {AUTO}, 12, 1', 'no group "c"'),
        (f'To PCA\nDraw eigenvector: 0, 0, {AUTO}, 1, "+", 1, 1', "no eigenvector 0"),
    ],
)
def test_refusals_draw_nothing(praat, draw, script, cause):
    with pytest.raises(ScriptError, match=cause):
        draw(script)
    assert praat.run("Picture info").output.endswith("Axis bottom: 0\nAxis top: 1\n")
