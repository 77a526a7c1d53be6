import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing

from praatlike import ScriptError
from praatlike.picture.records import Curve, Ellipses

ROW = """Create Matrix: "f", 0, 1, 5, 0.2, 0.1, 1, 1, 1, 1, 1, ~ {100, 200, 0, 400, 300} [col]
"""
PITCH = ROW + "pitch = To Pitch\n"
ANNOTATED = (
    PITCH
    + """To TextGrid: "words", ""
Insert boundary: 1, 0.4
Set interval text: 1, 1, "ja"
plusObject: pitch
"""
)


def test_the_curve_stays_level_for_half_a_step_beside_a_gap(praat):
    drawing = Drawing(praat, PITCH + 'Draw: 0.15, 1, 0, 500, "yes"')
    x, y = drawing.points(Curve)[-10:].T
    assert_allclose(x, [0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1])
    assert_allclose(y, [125, 150, 200, 200, np.nan, 400, 400, 350, 300, 300])
    assert {"Pitch (Hz)", "Time (s)", "500", "0.15"} <= set(drawing.texts)


@pytest.mark.parametrize(
    ("command", "heights"),
    [
        ("Speckle: 0, 0, 150, 500", [200, 400, 300]),
        ("Speckle logarithmic: 0, 0.4, 50, 500", np.log10([100, 200])),
        ("Speckle semitones: 0, 0.8, -12, 30", [0, 12, 24]),
        ("Speckle semitones (re 200 Hz): 0, 0.8, -24, 18", [-12, 0, 12]),
        ("Speckle mel: 0, 0.2, 0, 500", [550 * np.log(650 / 550)]),
    ],
)
def test_speckles_are_the_voiced_frames_in_range(praat, command, heights):
    drawing = Drawing(praat, f'{PITCH}{command}, "no"')
    assert_allclose(drawing.points(Ellipses)[:, 1], heights, atol=1e-9)


def test_an_empty_frequency_range_is_refused(praat):
    with pytest.raises(ScriptError, match="from 500 to 100 is empty"):
        praat.run(PITCH + 'Draw: 0, 0, 500, 100, "yes"')


def test_a_label_stands_on_the_curve(praat):
    drawing = Drawing(praat, ANNOTATED + 'Draw: 1, 0, 0, 0, 500, 18, "yes", "centre", "no"')
    assert drawing.labels == [("ja", 0.2, 150)]


def test_a_tier_takes_a_quarter_of_the_range(praat):
    drawing = Drawing(praat, ANNOTATED + 'Speckle separately: 0, 0, 0, 400, "no", "yes", "yes"')
    assert drawing.axes == (0, 1, -100, 400)
    assert ("ja", 0.2, -50) in drawing.labels
    assert {"100", "200", "300"} <= set(drawing.texts)
    assert_allclose(drawing.points(Ellipses)[:, 1], [100, 200, 400, 300])


def test_the_frames_in_range_set_the_scale_of_an_intensity(praat):
    drawing = Drawing(praat, ROW + 'To Intensity\nDraw: 0, 0.4, 0, 0, "yes"')
    assert drawing.axes == (0, 0.4, 100, 200)
    assert_allclose(drawing.points(Curve), [[0.1, 100], [0.3, 200]])
