"""Spectrum, Spectrogram, Ltas and MFCC, beyond the conformance cases."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike import ScriptError, Sound, call

pytestmark = pytest.mark.filterwarnings("error")

DATA = Path(__file__).parents[2] / "conformance" / "data" / "speech"
RATE = 8000
TIMES = (np.arange(RATE) + 0.5) / RATE
ANALYSES = {
    "To Spectrum": ["yes"],
    "To Spectrogram": [0.005, 5000, 0.002, 20, "Gaussian"],
    "To Ltas": [100],
    "To MFCC": [12, 0.015, 0.005, 100, 100, 0],
    "To PowerCepstrogram": [60, 0.02, 4000, 50],
}


def tone(frequency):
    return np.sin(2 * np.pi * frequency * TIMES)


def noise(seed=0):
    return np.random.default_rng(seed).normal(size=RATE)


def analysed(samples, title):
    return call(Sound(samples, RATE), title, *ANALYSES[title])


def test_two_equal_tones_have_their_centre_and_spread():
    spectrum = Sound(tone(1000) + tone(2000), RATE).to_spectrum(False)

    assert spectrum.get_centre_of_gravity(2) == pytest.approx(1500)
    assert spectrum.get_standard_deviation(2) == pytest.approx(500)
    assert spectrum.get_skewness(2) == pytest.approx(0, abs=1e-9)
    assert spectrum.get_kurtosis(2) == pytest.approx(-2)


def test_formula_filters_each_channel_and_keeps_the_times():
    low, high = (np.sin(2 * np.pi * f * np.arange(1024) / 1024) for f in (100, 300))
    sound = Sound([low + high, high - 2 * low], 1024, start_time=5)

    filtered = call(sound, "Filter (formula)", "if x < 200 then self else 0 fi")

    assert_allclose(filtered.values, [low, -2 * low], atol=1e-12)
    assert filtered.x == sound.x


def test_nearest_maximum_is_the_nearest_of_all_peaks():
    spectrum = analysed(noise(), "To Spectrum").cepstral_smoothing(700)
    peaks = call(spectrum, "To SpectrumTier (peaks)").frequencies

    for frequency in np.linspace(1, 5000, 40):
        nearest = peaks[np.abs(peaks - frequency).argmin()]
        assert spectrum.get_frequency_of_nearest_maximum(frequency) == pytest.approx(nearest)


def test_hann_band_heeds_a_first_bin_above_zero():
    spectrogram = Sound(noise(), RATE).to_spectrogram(0.03, 4000, 0.01, 100)
    spectrum = spectrogram.to_spectrum_slice(0.5)
    before = spectrum.values[0].copy()

    call(spectrum, "Filter (pass Hann band)", 1000, 0, 400)

    phases = np.clip((spectrum.xs() - 600) / 800, 0, 1)
    assert spectrum.x.first > 0
    assert_allclose(spectrum.values[0], before * np.sin(np.pi / 2 * phases) ** 2, atol=1e-12)


def test_ltas_is_indexed_like_a_mono_sound(praat):
    output = praat.run(
        """Create simple Matrix: "m", 1, 4, ~ 10 * col
        ltas = To Ltas
        writeInfo: object [ltas, 2], " ", object (ltas, 2.5), " ", object [ltas, 5]"""
    ).output

    assert output.split() == ["20", "25", "0"]


def test_slope_of_a_known_tilt_is_found_per_decade():
    ltas = analysed(noise(), "To Ltas")
    ltas.formula("70 - 20 * log10 (x) + 30 * (col = 9)")

    report = call(ltas, "Report spectral trend", 100, 4000, "logarithmic", "robust")

    slope, offset = (float(line.split()[1]) for line in report.splitlines()[1:])
    assert (slope, offset) == pytest.approx((-20, 70))


@pytest.mark.parametrize("title", ["To MFCC", "To PowerCepstrogram"])
def test_speech_in_the_right_channel_alone_is_analysed(title):
    assert analysed([0 * noise(), noise()], title) == analysed(noise() / 2, title)


@pytest.mark.parametrize("title", ["To Spectrum", "To Ltas", "To MFCC", "To PowerCepstrogram"])
def test_channels_in_antiphase_are_silence(title):
    assert analysed([noise(), -noise()], title) == analysed(np.zeros(RATE), title)


def test_spectrogram_hears_channels_in_antiphase():
    both, one = (analysed(samples, "To Spectrogram") for samples in ([noise(), -noise()], noise()))

    assert_allclose(both.values, one.values)


def test_undefined_sample_spoils_only_its_own_frames_of_a_spectrogram():
    spectrogram = analysed(np.where(np.arange(RATE) == 4000, np.nan, noise()), "To Spectrogram")

    spoilt = spectrogram.xs()[np.isnan(spectrogram.values).any(axis=0)]

    assert 0.495 < spoilt.min() < spoilt.max() < 0.505


def test_undefined_sample_is_refused_by_the_cepstrogram():
    with pytest.raises(ScriptError, match="Sample 8 of the sound is undefined"):
        analysed(np.where(np.arange(RATE) == 7, np.nan, noise()), "To PowerCepstrogram")


@pytest.mark.parametrize("title", ["To Spectrogram", "To Ltas", "To MFCC", "To PowerCepstrogram"])
def test_sound_that_is_too_short_is_refused(title):
    with pytest.raises(ScriptError, match="longer sound"):
        analysed(noise()[:40], title)


def test_single_mel_filter_is_an_error():
    with pytest.raises(ScriptError, match="no room for two filters"):
        call(Sound(noise(), RATE), "To MFCC", 12, 0.015, 0.005, 100, 2000, 0)


def test_spectrum_of_version_0_has_the_other_sign(praat, tmp_path):
    text = (DATA / "vowel.Spectrum").read_text(encoding="utf-8")
    (tmp_path / "old").write_text(text.replace("Spectrum 2", "Spectrum"), encoding="utf-8")

    old, new = (praat.call("Read from file", path) for path in ("old", DATA / "vowel.Spectrum"))

    assert_allclose(old.values, new.values * [[1], [-1]])


def test_frames_have_a_row_for_each_bin_or_frame():
    pytest.importorskip("pandas")
    spectrogram, mfcc = (analysed(tone(1000), title) for title in ("To Spectrogram", "To MFCC"))
    spectrum, ltas = (analysed(tone(1030), title) for title in ("To Spectrum", "To Ltas"))

    cells, bands, bins = spectrogram.to_pandas(), ltas.to_pandas(), spectrum.to_pandas()

    time, frequency, power = cells.iloc[12_345]
    assert power == pytest.approx(spectrogram.get_power_at(time, frequency))
    assert bands.frequency[bands.level.idxmax()] == 1050
    assert bins.imaginary[99] == spectrum.get_imaginary_value_in_bin(100)
    assert mfcc.to_pandas().c3[4] == mfcc.get_value_in_frame(5, 3)
