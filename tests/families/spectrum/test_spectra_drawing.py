"""The pictures of spectra, spectrograms and cepstra."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing

from praatlike.picture import records

# Ten frames and ten bands, each one unit wide; {} is the level of a cell in dB.
CELLS = """
Create Matrix: "m", 0, 10, 10, 1, 0.5, 0, 10000, 10, 1000, 500, ~ 4e-10 * 10 ^ (({}) / 10)
To Spectrogram
"""
VOICE = """
Create Sound from formula: "s", 1, 0, 0.3, 10000, ~ (col mod 80 = 0) + randomGauss (0, 0.02)
"""
CEPSTRUM = VOICE + 'To Spectrum: "yes"\nTo PowerCepstrum\n'


def painted(praat, level, settings):
    drawing = Drawing(praat, CELLS.format(level) + f'Paint: 0, 0, 0, 0, {settings}, "no"')
    return drawing.records(records.Image)[0].pixels.astype(int)


def test_greys_run_from_white_to_black_over_the_dynamic_range(praat):
    greys = painted(praat, "10 * col", '80, "no", 50, 0, 0')

    assert greys[0].tolist() == [255, 255, 255, 204, 153, 102, 51, 0, 0, 0]


def test_autoscaling_makes_the_highest_level_black(praat):
    assert painted(praat, "10 * col", '0, "yes", 50, 0, 0')[0, -3:].tolist() == [102, 51, 0]


def test_pre_emphasis_levels_a_falling_spectrum(praat):
    assert (painted(praat, "60 - 6 * log2 (y / 1000)", '70, "no", 50, 6, 0') == 51).all()


def test_full_compression_makes_all_frames_alike(praat):
    greys = painted(praat, "50 + 3 * col - 4 * row", '90, "no", 51, 0, 1')

    assert (greys == 20 * np.arange(10)[:, None]).all()


def test_painting_stays_within_the_ranges(praat):
    script = CELLS.format("col") + 'Paint: 2.2, 20, 1500, 4200, 0, "yes", 50, 6, 0, "yes"'

    drawing = Drawing(praat, script)

    assert_allclose(drawing.spans(records.Image), [[2.2, 1500, 10, 4200]])
    assert {"Time (s)", "Frequency (Hz)", "2.2", "4200"} <= set(drawing.texts)


def test_range_beyond_the_frames_paints_nothing(praat):
    drawing = Drawing(praat, CELLS.format("col") + 'Paint: 20, 30, 0, 0, 0, "yes", 50, 6, 0, "yes"')

    assert (drawing.records(records.Image), drawing.axes) == ([], (20, 30, 0, 10000))


def test_cepstrogram_is_darkest_at_the_period(praat):
    paint = (
        'To PowerCepstrogram: 60, 0.01, 5000, 50\nPaint: 0, 0, 0.003, 0.013, 0, "yes", 30, 0, "no"'
    )

    rows = Drawing(praat, VOICE + paint).records(records.Image)[0].pixels.mean(axis=1)

    assert rows.argmin() / len(rows) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(("title", "x"), [("Draw", 1000), ("Draw (log freq)", 3)])
def test_spectrum_peaks_at_its_tone(praat, title, x):
    script = f"""Create Sound from formula: "s", 1, 0, 1, 8000, ~ sqrt (2) * sin (2000 * pi * x)
    To Spectrum: "no"
    {title}: 10, 4000, 0, 0, "no" """

    drawing = Drawing(praat, script)

    points = drawing.points(records.Curve)
    assert_allclose(points[points[:, 1].argmax()], [x, 93.9794], atol=1e-4)
    assert points[:, 1].min() == pytest.approx(drawing.axes[2]) == pytest.approx(33.9794)


def test_trend_line_lies_on_the_trend_and_within_the_axes(praat):
    trend = '0.001, 0.05, "Exponential decay", "Least squares"'
    drawing = Drawing(praat, CEPSTRUM + f"Draw trend line: 0, 0.02, 0, 100, {trend}")

    starts = drawing.spans(records.Segments, width=2.0)[:, :2]

    (cepstrum,) = praat.selected
    values = [cepstrum.get_trend_line_value(q, fit_method="Least squares") for q in starts[:, 0]]
    assert_allclose(starts[:, 1], values)
    assert starts[0, 0] == pytest.approx(0.001)
    assert drawing.spans(records.Segments)[:, 2].max() == pytest.approx(0.02)
    assert drawing.picture.pen.width == 1


def test_cepstrum_fills_its_axes(praat):
    drawing = Drawing(praat, CEPSTRUM + 'Draw: 0, 0, 0, 0, "yes"')

    points = drawing.points(records.Curve)

    assert_allclose(np.ravel([points.min(0), points.max(0)], "F"), drawing.axes, atol=1e-9)
    assert {"Quefrency (s)", "Amplitude (dB)"} <= set(drawing.texts)


def test_long_spectrum_is_drawn_by_its_extremes(praat):
    script = """Create simple Matrix: "m", 1, 200000, ~ col mod 7 + 50 * (col = 123456)
    To Ltas
    Draw: 0, 0, 0, 0, "no", "curve" """

    points = Drawing(praat, script).points(records.Curve)

    assert len(points) < 10_000
    assert points[points[:, 1].argmax()] == pytest.approx([123_456, 54], rel=1e-3)
    assert_allclose(points[::2, 1], 0, atol=1e-9)
