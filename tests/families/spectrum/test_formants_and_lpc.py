from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.signal import freqz

import praatlike
from praatlike import ScriptError, Sound, call
from praatlike.picture.picture import Picture
from praatlike.picture.records import Curve, Ellipses

SPEECH = Path(__file__).parents[2] / "conformance" / "data" / "speech"
STANDARD = (0, 5, 5500, 0.025, 50)


@pytest.fixture(scope="module")
def woman():
    return call("Read from file", str(SPEECH / "woman.wav"))


@pytest.fixture(scope="module")
def formant(woman):
    return call(woman, "To Formant (burg)", *STANDARD)


def test_a_vowel_made_with_a_grid_has_the_formants_of_the_grid(praat):
    (found,) = praat.run(
        """grid = Create FormantGrid: "glide", 0, 1, 5, 500, 1000, 60, 30
        Remove formant points between: 2, 0, 1
        Add formant point: 2, 0, 1000
        Add formant point: 2, 1, 2000
        Create Sound from formula: "source", 1, 0, 1, 10000, ~ col mod 125 = 1
        Filter (de-emphasis): 50
        plusObject: grid
        Filter
        To Formant (burg): 0.01, 5, 5000, 0.025, 50"""
    ).selected

    expected = np.broadcast_arrays(500, 1000 + 1000 * found.xs(), 2500)
    assert_allclose(found.frequencies[:3], expected, atol=15)


def test_the_robust_analysis_has_the_means_of_the_last_praat_that_ran_it(woman):
    robust = call(woman, "To Formant (robust)", 0, 5, 8000, 0.025, 50, 1.5, 5, 1e-6)

    means = [call(robust, "Get mean", number, 0, 0, "hertz") for number in (1, 2)]
    assert_allclose(means, [1193.70151, 2788.45365], atol=1e-5)


def test_an_undefined_sample_is_named():
    sound = Sound(np.r_[np.ones(999), np.nan], 10_000)

    for title in ("To Formant (burg)", "To LPC (burg)"):
        with pytest.raises(ScriptError, match="Sample 1000 of the sound is undefined"):
            call(sound, title, *(STANDARD if "Formant" in title else (8, 0.01, 0.01, 50)))


def test_values_in_bark_follow_a_formula(formant):
    changed = formant.copy()
    call(changed, "Get value at time", 1, 0.4, "bark", "linear")

    call(changed, "Formula (frequencies)", "650")

    assert call(changed, "Get value at time", 1, 0.4, "bark", "linear") == 7 * np.arcsinh(1)


def test_the_table_has_room_for_real_poles(woman):
    poles = call(woman, "To Formant (keep all)", *STANDARD)

    table = call(poles, "Down to Table", "no", "no", 6, "no", 3, "no", 3, "no")

    assert poles.counts.max() == table.n_columns > 5
    assert_allclose(table.to_pandas().to_numpy(float), poles.frequencies.T, atol=5e-4)


def test_tracks_can_have_no_bandwidth(formant):
    sharp = formant.copy()
    call(sharp, "Formula (bandwidths)", "0")
    references = (3, 550, 1650, 2750, 3850, 4950)

    tracks = call(sharp, "Track", *references, 1, 1, 1)

    assert_array_equal(tracks.frequencies, call(formant, "Track", *references, 1, 0, 1).frequencies)


def test_tracks_avoid_poles_at_0_hz(woman):
    poles = call(woman, "To Formant (keep all)", *STANDARD)

    tracks = call(poles, "Track", 3, 550, 1650, 2750, 3850, 4950, 1, 1, 1)

    assert poles.frequencies[0].min() == 0 < tracks.frequencies.min()


def test_speech_in_the_right_channel_alone_is_predicted(woman):
    stereo = Sound(woman.values * [[0], [1]], 16_000)

    both, one = (call(sound, "To LPC (burg)", 16, 0.025, 0.005, 50) for sound in (stereo, woman))

    assert_allclose(both.coefficients, one.coefficients, atol=1e-9)


def test_the_slice_undoes_the_pre_emphasis_of_the_analysis(woman):
    lpc = call(woman, "To LPC (burg)", 16, 0.025, 0.005, 50)

    plain, restored = (call(lpc, "To Spectrum (slice)", 0.42, 20, 0, f) for f in (8000, 50))

    emphasis = freqz([1, -np.exp(-2 * np.pi * 50 / 16_000)], 1, 513, include_nyquist=True)[1]
    assert_allclose(np.hypot(*restored.values) * np.abs(emphasis), np.hypot(*plain.values))


