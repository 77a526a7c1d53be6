"""Plots of a Matrix. Expected positions are those in the picture files of Praat 6.3.07."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing

from praatlike import ScriptError
from praatlike.picture.colours import BLACK, WHITE
from praatlike.picture.records import Curve, Ellipses, Image, Rectangles, Segments

CELLS = "{{1, 5, -2, 3}, {2, 3, 4, 7}, {4, 8, 1, 0}}"
AUTO = "0, 0, 0, 0"


@pytest.fixture
def draw(praat):
    return lambda script, cells=CELLS: Drawing(
        praat, f'Create simple Matrix from values: "m", {cells}\n{script}'
    )


def near(actual, expected):
    assert_allclose(actual, expected, rtol=1e-4, atol=1e-4)


def corners(drawing, **select):
    points = drawing.points(Curve, **select)
    return {tuple(point) for point in points[~np.isnan(points[:, 0])].round(4).tolist()}


def grey_at(drawing, x, y):
    across, down = drawing.picture.place(x, y)
    return drawing.pixels(100)[int(down * 100), int(across * 100), 0] / 255


def test_rows_lie_in_bands(draw):
    drawing = draw("Draw rows: 1.2, 4, 2, 3, 0, 10")

    assert drawing.axes == (1.2, 4, 1.5, 3.5)
    assert corners(drawing) == {(2, 1.8), (3, 1.9), (4, 2.2), (2, 3.3), (3, 2.6), (4, 2.5)}


def test_one_contour(draw):
    drawing = draw("Draw one contour: 4, 1, 0, 0, 7.5")

    assert drawing.axes == (4, 1, 0.5, 3.5)
    assert corners(drawing) == {(1.875, 3), (2, 2.9), (2.0714, 3)}


def test_contours_lie_at_eight_heights(draw):
    drawing = draw(f"Draw contours: {AUTO}, 0, 0", "{{0, 9}, {0, 9}}")

    assert corners(drawing) == {(round(1 + i / 9, 4), y) for i in range(1, 9) for y in (1, 2)}
    near(drawing.spans(Rectangles), [(0.5, 0.5, 2.5, 2.5)])


def test_painted_contours_leave_a_hollow_light(draw):
    drawing = draw(f"Paint contours: {AUTO}, 0, 0", "{{9, 9, 9}, {9, 0, 9}, {9, 9, 9}}")

    greys = [grey_at(drawing, x, 2.0) for x in (2.0, 2.5, 2.99, 3.2)]
    assert_allclose(greys, [1, 0.5, 0, 1], atol=0.04)


def test_cells_are_painted_with_the_first_row_at_the_bottom(draw):
    drawing = draw(f"Paint cells: {AUTO}, 0, 0")

    near(drawing.spans(Image), [(0.5, 0.5, 4.5, 3.5)])
    greys = [grey_at(drawing, *point) for point in ((3.0, 1.0), (2.0, 3.0), (1.4, 1.0))]
    assert_allclose(greys, [1, 0, 0.7], atol=0.01)


def test_cells_are_cut_off_at_the_axes(draw):
    drawing = draw("Paint cells: 1.2, 3.7, 0, 0, 0, 0")

    near(drawing.spans(Image), [(1.2, 0.5, 3.7, 3.5)])
    assert_allclose([grey_at(drawing, x, 1.0) for x in (1.45, 1.55)], [0.7, 0.3], atol=0.01)


def test_an_image_is_interpolated_and_blank_where_undefined(draw):
    drawing = draw(f"Paint image: {AUTO}, 0, 10", "{{2, 8, 20, undefined}}")

    assert_allclose([grey_at(drawing, x, 1.0) for x in (1.5, 3.0, 4.2)], [0.5, 0, 1], atol=0.02)


def test_a_surface_has_all_its_columns_and_ends_in_front(draw):
    drawing = draw(f"Paint surface: {AUTO}, 0, 0")

    assert drawing.axes == (-1, 1, -2, 8)
    assert len(corners(drawing, width=1)) == 12
    assert {(-1, 7), (-0.6667, 12), (1, 6)} < corners(drawing, width=1)
    front = drawing.records(Curve, width=0)[-1]
    near(drawing.world(front.x, front.y)[:4], [(0, 1), (0.3333, 6), (-0.1667, 5.5), (-0.5, 3.5)])
    assert front.pen.colour[0] == pytest.approx(0.475, abs=0.002)


def test_scatter_plot_marks_zero(draw):
    drawing = draw(f'Scatter plot: 1, 3, {AUTO}, 2, "o", "yes"')

    near(drawing.points(Ellipses), [(1, -2), (2, 4), (4, 1)])
    near(drawing.spans(Segments, line_type="Dotted"), [(1, 0, 4, 0)])
    assert drawing.texts == ["1", "4", "−2", "4", "0"]


def test_squares_follow_the_sampling(praat):
    drawing = Drawing(
        praat,
        f"""Create Matrix: "m", 0, 20, 2, 10, 5, 0, 2, 1, 2, 1, ~ if col = 1 then 4 else -1 fi
        Draw as squares: {AUTO}, "no"
        """,
    )

    near(drawing.spans(Rectangles, colour=WHITE), [(0.25, 0.05, 9.75, 1.95)])
    near(drawing.spans(Rectangles, colour=BLACK, width=0), [(12.625, 0.525, 17.375, 1.475)])


def test_distribution_of_a_part(draw):
    drawing = draw('Draw distribution: 0, 0, 2, 3, 0, 9, 3, 0, 5, "no"')

    near(drawing.spans(Rectangles), [(0, 0, 3, 3), (3, 0, 6, 3), (6, 0, 9, 2)])


def test_cumulative_distribution(draw):
    drawing = draw(f'Draw cumulative distribution: {AUTO}, 0, 10, 3, 0, 0, "no"')

    assert drawing.axes == (0, 10, 0, 1)
    near(drawing.spans(Rectangles)[:, 3], [0.54545, 0.81818, 1])


@pytest.mark.parametrize(("level", "tips"), [(0, 2), (15, 1)])
def test_arrows_of_confusion_point_at_the_responses(draw, level, tips):
    script = f"""Create simple Confusion: "c", "a b c"
        Formula: ~ if row = col then 10 else row + 2 * col - 3 fi
        plusObject: "Matrix m"
        Draw confusion: 1, {level}, {AUTO}, "no"
        """
    drawing = draw(script, "{{0, 0}, {4, 0}, {0, 3}}")

    near(drawing.axes, (-0.4, 4.4, -0.4, 3.4))
    assert drawing.labels == [("a", 0, 0), ("b", 4, 0), ("c", 0, 3)]
    near(drawing.records(Ellipses)[0].x_radius / drawing.picture.x_scale, 0.25)
    near(drawing.points(Curve)[2::7], [(3.725, 0), (0, 2.725)][-tips:])
    near(drawing.points(Curve)[-7], (0.05, 0.275))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("Paint cells: 7, 8, 0, 0, 0, 0", "No column of the Matrix lies between 7 and 8"),
        ("Draw contours: 0, 0, 1, 1.5, 0, 0", "at least 2 rows"),
        ("Paint surface: 0, 0, 1, 1.5, 0, 0", "at least 2 rows"),
    ],
)
def test_errors_name_their_cause(draw, script, message):
    with pytest.raises(ScriptError, match=message):
        draw(script)
