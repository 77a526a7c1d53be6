"""Sounds from Python, the commands where Praat is wrong, and what needs a desktop."""

import base64
import io
import re

import numpy as np
import pytest
import soundfile
from numpy.testing import assert_allclose, assert_array_equal

from praatlike import Interpreter, ScriptError, Sound
from praatlike.picture.picture import Picture

pytestmark = pytest.mark.filterwarnings("error")


def test_a_sound_is_made_from_an_array_or_a_file(tmp_path):
    soundfile.write(tmp_path / "a.wav", [0.5, -0.25], 100)

    sound = Sound(tmp_path / "a.wav")

    assert sound == Sound([0.5, -0.25], sampling_frequency=100)
    assert sound.to_pandas().to_dict("list") == {"time": [0.005, 0.015], "channel 1": [0.5, -0.25]}


@pytest.mark.parametrize("values", [[], [[1, 2], [3]], np.zeros((2, 2, 2)), "missing.wav", None])
def test_what_is_no_sound_is_refused(values):
    with pytest.raises(ScriptError):
        Sound(values)


def test_doubling_the_rate_keeps_the_timing():
    sine = Sound(np.sin(2 * np.pi * 1000 * (np.arange(8000) + 0.5) / 8000), 8000)

    assert sine.resample(16000).get_nearest_zero_crossing(0.5) == pytest.approx(0.5, abs=1e-8)


@pytest.mark.parametrize(("start", "end", "zeroed"), [(2, 3, []), (0.2, 0.4, [2, 3])])
def test_without_crossings_only_the_given_range_is_zeroed(start, end, zeroed):
    sound = Sound(np.ones(10), 10)

    sound.set_part_to_zero(start, end, "at nearest zero crossing")

    assert np.flatnonzero(sound.values == 0).tolist() == zeroed


def test_the_nearest_level_crossing_may_lie_just_before_the_time():
    assert Sound([0, 1], 1).get_nearest_level_crossing(1, 1.2, 0.5, "nearest") == 1


def test_the_time_of_an_extremum_outside_the_samples_is_undefined():
    assert np.isnan(Sound([0, 1], 1).get_time_of_maximum(5, 6, "none"))


@pytest.mark.parametrize(
    "line",
    [
        "Get mean: 3, 0, 0",
        "Get standard deviation: 3, 0, 0",
        'Get value at time: 3, 1, "linear"',
        "Get value at sample number: 3, 1",
        "Set value at sample number: 3, 1, 0",
    ],
)
def test_only_a_mono_sound_serves_a_channel_that_it_lacks(praat, line):
    praat.add(Sound([1, 2], 1))
    praat.run(line)
    praat.add(Sound([[1, 2], [3, 4]], 1))

    with pytest.raises(ScriptError, match="no channel 3"):
        praat.run(line)


def test_the_old_form_of_a_sample_is_the_mean_of_all_channels(praat):
    praat.add(Sound([[1], [2], [6]], 1))

    assert praat.call("Get value at sample number", 1) == 3


def test_a_tone_complex_is_the_sum_of_its_tones(praat):
    sound = praat.call("Create Sound as tone complex", "c", -1, 1, 1000, "sine", 30, 45, 0, 0)

    tones = np.sin(2 * np.pi * np.outer(np.arange(45, 500, 30), sound.xs()))
    assert_allclose(sound.values[0], 0.99 * tones.mean(axis=0), atol=1e-11)


def test_playing_and_editing_warn_once_and_go_on():
    warnings = []
    script = """
        Create Sound from formula: "s", 1, 0, 1, 100, "0"
        for i to 3
            Play
            asynchronous Play
            View & Edit
        endfor
        writeInfo: "done"
    """

    assert Interpreter(warn=warnings.append).run(script).output == "done"
    assert [text.split('"')[1] for text in warnings] == ["Play", "View & Edit"]


def test_a_notebook_shows_each_channel_and_plays_without_clipping():
    samples = np.array([[2.0, -1, 0], [0, 1, -2]])

    html = Sound(samples, 8000).named("<b>")._repr_html_()

    played, rate = soundfile.read(io.BytesIO(base64.b64decode(re.search('64,(.*?)"', html)[1])))
    assert_allclose(played.T, samples / 2, atol=1e-4)
    assert (rate, html.count("<polyline"), "<b>" in html) == (8000, 2, False)


def test_a_long_waveform_keeps_a_single_click(praat):
    samples = np.zeros(1_000_000)
    samples[[250_000, 750_001]] = 1, -1
    praat.add(Sound(samples, 1e6))

    praat.run('Draw: 0, 0, 0, 0, "no", "curve"')

    picture = praat._engine.session.part(Picture)
    (curve,) = picture.records
    assert len(curve.x) < 10_000
    for extreme, place in ((curve.y.argmin(), (0.25, 1)), (curve.y.argmax(), (0.75, -1))):
        assert_allclose((curve.x[extreme], curve.y[extreme]), picture.place(*place), atol=1 / 600)


def test_a_part_of_a_formula_leaves_the_other_channels_alone():
    sound = Sound(np.arange(200.0).reshape(2, 100), 100)

    sound.formula_part(0, 0.5, 2, 2, "2 * self [1, col]")

    assert_array_equal(sound.values[0], np.arange(100))
    assert_array_equal(sound.values[1], [*range(0, 100, 2), *range(150, 200)])
