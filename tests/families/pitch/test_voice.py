import re

import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike import Interpreter, PointProcess, ScriptError, Sound

TIMES = np.arange(0.5, 16000) / 16000


def vowel(pulses, heights=1.0):
    """A damped resonance at 700 Hz after each pulse."""
    lags = np.maximum(TIMES[:, None] - pulses, 0)
    shapes = (lags / 0.001) ** 2 * np.exp(-lags / 0.0006) * np.sin(2 * np.pi * 700 * lags)
    return Sound((shapes * heights).sum(axis=1), 16000)


def glide():
    """From 100 to 200 Hz."""
    phase = 2 * np.pi * (100 * TIMES + 50 * TIMES**2)
    return Sound(np.sin(phase) + 0.5 * np.sin(2 * phase), 16000)


def reported(report, label):
    return float(re.search(re.escape(label) + r": ([-\d.]+)", report)[1])


@pytest.mark.parametrize("spread", [0.002, 0.01, 0.02])
def test_the_voice_report_finds_a_set_jitter_and_shimmer(spread):
    rng = np.random.default_rng(1)
    gaps, heights = 0.008 * rng.normal(1, spread, 120), rng.normal(1, 3 * spread, 121)
    sound = vowel(np.cumsum([0.015, *gaps]), heights)
    pitch = sound.to_pitch_cc()

    report = sound.voice_report(pitch, sound.to_point_process_cc(pitch))

    jitter, shimmer = (100 * np.abs(np.diff(x)).mean() / x.mean() for x in (gaps, heights))
    assert reported(report, "Jitter (local)") == pytest.approx(jitter, rel=0.03)
    assert reported(report, "Shimmer (local)") == pytest.approx(shimmer, rel=0.05)
    assert reported(report, "Mean pitch") == pytest.approx(1 / gaps.mean(), rel=0.003)
    assert reported(report, "Number of voice breaks") == 0


def test_the_voice_report_needs_no_pulses_and_sees_a_break_before_the_last():
    sound = glide()
    pitch = sound.to_pitch()

    without = sound.voice_report(pitch, PointProcess(0.0, 1.0))
    broken = sound.voice_report(pitch, PointProcess(0.0, 1.0, [0.5, 0.51, 0.52, 0.53, 0.9]))

    assert "Jitter (local): --undefined--" in without
    assert "Mean of the curve: --undefined-- dB" in without
    assert reported(broken, "Number of voice breaks") == 1


def test_one_pitch_serves_reports_with_other_thresholds():
    sound = glide()
    parts = sound.to_pitch(), PointProcess(0.0, 1.0)

    reports = [sound.voice_report(*parts, voicing_threshold=limit) for limit in (0.45, 1.1)]

    assert [reported(text, "locally unvoiced frames") for text in reports] == [0, 100]


@pytest.mark.parametrize("ratio", [0.85, 1, 1.2])
def test_changing_the_formants_leaves_a_glide_on_time(ratio):
    pitch = glide().change_gender(75, 600, ratio, 0, 1, 1).to_pitch()

    times = np.linspace(0.2, 0.8, 50)
    assert abs(np.mean(pitch.list_values_at_times(times) - (100 + 100 * times))) < 0.7


def test_changing_gender_sets_the_median_the_range_and_the_duration():
    pitch = glide().change_gender(75, 600, 1.1, 220, 0, 1.5).to_pitch()

    assert pitch.xmax == pytest.approx(1.5)
    assert_allclose(pitch.list_values_at_times([0.3, 0.75, 1.2]), 220, atol=1)


def test_a_sound_that_is_lengthened_fourfold_is_all_there():
    longer = glide().lengthen_overlap_add(75, 600, 4)

    assert longer.values.shape == (1, 64000)
    assert longer.to_pitch().get_value_at_time(3.6) == pytest.approx(190, abs=1)


def test_lengthening_obeys_the_seed():
    def lengthened(seed):
        praat = Interpreter(seed=seed)
        praat.select(praat.add(Sound(np.random.default_rng(0).normal(size=4000), 8000)))
        return praat.call("Lengthen (overlap-add)", 75, 600, 1.5)

    assert lengthened(1) == lengthened(1) != lengthened(2)


def test_changing_the_gender_of_silence_warns():
    warnings = []
    praat = Interpreter(warn=warnings.append)
    praat.select(praat.add(Sound(np.zeros(8000), 8000)))

    changed = praat.call("Change gender", 75, 600, 1.2, 0, 1, 1)

    assert changed.values.shape == (1, 8000)
    assert not changed.values.any()
    assert "no voiced part" in warnings[0]


@pytest.mark.parametrize(
    "method",
    ["to_manipulation", "to_point_process_periodic_cc", "to_point_process_zeroes", "change_gender"],
)
def test_an_undefined_sample_is_named(method):
    sound = glide()
    sound.values[0, 99] = np.nan

    with pytest.raises(ScriptError, match="Sample 100 of the sound is undefined"):
        getattr(sound, method)()


def test_a_manipulation_holds_copies_and_moves_them_in_time():
    manipulation = glide().to_manipulation()
    tier, before = manipulation.extract_pitch_tier(), manipulation.get_resynthesis_overlap_add()
    manipulation.replace_pitch_tier(tier)

    tier.formula("2 * self")
    manipulation.shift_times_by(2)

    after = manipulation.get_resynthesis_overlap_add()
    assert after.xmin == 2
    assert_allclose(after.values, before.values, atol=1e-9)


def test_a_manipulation_that_was_saved_without_its_sound_says_what_to_do(praat):
    manipulation = glide().to_manipulation()
    manipulation.sound = None
    praat.select(praat.add(manipulation))
    praat.call("Save as binary file", "m")

    assert praat.call("Read from file", "m") == manipulation
    with pytest.raises(ScriptError, match="without its sound"):
        praat.call("Get resynthesis (overlap-add)")
