"""Plots of a Table. Expected positions are those in the picture files of Praat 6.3.07."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing

from praatlike import ScriptError, Table
from praatlike.picture.colours import NAMED
from praatlike.picture.records import Curve, Ellipses, Labels, Rectangles, Segments

COLUMNS = {
    "g": list("babacabb"),
    "x": [1, 2, 4, 7, 3, 5, 9, 6],
    "y": [5, 3, 8, 6, -2, 4, 13, 7],
    "lo": [0.5, 1, 0.2, 2, 1, 1, 3, 1],
    "hi": [1, 2, 0.3, 1, 1, 0.5, 2, 1],
}
POINTS = np.column_stack((COLUMNS["x"], COLUMNS["y"]))
PLANE = '"x", 0, 0, "y", 0, 0'
# For each plot, its arguments and the title of its conditional form.
PLOTS = {
    "Scatter plot": (f'{PLANE}, "g", 12, 1', "Scatter plot where"),
    "Scatter plot (mark)": (f'{PLANE}, 2, 1, "o"', "Scatter plot where (mark)"),
    "Draw ellipse (standard deviation)": (
        f"{PLANE}, 2, 1",
        "Draw ellipse where (standard deviation)",
    ),
    "Draw ellipses": (f'{PLANE}, "g", 1, 12, 1', "Draw ellipses where"),
    "Normal probability plot": ('"y", 5, 2, 9, "o", 1', "Normal probability plot where"),
    "Lag plot": ('"y", 2, 0, 20, 9, "o", 1', "Lag plot where"),
    "Distribution plot": ('"y", 0, 20, 3, 0, 9, 1', "Distribution plot where"),
    "Bar plot": ('"x y", 0, 20, "g", 1, 2, 0.5, "Red", 30, 1', "Bar plot where"),
    "Line graph": ('"y", 0, 20, "x", 0, 10, "o", 0, 1', "Line graph where"),
    "Horizontal error bars plot": (
        f'{PLANE}, "lo", "hi", 1, 1',
        "Horizontal error bars plot where",
    ),
    "Vertical error bars plot": (f'{PLANE}, "lo", "hi", 1, 1', "Vertical error bars plot where"),
}


@pytest.fixture
def draw(praat):
    def run(script, rows=slice(None), **changed):
        praat.add(Table({k: cells[rows] for k, cells in (COLUMNS | changed).items()}), "t")
        return Drawing(praat, script)

    return run


def near(actual, expected):
    assert_allclose(actual, expected, rtol=1e-4, atol=1e-4)


def places(drawing, text="+"):
    return [(x, y) for label, x, y in drawing.labels if label == text]


def test_scatter_plot(draw):
    drawing = draw(f'Scatter plot: {PLANE}, "g", 7, "yes"')

    assert drawing.axes == (1, 9, -2, 13)
    assert drawing.labels[:8] == list(zip(COLUMNS["g"], *POINTS.T, strict=True))
    assert drawing.records(Labels)[0].style.size == 7
    assert drawing.texts[8:] == ["1", "9", "x", "−2", "13", "y"]


def test_reversed_axes_hold_only_the_points_within_them(draw):
    drawing = draw('Scatter plot: "x", 8, 2, "y", 7, 0, "g", 12, "no"')

    assert drawing.axes == (8, 2, 7, 0)
    assert drawing.labels == [("a", 2, 3), ("a", 7, 6), ("a", 5, 4), ("b", 6, 7)]


def test_marks_skip_missing_values(draw):
    drawing = draw(f'Scatter plot (mark): {PLANE}, 2.54, "no", "o"', y=["NA", *COLUMNS["y"][1:]])

    near(drawing.points(Ellipses), POINTS[1:])
    near(drawing.records(Ellipses)[0].x_radius, 0.05)


@pytest.mark.filterwarnings("ignore:1 of the 3 groups")
@pytest.mark.parametrize("title", PLOTS)
def test_a_conditional_plot_is_the_plot_of_the_matching_rows(draw, title):
    arguments, conditional = PLOTS[title]
    plain = draw(f"{title}: {arguments}", rows=slice(1, None))
    expected = plain.axes, repr(plain.picture.records)

    drawing = draw(f'{conditional}: {arguments}, ~ self ["x"] > 1')

    assert (drawing.axes, repr(drawing.picture.records)) == expected


def test_an_ellipse_lies_at_its_distance_from_the_mean(draw):
    drawing = draw(f'Draw ellipse (standard deviation): {PLANE}, 2, "yes"')

    offsets = drawing.points(Curve)[:-1] - POINTS.mean(axis=0)
    near((offsets @ np.linalg.inv(np.cov(POINTS.T)) * offsets).sum(axis=1), 4)
    assert drawing.axes == (1, 9, -2, 13)


@pytest.mark.filterwarnings("ignore:1 of the 3 groups")
def test_ellipses_of_levels(draw):
    drawing = draw(f'Draw ellipses: {PLANE}, "g", 1, 12, "yes"')

    near(drawing.axes, (1.6335, 8.3665, 2.8058, 11.653))
    near(places(drawing, "a") + places(drawing, "b"), [(4.6667, 4.3333), (5, 8.25)])
    assert drawing.texts[2:] == ["1.633", "8.367", "x", "2.806", "11.65", "y"]


def test_box_plots(draw):
    drawing = draw('Box plots: "x y", "g", 0, 0, "yes"')

    assert drawing.axes == (0.5, 3.5, -2, 13)
    near(
        drawing.spans(Segments, line_type="Dotted")[:, :3],
        [
            (0.625, 4.6667, 0.95833),
            (1.0417, 4.3333, 1.375),
            (1.625, 5, 1.9583),
            (2.0417, 8.25, 2.375),
        ],
    )
    near(drawing.spans(Segments)[:5, 1], [2.75, 5, 6.5, 2, 7])
    near(drawing.spans(Segments)[3], (0.73611, 2, 0.84722, 2))
    assert [(text, x) for text, x, _ in drawing.labels[:3]] == [("a", 1), ("b", 2), ("c", 3)]


def test_conditional_box_plots_keep_their_places_so_that_they_can_be_overlaid(draw):
    drawing = draw('Box plots where: "x", "g", 0, 0, "no", ~ self$ ["g"] = "b" and row < 8')

    assert drawing.axes == (0.5, 3.5, 1, 9)
    near(drawing.spans(Segments, line_type="Dotted"), [(1.7143, 4.6667, 2.2857, 4.6667)])


def test_normal_probability_plot(draw):
    drawing = draw('Normal probability plot: "y", 4, 2, 12, "+", "yes"')

    near(drawing.axes, (-2, 2, -3.1189, 14.119))
    near(
        places(drawing),
        [(-0.99815, 1.8641), (-0.29119, 4.5836), (0.29119, 6.4164), (0.99815, 9.1359)],
    )
    near(drawing.spans(Segments, line_type="Dotted"), [(-2, -3.1189, 2, 14.119)])

    drawing = draw('Normal probability plot: "y", 100, 0, 12, "+", "no"')

    near(drawing.axes, (-1.3852, 1.3852, -1.1802, 12.18))
    assert len(drawing.labels) == 8


def test_quantiles_of_columns(draw):
    drawing = draw('Quantile-quantile plot: "x", "y", 4, 0, 0, 0, 0, 12, "+", "yes"')

    assert drawing.axes == (1, 9, -2, 13)
    near(places(drawing), [(1.7728, 1.8641), (3.5836, 4.5836), (5.4164, 6.4164), (7.4543, 9.1359)])


def test_quantiles_of_levels(draw):
    drawing = draw(
        'Quantile-quantile plot (between levels): "y", "g", "a", "b", 100, 0, 0, 0, 0, 12, "+", 1'
    )

    near(places(drawing), [(3.1189, 5.6504), (4, 7.5), (5.7622, 11.374)])
    assert drawing.texts[3:] == ["3", "6", "y (a)", "5", "13", "y (b)"]


def test_lag_plot(draw):
    drawing = draw('Lag plot: "y", 2, 0, 0, 12, "+", "yes"')

    assert places(drawing) == [(8, 5), (6, 3), (-2, 8), (4, 6), (13, -2), (7, 4)]
    assert drawing.texts[6:] == ["−2", "13", "y (lag = 2)", "−2", "13", "y"]


def test_distribution_plot(draw):
    drawing = draw('Distribution plot: "y", 0, 0, 3, 0, 6, "no"')

    near(drawing.spans(Rectangles), [(-2, 0, 3, 1), (3, 0, 8, 5), (8, 0, 13, 2)])


def test_bar_plot(draw):
    drawing = draw('Bar plot: "x y", 0, 0, "g", 1, 1, 0.5, "Red", 0, "yes"', rows=slice(3))

    assert drawing.axes == (0, 1, 0, 8)
    near(drawing.spans(Rectangles, colour=NAMED["red"])[1], (0.3913, 0, 0.47826, 2))
    near(drawing.spans(Rectangles, colour=NAMED["grey"])[2], (0.82609, 0, 0.91304, 8))
    near(places(drawing, "b"), [(0.19565, 0), (0.80435, 0)])


def test_negative_bars_hang_from_zero_and_labels_can_slant(draw):
    drawing = draw('Bar plot: "y", 0, 0, "g", 1, 1, 0, "0.8", 45, "yes"', rows=slice(5))

    near(drawing.spans(Rectangles, width=0)[4], (0.81818, 0, 0.90909, -2))
    near(drawing.spans(Segments, line_type="Dotted"), [(0, 0, 1, 0)])
    near(places(drawing, "c"), [(0.90909, -2)])
    assert drawing.records(Labels)[0].style[2:] == ("right", "top", 45)


def test_a_line_graph_leaves_room_for_its_text(draw):
    drawing = draw('Line graph: "y", 0, 0, "x", 0, 0, "+", 0, "no"', rows=slice(4))

    assert places(drawing) == [(1, 5), (2, 3), (4, 8), (7, 6)]
    near(
        drawing.spans(Segments)[:2],
        [(1.0486, 4.9028, 1.9514, 3.0972), (2.0431, 3.1078, 3.9569, 7.8922)],
    )


def test_a_line_graph_of_named_rows_is_cut_off_at_the_axes(draw):
    drawing = draw('Line graph: "y", 4, 7, "g", 0, 0, "+", 20, 0, "yes"', rows=slice(1, 5))

    assert drawing.axes == (0, 5, 4, 7)
    near(drawing.spans(Segments)[0], (1.2, 4, 1.8, 7))
    assert drawing.labels[-4:] == [("a", 1, 4), ("b", 2, 4), ("a", 3, 4), ("c", 4, 4)]
    assert drawing.records(Labels)[0].style.size == 20


def test_vertical_error_bars_are_cut_off_at_the_axes(draw):
    script = 'Vertical error bars plot: "x", 0, 3, "y", 2.5, 5.5, "lo", "hi", 1, "no"'

    near(
        draw(script, rows=slice(3)).spans(Segments),
        [(1, 4.5, 1, 5.5), (2, 2.5, 2, 5), (0.98778, 4.5, 1.0122, 4.5), (1.9878, 5, 2.0122, 5)],
    )


def test_automatic_axes_hold_all_error_bars(draw):
    drawing = draw(f'Horizontal error bars plot: {PLANE}, "", "hi", 0, "no"', rows=slice(2))

    near(drawing.spans(Segments), [(1, 5, 2, 5), (2, 3, 4, 3)])
    near(drawing.axes, (0.85, 4.15, 2.9, 5.1))


@pytest.mark.parametrize(
    ("factors", "plane", "line"),
    [
        ("x y", PLANE, (2.341, -2, 7.2402, 13)),
        ("x y", '"y", 12, 0, "x", 0, 20', (12, 6.9136, 0, 2.9942)),
        ("x y z", PLANE, (2.6091, -2, 7.1582, 13)),
    ],
)
def test_boundary_of_a_logistic_regression(draw, factors, plane, line):
    script = f'To logistic regression: "{factors}", "lo", "hi"\nDraw boundary: {plane}, "no"'

    near(draw(script, z=[i * i for i in range(1, 9)]).spans(Segments), [line])


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (f'Scatter plot: {PLANE}, "h", 12, 1', 'no column "h"'),
        (f'Scatter plot where: {PLANE}, "g", 12, 1, ~ 0', "nothing to draw"),
        ('Lag plot: "y", 8, 0, 0, 12, "+", 1', "less than the number of rows, 8"),
        ('Bar plot: "y", 0, 0, "", 1, 1, 0, "Rde", 0, 1', 'no colour "Rde"'),
        (
            'Quantile-quantile plot (between levels): "y", "g", "a", "d", 9, 0, 0, 0, 0, 9, "+", 1',
            'Level "d" should have at least 2',
        ),
        (
            'To logistic regression: "x y", "lo", "hi"\nDraw boundary: "x", 0, 0, "z", 0, 0, 1',
            'no factor "z"',
        ),
    ],
)
def test_errors_name_their_cause(draw, script, message):
    with pytest.raises(ScriptError, match=message):
        draw(script)
