import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from praatlike import Interpreter, Matrix, ScriptError, Sound, call
from praatlike.numerics.sampling import Axis

U = np.nan


def from_row(values, title="To Pitch"):
    frames = Axis(0.0, 0.01 * len(values), 0.01, 0.005)
    return call(Matrix([values], frames, Axis(1.0, 1.0, 1.0, 1.0)), title)


def hertz(pitch):
    return call(pitch, "List values in all frames", "Hertz")


@pytest.fixture
def speech():
    """A glide from 120 to 220 Hz, with a pause."""
    t = (np.arange(16000) + 0.5) / 16000
    y = sum(np.sin(2 * np.pi * k * (120 * t + 50 * t * t)) / k for k in (1, 2, 3))
    noise = np.random.default_rng(0).normal(0, 0.003, len(t))
    return Sound(y * (np.abs(t - 0.7) > 0.1) + noise, 16000)


@pytest.mark.parametrize(
    "method",
    [
        "ac",
        "cc",
        "raw_autocorrelation",
        "raw_cross_correlation",
        "filtered_autocorrelation",
        "filtered_cross_correlation",
    ],
)
def test_each_method_finds_the_glide_and_the_pause(speech, method):
    pitch = getattr(speech, f"to_pitch_{method}")()
    assert pitch.get_value_at_time(0.3) == pytest.approx(150, rel=0.005)
    assert np.isnan(pitch.get_value_at_time(0.7))


def test_interpolate_draws_a_straight_line():
    assert_allclose(hertz(from_row([100, 0, 0, 0, 200]).interpolate()), [100, 125, 150, 175, 200])


def test_the_trend_goes_even_if_the_last_frame_is_voiced():
    assert_allclose(hertz(from_row([110, 120, 130, 140, 150]).subtract_linear_fit()), 130)


@pytest.mark.parametrize(
    "title", ["Interpolate", "Smooth", "Kill octave jumps", "Subtract linear fit"]
)
@pytest.mark.parametrize("values", [[0], [0, 0, 0], [0, 150, 0]])
def test_few_voiced_frames_stay_as_they_are(title, values):
    arguments = {"Smooth": [1e6], "Subtract linear fit": ["mel"]}.get(title, [])
    pitch = from_row(values)
    assert_allclose(hertz(call(pitch, title, *arguments)), hertz(pitch))


def test_queries_follow_a_formula_and_a_copy_does_not():
    pitch = from_row([100, 200])
    copy = pitch.copy()
    assert pitch.get_mean(unit="semitones re 100 Hz") == pytest.approx(6)

    pitch.formula("self * 2")

    assert pitch.get_mean(unit="semitones re 100 Hz") == pytest.approx(18)
    assert_array_equal(hertz(copy), [100, 200])


def test_the_candidates_are_those_of_the_sound_as_it_was(speech):
    expected = speech.copy().to_pitch().candidates
    pitch = speech.to_pitch()

    speech.values[:] = 0

    assert_array_equal(pitch.candidates.frequencies, expected.frequencies)


@pytest.mark.parametrize("limits", [(0.03, 600, 0.45), (0.5, 160, 0.9), (0, 8000, 0.3)])
def test_strong_candidates_are_found_without_asking_for_all(speech, limits):
    intensity, ceiling, strength = limits
    pitch = speech.to_pitch_ac(voicing_threshold=0.1)
    found = pitch.has_candidate(*limits)
    _, frequencies, strengths = pitch.candidates
    fits = (frequencies > 0) & (frequencies < ceiling) & (strengths >= strength)
    assert_array_equal(found, fits.any(axis=1) & (pitch.intensities >= intensity))
    assert_array_equal(found, pitch.has_candidate(*limits))


def test_a_pitch_survives_pickling_and_cannot_be_changed_by_accident(speech):
    pitch = pickle.loads(pickle.dumps(speech.to_pitch()))
    assert pitch == speech.to_pitch()
    for array in (pitch.frequencies, pitch.contour(), pitch.candidates.strengths):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1


def test_a_frame_has_a_row_in_pandas():
    frame = from_row([0, 150]).to_pandas()
    assert list(frame) == ["time", "frequency", "strength", "intensity"]
    assert_allclose(frame, [[0.005, U, U, 0], [0.015, 150, 0.9, 1]])
    assert_allclose(from_row([-200, 9], "To Harmonicity").to_pandas()["harmonicity"], [U, 9])
    assert_allclose(from_row([-200, 9], "To Intensity").to_pandas()["intensity"], [-200, 9])


def test_a_frame_without_candidates_is_refused(praat, tmp_path):
    (tmp_path / "a.Pitch").write_text('"ooTextFile" "Pitch 1" 0 1 2 0.5 0.25 600 2 1 1 99 1 1 0')
    with pytest.raises(ScriptError, match="Frame 2 has no candidates"):
        praat.run('Read from file: "a.Pitch"')


@pytest.mark.parametrize("interpolation", ["none", "parabolic", "cubic", "sinc70"])
def test_harmonicity_is_not_interpolated_through_unvoiced_frames(interpolation):
    harmonicity = from_row([-200, 30, 28, 27, 26, -200, -200, 5], "To Harmonicity")
    assert harmonicity.get_maximum(0, 0, interpolation) == 30
    assert harmonicity.get_time_of_maximum(0, 0, interpolation) == 0.015
    assert harmonicity.get_minimum(0, 0, interpolation) == -200


def test_a_harmonicity_peak_between_voiced_frames_is_refined():
    harmonicity = from_row([-200, 5, -200, 10, 18, 18, 10, -200], "To Harmonicity")
    assert (
        harmonicity.get_maximum(0, 0, "parabolic"),
        harmonicity.get_time_of_maximum(),
    ) == pytest.approx((19, 0.05))


def test_harmonicity_needs_a_whole_period(speech):
    with pytest.raises(ScriptError, match="at least 1 period per window"):
        speech.to_harmonicity_cc(periods_per_window=0.5)


def test_a_level_contour_warns_of_doubtful_silences():
    warnings = []
    praat = Interpreter(warn=warnings.append)
    praat.select(praat.add(from_row([60, 62, 61], "To Intensity")))
    praat.run('To TextGrid (silences): -25, 0.01, 0.01, "a", "b"')
    assert "differ by only" in warnings[0]


def test_pulses_excite_all_bands_together_and_noise_does_not():
    pulses = (np.arange(8000) % 131 == 0) * 1.0
    noise = np.random.default_rng(0).normal(size=8000)
    clear, breathy = (Sound(y, 16000).to_harmonicity_gne(step=500).values for y in (pulses, noise))
    assert clear.max() > 0.95 > 0.5 > breathy.max()
    assert_array_equal(clear, np.tril(clear, -1))


def test_gne_takes_the_mean_of_the_channels_and_many_bands():
    samples = np.random.default_rng(1).normal(size=(2, 2000))
    stereo, mono = (Sound(y, 16000).to_harmonicity_gne(step=20) for y in (samples, samples.mean(0)))
    assert stereo.shape == (201, 201)
    assert_allclose(stereo.values, mono.values)
