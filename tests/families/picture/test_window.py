"""The Picture window's own commands. Expected values are what Praat 6.3.07 draws or reports."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing

from praatlike import ScriptError
from praatlike.picture.colours import NAMED
from praatlike.picture.margins import mark_text
from praatlike.picture.records import Arrows, Curve, Ellipses, Labels, Pen, Rectangles, Segments

AXES = "Axes: 0, 10, 0, 5\n"
WIDTH, HEIGHT = 29 / 6, 29 / 9  # of the first inner viewport, in inches


def info(praat, script=""):
    lines = praat.run(f"{script}\nPicture info").output.splitlines()
    return dict(line.split(": ") for line in lines)


def edges(report, which):
    names = ("left", "right", "top", "bottom")
    return [float(report[f"{which} viewport {name}"].split()[0]) for name in names]


def test_the_first_report(praat):
    assert praat.run("Picture info").output == (
        "Outer viewport left: 0 inches\nOuter viewport right: 6 inches\n"
        "Outer viewport top: 0 inches\nOuter viewport bottom: 4 inches\nFont size: 10 points\n"
        "Inner viewport left: 0.5833333333333334 inches\n"
        "Inner viewport right: 5.416666666666667 inches\n"
        "Inner viewport top: 0.3888888888888889 inches\n"
        "Inner viewport bottom: 3.611111111111111 inches\n"
        "Font: Times\nLine type: Solid\nLine width: 1\nArrow size: 1\nSpeckle size: 1\n"
        "Colour: black\nRed: 0\nGreen: 0\nBlue: 0\n"
        "Axis left: 0\nAxis right: 1\nAxis bottom: 0\nAxis top: 1\n"
    )


@pytest.mark.parametrize(
    ("script", "which", "expected"),
    [
        ("Select inner viewport: 1, 3, 1, 2", "Outer", [5 / 12, 43 / 12, 11 / 18, 43 / 18]),
        ("Select inner viewport: 1, 1.1, 1, 1.1", "Outer", [0.8, 1.3, 0.8, 1.3]),
        ("Select outer viewport: 3, 1, 1, 0.5", "Inner", [19 / 12, 29 / 12, 0.7, 0.8]),
        ("Viewport... 0 6 0 4\nFont size: 18", "Inner", [1.05, 4.95, 0.7, 3.3]),
    ],
)
def test_margins(praat, script, which, expected):
    assert_allclose(edges(info(praat, script), which), expected)


@pytest.mark.parametrize(
    ("script", "name", "value"),
    [
        *((name.title(), "Colour", name) for name in NAMED if name != "gray"),
        *((size, "Font size", f"{size} points") for size in ("10", "12", "14", "18", "24")),
        *((f"Courier\n{font}", "Font", font) for font in ("Times", "Helvetica", "Palatino")),
        ("Courier", "Font", "Courier"),
        ("Red", "Red", "0.865"),
        ("Colour: {0.1, 0.2, 0.3}", "Colour", "{0.100000,0.200000,0.300000}"),
        ('Colour: "{2, 0.5, -1}"', "Colour", "{1.000000,0.500000,0}"),
        ('Colour: "RED"', "Colour", "red"),
        ("Colour... 0.5", "Colour", "grey"),
        ("Colour: 0.25", "Green", "0.25"),
        ("Dotted line", "Line type", "Dotted"),
        ("Dashed line", "Line type", "Dashed"),
        ("Dashed-dotted line", "Line type", "Dashed-dotted"),
        ("Dotted line\nSolid line", "Line type", "Solid"),
        ("Dotted line\nPlain line", "Line type", "Solid"),
        ("Line width: 2.5", "Line width", "2.5"),
        ("Arrow size: 2", "Arrow size", "2"),
        ("Speckle size: 3", "Speckle size", "3"),
        ("Axes: 3, 1, 0, 7\nErase all", "Axis left", "3"),
    ],
)
def test_settings(praat, script, name, value):
    assert info(praat, script)[name] == value


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("Horizontal mm to world coordinates: 25.4", -10 / WIDTH),
        ("Horizontal world coordinates to mm: 10", -25.4 * WIDTH),
        ("Vertical mm to world coordinates: 25.4", 5 / HEIGHT),
        ("Vertical world coordinates to mm: 5", 25.4 * HEIGHT),
        ('Text width (mm): "Hello world"', 16.95097222222222),
        ('PostScript text width (mm): "XIPA", "Hello world"', 16.95097222222222),
        ('Text width (world coordinates): "1^2"', -10 / WIDTH * 9 / 72),
        ('PostScript text width (world coordinates): "XIPA", "\\e\'"', -10 / WIDTH * 4.44 / 72),
    ],
)
def test_measures(praat, query, expected):
    praat.run(f"Axes: 10, 0, 0, 5\nx = {query}")

    assert praat.variables["x"] == pytest.approx(expected)


def test_lines_and_arrows_keep_the_pen_of_their_time(praat):
    drawing = Drawing(
        praat,
        AXES + "Draw line: 1, 2, 3, 4\nBlue\nDashed line\nLine width: 2\nArrow size: 3\n"
        "Draw arrow: 0, 0, 1, 1\nDraw two-way arrow: 2, 2, 5, 1\nBlack",
    )

    assert_allclose(drawing.spans(Segments, colour=NAMED["black"], width=1), [[1, 2, 3, 4]])
    assert_allclose(drawing.spans(Arrows), [[0, 0, 1, 1], [2, 2, 5, 1]], atol=1e-12)
    pen = Pen(NAMED["blue"], 2, "Dashed")
    assert [arrow[:3] for arrow in drawing.records(Arrows)] == [(pen, 3, False), (pen, 3, True)]


def test_rectangles(praat):
    script = 'Draw rectangle: 1, 2, 3, 4\nPaint rectangle: "red", 5, 6, 1, 2'
    drawing = Drawing(praat, AXES + script)

    assert_allclose(drawing.spans(Rectangles, width=1), [[1, 3, 2, 4]])
    assert_allclose(drawing.spans(Rectangles, width=0, colour=NAMED["red"]), [[5, 1, 6, 2]])


@pytest.mark.parametrize(
    ("shape", "arguments", "radii"),
    [
        ("circle", "4, 2, 1", (WIDTH / 10, WIDTH / 10)),
        ("circle (mm)", "4, 2, 25.4", (0.5, 0.5)),
        ("ellipse", "2, 6, 3, 1", (WIDTH / 5, HEIGHT / 5)),
    ],
)
def test_round_shapes(praat, shape, arguments, radii):
    drawing = Drawing(praat, f"{AXES}Draw {shape}: {arguments}\nPaint {shape}: 0.3, {arguments}")
    drawn, painted = drawing.records(Ellipses)

    assert_allclose(drawing.points(Ellipses), [[4, 2]] * 2)
    assert_allclose([drawn[1:3], painted[1:3]], [radii] * 2)
    assert (drawn.pen, painted.pen) == (Pen(), Pen((0.3, 0.3, 0.3), 0))


@pytest.mark.parametrize(("start", "width"), [("Draw {}:", 1), ("Paint {}: 0.5,", 0)])
def test_rounded_rectangle_loses_its_corners(praat, start, width):
    drawing = Drawing(praat, AXES + start.format("rounded rectangle") + " 0, 10, 0, 5, 12.7")
    ((_, x, y),) = drawing.records(Curve, width=width)

    area = abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2
    assert area == pytest.approx(WIDTH * HEIGHT - (4 - np.pi) * 0.5**2, abs=0.002)


def test_arc_runs_counterclockwise_through_zero(praat):
    points = Drawing(praat, AXES + "Draw arc: 5, 2, 1, 270, 90").points(Curve)

    rise = 0.5 * WIDTH / HEIGHT
    assert_allclose(points[[0, len(points) // 2, -1]], [[5, 2 - rise], [6, 2], [5, 2 + rise]])


def test_function_spans_the_axes_stays_within_them_and_keeps_gaps(praat):
    points = Drawing(praat, AXES + 'Draw function: 0, 0, 3, "2 * sqrt (x - 1)"').points(Curve)

    assert_allclose(points, [[0, np.nan], [5, 4], [10, 5]])


def test_text_and_its_style(praat):
    drawing = Drawing(
        praat,
        AXES + 'Text: 1, "center", 2, "top", "a"\n'
        'Text special: 3, "left", 4, "bottom", "Courier", 14, "1;1", "b"\n'
        'Text special: 3, "right", 4, "half", "Times", 9, "30", "c"',
    )
    first, second, third = (record.style for record in drawing.records(Labels))

    assert drawing.labels == [("a", 1, 2), ("b", 3, 4), ("c", 3, 4)]
    assert first == ("Times", 10, "centre", "top", 0)
    assert second == ("Courier", 14, "left", "bottom", pytest.approx(53.130102))
    assert third.rotation == 30


@pytest.mark.parametrize(
    ("line", "x", "y", "vertical", "rotation"),
    [
        ('Text left: "yes"', 0, 2, "top", 90),
        ('Text left: "no"', 7 / 12, 2, "bottom", 90),
        ('Text right: "yes"', 6, 2, "top", 270),
        ('Text top: "yes"', 3, 0, "top", 0),
        ('Text top: "no"', 3, 7 / 18 - 0.035, "bottom", 0),
        ('Text bottom: "yes"', 3, 4, "bottom", 0),
        ('Text bottom: "no"', 3, 65 / 18 + 0.035, "top", 0),
        ('Viewport text: "right", "bottom", 270', 6, 4, "bottom", 270),
        ('Viewport text: "centre", "half", 0', 3, 2, "half", 0),
    ],
)
def test_titles(praat, line, x, y, vertical, rotation):
    (title,) = Drawing(praat, f'Red\n{line}, "title"').records(Labels)

    assert (title.x, title.y) == pytest.approx((x, y))
    assert (title.style.vertical, title.style.rotation) == (vertical, rotation)
    assert title.pen.colour == NAMED["red" if "Viewport" in line else "black"]


def test_fitted_text_fills_the_width(praat):
    line = 'Rectangle text (maximal fit): 0, 1, "left", 0, 0, 0, 1, "half", 0, 0, "0000"'
    (label,) = Drawing(praat, line).records(Labels)

    assert 4 * 0.5 * label.style.size / 72 == pytest.approx(WIDTH)  # A digit is half a size wide.


def test_wrapped_text_breaks_and_stops(praat):
    line = 'Rectangle text (wrap & truncate): 0, 0.1, "left", 0, 0.11, "top", "11 22 33 44 55"'

    assert Drawing(praat, line).labels == [("11 22\n33 44", 0, 0.11)]


@pytest.mark.parametrize("side", ["left", "right", "top", "bottom"])
@pytest.mark.parametrize(
    ("line", "texts", "positions", "dotted"),
    [
        ("Marks {}: 4, 1, 1, 1", "2 1.333 0.6667 0", [2, 4 / 3, 2 / 3, 0], slice(1, 3)),
        ("Marks {} every: 0.1, 10, 1, 1, 1", "0 10 20", [0, 1, 2], slice(3)),
        ('One mark {}: 1.23456, 1, 1, 1, ""', "1.235", [1.23456], slice(1)),
        ('One mark {}: 2.2, 0, 1, 0, "mine"', "mine", [2.2], slice(0)),
        ('One logarithmic mark {}: 20, 1, 1, 1, ""', "20", [np.log10(20)], slice(1)),
        (
            "Logarithmic marks {}: 2, 1, 1, 1",
            "1 3 10 30 100",
            np.log10([1, 3, 10, 30, 100]),
            slice(5),
        ),
    ],
)
def test_marks(praat, side, line, texts, positions, dotted):
    drawing = Drawing(praat, "Axes: 2, 0, 2, 0\n" + line.format(side))
    along = int(side in ("left", "right"))
    ticks = drawing.spans(Segments, width=2)
    edge, outwards = (2, 1) if side in ("left", "bottom") else (0, -1)

    assert drawing.texts == texts.split()
    assert_allclose([label[1 + along] for label in drawing.labels], positions, atol=1e-9)
    assert_allclose(ticks[:, along], positions, atol=1e-9)
    assert_allclose(ticks[:, 3 - along], edge + outwards * 0.07 / (HEIGHT, WIDTH)[along])
    grid = drawing.spans(Segments, line_type="Dotted")
    assert_allclose(grid[:, along], positions[dotted], atol=1e-9)


def test_inner_box_is_black_solid_and_heavy(praat):
    drawing = Drawing(praat, AXES + "Red\nDotted line\nDraw inner box")

    box = drawing.spans(Rectangles, colour=NAMED["black"], width=2, line_type="Solid")
    assert_allclose(box, [[0, 0, 10, 5]])


def test_numbers_of_marks():
    numbers = [1234.5678, 41152, 1e-5, -1e-5, 0.0003, -0.0, 3e20]
    texts = ["1235", "4.115·10^^4^", "10^^−5^", "−1·10^^−5^", "0.0003", "0", "3·10^^20^"]

    assert list(map(mark_text, numbers)) == texts


def test_version_changes_with_each_drawing_and_erasing(praat):
    picture = Drawing(praat, "").picture
    seen = [(picture.version, picture.is_empty)]
    for line in ("Red", "Draw inner box", "Erase all", "Draw inner box"):
        praat.run(line)
        seen.append((picture.version, picture.is_empty))

    assert seen == [(0, True), (0, True), (1, False), (2, True), (3, False)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Axes: 1, 1, 0, 1", "left and right ends"),
        ("Axes: 0, 1, -1e308, 1e308", "too far apart"),
        ("Select inner viewport: 0, 1, 2, 2", "top and bottom edges"),
        ("Select outer viewport: 0, 1e9, 0, 1", "beyond the limit"),
        ("Marks left: 1, 1, 1, 1", "at least 2"),
        ("Marks left every: 1, 1e-9, 1, 1, 1", "limit of 100,000"),
        ('One mark left: 1.3, 1, 1, 1, ""', "outside the axis"),
        ('One logarithmic mark left: 0, 1, 1, 1, ""', "greater than 0"),
        ("Axes: 0, 1, 0, 5000\nLogarithmic marks left: 3, 1, 1, 1", "cannot hold logarithms"),
        ('Colour: "gren"', 'Did you mean "green"'),
        ("Colour: {1, 0}", "name of a colour"),
        ('Text special: 0, "left", 0, "top", "Times", 9, "up", "a"', "rotation"),
        ('Draw function: 0, 1, 1e9, "x"', "limit"),
    ],
)
def test_refusals_draw_nothing(praat, line, cause):
    picture = Drawing(praat, "").picture

    with pytest.raises(ScriptError, match=cause):
        praat.run(line)
    assert picture.is_empty
