"""Audio files as recorders and other programs leave them, and as we save them."""

import io
import os
import pickle
import random
import struct
import subprocess
import sys
import tracemalloc
import wave

import numpy as np
import pytest
import soundfile
from numpy.testing import assert_allclose, assert_array_equal

from praatlike import Interpreter, LongSound, ScriptError, Sound
from praatlike.errors import InternalError

pytestmark = pytest.mark.filterwarnings("error")

WHOLE = np.random.default_rng(1).integers(-128, 128, (1000, 2)).astype(np.int16) * 256
SAMPLES = WHOLE.T / 32768


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def praat(tmp_path, warnings):
    return Interpreter(tmp_path, warn=warnings.append)


def encoded(data=WHOLE, container="WAV", subtype="PCM_16", rate=8000):
    stream = io.BytesIO()
    soundfile.write(stream, data, rate, subtype, format=container)
    return stream.getvalue()


def with_lengths(riff, data):
    wav = encoded()
    return wav[:4] + struct.pack("<I", riff) + wav[8:40] + struct.pack("<I", data) + wav[44:]


def with_flac_length(count):
    flac = encoded(container="FLAC")
    fields = int.from_bytes(flac[18:26]) >> 36 << 36 | count
    return flac[:18] + fields.to_bytes(8) + flac[26:]


@pytest.fixture(params=["whole", "long"])
def read(request, praat, tmp_path):
    def samples_of(data, name="a.wav"):
        (tmp_path / name).write_bytes(data)
        if request.param == "whole":
            return praat.call("Read from file", name).values
        praat.call("Open long sound file", name)
        return praat.call("Extract part", 0, 0, True).values

    return samples_of


@pytest.mark.parametrize("container", ["WAV", "WAVEX", "RF64"])
@pytest.mark.parametrize("subtype", ["PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE"])
def test_wav_of_any_width_gives_the_same_samples(read, warnings, container, subtype):
    assert_array_equal(read(encoded(SAMPLES.T, container, subtype), "no_extension"), SAMPLES)
    assert not warnings


@pytest.mark.parametrize("length", [0, 0x7FFFF000, 0x7FFFFFFF, 0xFFFFFFFF])
def test_an_unknown_length_means_all_that_follows(read, warnings, length):
    assert_array_equal(read(with_lengths(length, length)), SAMPLES)
    assert not warnings


@pytest.mark.parametrize(
    ("length", "said"), [(400, "100"), (4036, "1,009"), (10**9, "250,000,000")]
)
def test_a_wrong_length_is_reported_and_costs_no_memory(read, warnings, length, said):
    tracemalloc.start()
    samples = read(with_lengths(length + 36, length))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert_array_equal(samples, SAMPLES)
    assert [f"holds 1,000 samples, although its header says {said}." in w for w in warnings] == [
        True
    ]
    assert peak < 50e6


@pytest.mark.parametrize(
    "trailer", [b"LIST\4\0\0\0INFO", b"LIST\xff\0\0\0IN", b"TAG" + b" " * 125, b"\0" * 100, b"\n"]
)
def test_metadata_after_the_samples_is_not_audio(read, warnings, trailer):
    assert_array_equal(read(encoded() + trailer), SAMPLES)
    assert not warnings


@pytest.mark.parametrize(("count", "n_warnings"), [(0, 0), (2**35, 1)])
def test_the_length_of_a_flac_file_is_not_trusted(read, warnings, count, n_warnings):
    assert_array_equal(read(with_flac_length(count), "a.flac"), SAMPLES)
    assert len(warnings) == n_warnings


@pytest.mark.parametrize("container", ["WAV", "FLAC"])
def test_a_file_that_is_cut_short_gives_its_start(read, warnings, container):
    data = encoded(np.tile(WHOLE, (30, 1)), container)

    samples = read(data[: len(data) // 2 + 1])

    assert 10_000 < samples.shape[1] < 16_000
    assert_array_equal(samples, np.tile(SAMPLES, 30)[:, : samples.shape[1]])
    assert "header says 30,000" in warnings[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(encoded()[:44], "no samples"), (encoded()[:30], "damaged"), (b"", "damaged")],
)
def test_a_file_without_samples_is_an_error(read, data, cause):
    with pytest.raises(ScriptError, match=f'Cannot read ".*a.wav".*{cause}'):
        read(data)


@pytest.mark.parametrize("container", ["WAV", "WAVEX", "AIFF", "AU", "NIST", "FLAC"])
def test_a_damaged_header_is_read_or_refused_clearly(read, container):
    rng, data = random.Random(1), encoded(container=container)
    for _ in range(60):
        damaged = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(90)] = rng.choice([0, 1, 0x7F, 0xFF, rng.randrange(256)])
        try:
            assert read(bytes(damaged)).size <= 8 * len(data)
        except ScriptError as error:
            assert not isinstance(error, InternalError), error


