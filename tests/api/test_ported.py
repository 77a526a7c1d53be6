"""Parselmouth's members and `praat` functions, beyond what the recorded programs show."""

import inspect
import pickle
import subprocess
import sys

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import praatlike
from praatlike import PraatError, Sound, index
from praatlike.api.ported.spellings import SPELLINGS
from praatlike.numerics.parallel import for_each_block
from praatlike.praat import call, run, run_file


@pytest.fixture
def sound():
    times = np.arange(8000) / 8000
    return Sound(np.sin(2 * np.pi * (150 + 20 * times) * times) * (times < 0.7), 8000)


def test_their_keywords_and_ours_both_work(sound):
    part = sound.extract_part(from_time=0.2, to_time=0.4)

    assert part == sound.extract_part(left_time_range=0.2, right_time_range=0.4)
    assert part == call(sound, "Extract part", 0.2, 0.4, "rectangular", 1, False)
    assert sound.to_intensity(minimum_pitch=80) == sound.to_intensity(pitch_floor=80)
    assert sound.extract_part(0.25).duration == 0.75
    with pytest.raises(TypeError, match="both"):
        sound.to_intensity(minimum_pitch=80, pitch_floor=90)
    with pytest.raises(PraatError, match='Did you mean "pitch_floor"'):
        sound.to_pitch(pitch_flor=80)


@pytest.mark.parametrize("kind", SPELLINGS)
def test_each_other_keyword_stands_for_a_field(kind):
    for name, spelling in SPELLINGS[kind].items():
        parameters = inspect.signature(getattr(getattr(praatlike, kind), name)).parameters

        assert {*spelling.keywords.values(), *spelling.defaults} <= parameters.keys()


def test_the_quick_values_are_those_of_the_commands(sound):
    pitch, formant, intensity = sound.to_pitch(), sound.to_formant_burg(), sound.to_intensity()

    for time in np.random.default_rng(1).uniform(-0.1, 1.1, 200):
        quick = [pitch.get_value_at_time(time), intensity.get_value(time)]
        quick += [formant.get_value_at_time(number, time) for number in (1, 9)]
        plain = [call(item, "Get value at time", time) for item in (pitch, intensity)]
        plain += [call(formant, "Get value at time", number, time) for number in (1, 9)]
        np.testing.assert_array_equal(quick, plain)


def test_each_member_of_an_enumeration_is_an_option(sound):
    pitch = sound.to_pitch()
    uses = {
        praatlike.WindowShape: lambda shape: sound.extract_part(0, 0.3, shape).get_energy(),
        praatlike.SpectralAnalysisWindowShape: lambda shape: sound.to_spectrogram(
            window_shape=shape
        ).get_sum(),
        praatlike.ValueInterpolation: lambda how: sound.get_value(0.30001, None, how),
        praatlike.AmplitudeScaling: lambda scaling: sound.autocorrelate(scaling).get_maximum(),
        praatlike.PitchUnit: lambda unit: call(pitch, "Get mean", 0, 0, unit),
    }

    for members, use in uses.items():
        assert len({use(member) for member in members}) == len(members)


@pytest.mark.parametrize("format_", praatlike.SoundFileFormat)
def test_a_sound_is_saved_in_each_format(sound, format_, tmp_path):
    sound.scale_peak(0.9)

    sound.save(tmp_path / "saved", format_)

    np.testing.assert_allclose(Sound(tmp_path / "saved").values, sound.values, atol=2**-15)


def test_a_sound_shares_nothing_with_what_it_was_made_of(sound):
    samples = sound.values.copy()

    for twin in (Sound(sound), Sound(sound.values), sound * 1, pickle.loads(pickle.dumps(sound))):
        twin.values[:] = 0

    np.testing.assert_array_equal(sound.values, samples)


def test_values_of_another_shape_are_refused(sound):
    with pytest.raises(ValueError, match="shape"):
        sound.values = np.zeros(5)


def test_selecting_a_candidate_leaves_a_copy_alone(sound):
    pitch = sound.to_pitch()
    twin, wanted = pitch.copy(), pitch[10][1]

    pitch[10].selected = wanted

    assert pitch.get_frame(11).selected == wanted != twin[10].selected


def test_the_cell_of_a_table_is_text_even_if_it_was_set_as_a_number():
    table = praatlike.Table({"f0": [3.5]})

    assert call(table, "Get value", 1, "f0") == table.get_value(1, "f0") == "3.5"


def test_output_is_printed_unless_it_is_captured(capsys):
    assert run("writeInfoLine: 1") == []
    assert run("writeInfoLine: 2", capture_output=True) == ([], "2\n")
    assert capsys.readouterr().out == "1\n"


def test_a_script_is_confined_and_the_refusal_says_what_to_pass(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = 'writeFile: "out.txt", 1'

    with pytest.raises(PraatError, match=r"run\(\.\.\., folder="):
        run(script)
    assert not (tmp_path / "out.txt").exists()
    run(script, folder=".")
    assert (tmp_path / "out.txt").read_text() == "1"


def test_a_script_file_starts_from_its_own_folder_or_the_working_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (own := tmp_path / "scripts").mkdir()
    (own / "read.praat").write_text("include more.inc")
    (own / "more.inc").write_text('writeInfo: readFile$ ("where.txt")')
    (own / "where.txt").write_text("beside")
    (tmp_path / "where.txt").write_text("working")

    assert run_file(own / "read.praat", capture_output=True)[1] == "beside"
    kept = run_file("scripts/read.praat", capture_output=True, keep_cwd=True, folder=".")
    assert kept[1] == "working"
    with pytest.raises(PraatError, match="outside"):
        run_file("scripts/read.praat", keep_cwd=True)


def test_an_analysis_gives_the_host_its_threads_back(sound):
    with threadpool_limits(2, "blas"):
        sound.to_pitch()
        with pytest.raises(PraatError):
            sound.to_pitch(pitch_floor=0.1)

        assert {
            pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"
        } == {2}


def test_blocks_are_computed_with_one_thread_of_linear_algebra():
    seen = []
    with threadpool_limits(2, "blas"):
        for_each_block(4, 1, lambda _: seen.extend(threadpool_info()))

    own = [pool for pool in seen if pool["user_api"] == "blas"]
    assert min(pool["num_threads"] for pool in own) == 1  # One loaded later may have more.


def test_numpy_takes_a_sound_for_its_samples(sound):
    np.testing.assert_array_equal(np.hanning(8000) * sound, np.hanning(8000) * sound.values)


def test_warnings_have_their_own_class(sound):
    with pytest.warns(praatlike.PraatWarning):
        call([sound, sound.to_text_grid("a", "")], "Extract non-empty intervals", 1, False)


@pytest.mark.parametrize("name", index.TYPES)
def test_what_is_public_is_described(name):
    kind = getattr(praatlike, name)
    listed = {word for base in kind.__mro__ for word in vars(base).get("public", "").split()}
    members = {word: getattr(kind, word, None) for word in listed}

    written = {k: v for k, v in members.items() if callable(v) or isinstance(v, property)}
    assert [word for word, member in written.items() if not inspect.getdoc(member)] == []


def test_scripts_load_nothing_of_this(tmp_path):
    (script := tmp_path / "a.praat").write_text('Create Sound from formula: "a", 1, 0, 1, 99, "0"')
    command = [sys.executable, "-X", "importtime", "-m", "praatlike", script]

    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "praatlike.runtime" in imported and "api.ported" not in imported