def test_filtering_the_residual_gives_the_whole_sound_back(woman):
    lpc = call(woman, "To LPC (autocorrelation)", 16, 0.025, 0.005, 50)

    residual = call([lpc, woman], "Filter (inverse)")

    assert_allclose(call([lpc, residual], "Filter", "no").values, woman.values, atol=1e-10)
    assert call([lpc, residual], "Filter", "yes").values[0, [0, -1]].all()


def test_the_inverse_filter_names_the_domains_that_differ(woman):
    lpc = call(woman, "To LPC (burg)", 16, 0.025, 0.005, 50)

    with pytest.raises(ScriptError, match=r"from 0 to 3.095 s and the Sound from 0 to 1 s"):
        call([lpc, Sound(np.ones(16_000), 16_000)], "Filter (inverse)")


def test_a_filter_of_order_100_has_formants():
    noise = Sound(np.random.default_rng(1).normal(size=4000), 40_000)
    found = call(call(noise, "To LPC (burg)", 100, 0.025, 0.01, 50), "To Formant")

    assert found.counts.min() >= 48


def test_a_grid_formula_that_is_undefined_changes_nothing(praat):
    praat.run('Create FormantGrid: "g", 0, 1, 2, 500, 1000, 60, 50')

    with pytest.raises(ScriptError, match="point 1 of formant 2"):
        praat.run("Formula (frequencies): ~ 1 / (2 - row)")

    assert praat.selected[0].to_pandas()["value"].tolist() == [500, 1500, 60, 110]


def test_shifting_a_grid_moves_its_points():
    grid = call("Create FormantGrid", "g", 0, 1, 2, 500, 1000, 60, 50)

    call(grid, "Shift times by", 2)

    assert grid.to_pandas()["time"].tolist() == [2.5] * 4


def test_a_frame_has_a_row_for_each_frame(formant, woman):
    frame = formant.to_pandas()
    lpc = call(woman, "To LPC (burg)", 2, 0.025, 0.005, 50).to_pandas()

    assert frame.shape == (488, 12)
    assert_allclose(frame.loc[41, ["time", "F1", "B1"]], [0.281875, 274.975218, 87.824169])
    assert list(lpc) == ["time", "gain", "a1", "a2"]


def test_speckles_leave_out_weak_frames_and_tracks_missing_formants(formant):
    praat = praatlike.Interpreter()
    praat.select(praat.add(formant))

    praat.run('Speckle: 0, 0, 3000, 20, "no"\nDraw tracks: 0, 0, 5500, "no"')

    speckles, *tracks = praat._engine.session.part(Picture).records
    is_strong = formant.intensities >= formant.intensities.max() / 100
    assert isinstance(speckles, Ellipses)
    assert len(speckles.x) == np.count_nonzero(formant.frequencies[:, is_strong] <= 3000)
    assert [type(track) for track in tracks] == [Curve] * formant.counts.min()


@pytest.mark.parametrize("count", ["-1", "1.5", "9"])
def test_a_wrong_count_in_a_file_names_its_frame(praat, tmp_path, count):
    frames = f"0.1 1 500 50\n0.1 {count} 600 60\n"
    (tmp_path / "f").write_text(f'"ooTextFile"\n"Formant 2"\n0 1 2 0.1 0.4 5\n{frames}')

    with pytest.raises(ScriptError, match=r'line 5. Frame 2 is incomplete, or its "numberOfForm'):
        praat.run('Read from file: "f"')


def test_an_old_binary_file_has_short_numbers(praat, tmp_path):
    fields = [(0, ">f8"), (1, ">f8"), (1, ">i4"), (0.1, ">f8"), (0.5, ">f8"), (5, ">i2")]
    fields += [(0.25, ">f8"), (1, ">i2"), (500.5, ">f4"), (60, ">f4")]
    data = b"".join(np.array(value, code).tobytes() for value, code in fields)
    (tmp_path / "f").write_bytes(b"ooBinaryFile\x09Formant 1" + data)

    (found,) = praat.run('Read from file: "f"').selected

    assert found.to_pandas().iloc[0, :4].tolist() == [0.5, 0.25, 500.5, 60]