def test_an_mp3_file_has_its_true_timing_which_is_said_once(read, warnings):
    click = 0.5 * np.sinc((np.arange(44100) - 20000) / 4)
    for _ in range(2):
        (samples,) = read(encoded(click, "MP3", "MPEG_LAYER_III", 44100), "a.mp3")

    assert (len(samples), samples.argmax()) == (44100, 20000)
    assert ["TextGrid" in text for text in warnings] == [True]


@pytest.mark.parametrize(
    "kind", [("WAV", "PCM_16"), ("FLAC", "PCM_16"), ("MP3", "MPEG_LAYER_III"), ("OGG", "VORBIS")]
)
def test_parts_of_a_long_sound_are_those_of_the_whole(praat, tmp_path, kind):
    noise = np.random.default_rng(1).uniform(-0.3, 0.3, 160_000)
    (tmp_path / "a").write_bytes(encoded(noise, *kind, rate=16000))
    (tmp_path / "a").rename(tmp_path / "a.mp3")
    whole, long = soundfile.read(tmp_path / "a.mp3")[0], praat.call("Open long sound file", "a.mp3")

    for start in (7, 0, 3, 3.5, 9.5):
        (part,) = long.extract_part(start, start + 0.5).values
        assert_allclose(part, whole[int(start * 16000) :][:8000], atol=1e-6)


def test_a_long_sound_is_cut_drawn_and_saved_in_little_memory(praat, tmp_path):
    (tmp_path / "a.wav").write_bytes(encoded(np.tile(WHOLE[:, 0], 9000)))
    script = """
        long = Open long sound file: "a.wav"
        Draw: 0, 0, 0, 0, "yes", "curve"
        Save as WAV file: "b.wav"
        Extract part: 1000, 1001, "no"
    """

    tracemalloc.start()
    praat.run(script)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert peak < 9e6 * 8 / 4
    assert (tmp_path / "b.wav").read_bytes() == (tmp_path / "a.wav").read_bytes()


def test_a_long_sound_survives_pickling_but_not_a_changed_file(tmp_path):
    (tmp_path / "a.wav").write_bytes(encoded())
    pickled = pickle.dumps(LongSound(tmp_path / "a.wav"))

    assert_array_equal(pickle.loads(pickled).extract_part(0, 0).values, SAMPLES)
    (tmp_path / "a.wav").write_bytes(encoded(WHOLE[:500]))
    with pytest.raises(ScriptError, match="has changed"):
        pickle.loads(pickled).extract_part(0, 0)


def test_saving_a_float_long_sound_clips_and_says_so(praat, tmp_path, warnings):
    (tmp_path / "a.wav").write_bytes(encoded(np.array([-1.5, 0.5, 1.0]), subtype="FLOAT"))

    praat.run('Open long sound file: "a.wav"\nSave as WAV file: "b.wav"')

    with wave.open(str(tmp_path / "b.wav")) as file:
        assert struct.unpack("<3h", file.readframes(9)) == (-32768, 16384, 32767)
    assert "2 of 3 samples were clipped" in warnings[0]


@pytest.mark.parametrize(
    "kind", ["WAV", "24-bit WAV", "32-bit WAV", "AIFF", "AIFC", "FLAC", "NIST", "NeXT/Sun"]
)
def test_what_is_saved_reads_back_equal(praat, kind):
    praat.add(Sound(SAMPLES, 8000))
    praat.call(f"Save as {kind} file", "saved")

    assert praat.call("Read from file", "saved") == Sound(SAMPLES, 8000)


def test_a_save_that_fails_leaves_the_old_file(praat, tmp_path):
    (tmp_path / "a.flac").write_bytes(b"old")
    praat.add(Sound(np.zeros((9, 10)), 8000))

    with pytest.raises(ScriptError, match="9 channels"):
        praat.call("Save as FLAC file", "a.flac")

    assert os.listdir(tmp_path) == ["a.flac"]
    assert (tmp_path / "a.flac").read_bytes() == b"old"


def test_a_script_without_audio_files_does_not_import_soundfile(tmp_path):
    program = """if True:
        import sys, praatlike
        praatlike.Interpreter(".").run('''
            Create Sound from formula: "s", 1, 0, 1, 8000, "x"
            Resample: 4000, 50
            Save as text file: "s.Sound"
            Read from file: "s.Sound"
        ''')
        print("soundfile" in sys.modules)
    """
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)

    assert done.stdout.strip() == b"False", done.stderr


@pytest.mark.parametrize("n_channels", [1, 2])
def test_a_wav_file_has_the_bytes_that_libsndfile_writes(tmp_path, n_channels):
    whole = np.tile(WHOLE[:, :n_channels], (100, 1))  # Several blocks.
    Sound(whole.T / 32768, 8000).save_as_wav_file(str(tmp_path / "a.wav"))
    assert (tmp_path / "a.wav").read_bytes() == encoded(whole)
