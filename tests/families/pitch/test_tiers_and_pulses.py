import numpy as np
import pytest
from numpy.testing import assert_allclose
from picture_reading import Drawing

from praatlike import DurationTier, PitchTier, PointProcess, ScriptError, Sound, TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, TextTier
from praatlike.picture import records


def test_the_curve_of_a_constant_has_no_spread():
    tier = PitchTier(0.0, 1.0, [0.25, 0.75], [100.0, 100.0])

    assert tier.get_standard_deviation_curve(0, 0) == 0


@pytest.mark.parametrize("start", [0.0, 0.5, 10.0])
def test_a_tier_gets_frames_over_its_whole_domain(start):
    pitch = PitchTier(start, start + 1, [start], [100.0]).to_pitch(0.02, 60, 400)

    assert_allclose(pitch.xs(), start + np.arange(0.01, 1, 0.02))


def test_a_point_that_exists_is_not_added_again():
    points = PointProcess(0.0, 1.0, [0.25, 0.5])

    points.add_point(0.5)
    points.add_point(0.25)

    assert points.times == points.union(points.copy()).times == [0.25, 0.5]


def test_poisson_points_obey_the_seed_and_the_density(praat):
    script = """random_initializeWithSeedUnsafelyButPredictably (3)
        Create Poisson process: "p", 2, 102, 100"""

    (first,), (second,) = praat.run(script).selected, praat.run(script).selected

    assert first == second
    assert len(first.times) == pytest.approx(10_000, abs=400)
    assert np.diff(first.times).std() == pytest.approx(0.01, rel=0.1)
    assert 2 <= first.times[0] < first.times[-1] <= 102


def test_scaling_a_textgrid_keeps_its_start_time():
    tiers = [IntervalTier.from_edges([1.0, 1.25, 2.0], "ab"), TextTier(1.0, 2.0, [1.5], ["p"])]

    grid = TextGrid(1.0, 2.0, tiers).to_text_grid_scale_times(DurationTier(1.0, 2.0, [1.0], [2.0]))

    assert (grid.xmax, grid.tiers[0].ends, grid.tiers[1].times) == (3, [1.5, 3], [2])


@pytest.mark.parametrize("count", [3, 100])
def test_a_formula_sees_the_times_and_the_points_that_it_has_changed(count):
    times = (np.arange(1.0, count + 1) ** 2).tolist()
    tier, level = PitchTier(0.0, 1.0, times, [1.0] * count), PitchTier(0.0, 1.0, times, times[:])

    tier.formula("x + if col > 1 then self [col - 1] else 0 fi")
    level.formula("self (x - 1e9)")

    assert tier.values == np.cumsum(times).tolist()
    assert level.values == [1] * count


def test_a_formula_with_an_undefined_result_changes_nothing():
    tier = PitchTier(0.0, 1.0, [0.25, 0.5], [100.0, 200.0])

    with pytest.raises(ScriptError, match=r"point at 0\.5 s would be undefined"):
        tier.formula("1 / (self - 200)")

    assert tier.values == [100, 200]


def test_a_tier_file_may_have_its_points_in_any_order_but_not_two_at_one_time(praat, tmp_path):
    head = '"ooTextFile"\n"PitchTier"\n0 1 3\n0.5 100\n0.25 50\n'
    (tmp_path / "twice").write_text(head + "0.5 100\n")
    (tmp_path / "two").write_text(head + "0.5 200\n")

    assert praat.call("Read from file", "twice") == PitchTier(0, 1, [0.25, 0.5], [50, 100])
    with pytest.raises(ScriptError, match=r"different values lie at 0\.5 s"):
        praat.call("Read from file", "two")


def test_data_frames_have_a_row_for_each_point():
    tier = PitchTier(0.0, 1.0, [0.25, 0.5], [100.0, 200.0])

    assert tier.to_pandas().to_dict("list") == {"time": [0.25, 0.5], "frequency": [100, 200]}
    assert tier.down_to_point_process().to_pandas().to_dict("list") == {"time": [0.25, 0.5]}


def test_info_gives_the_jitter_as_praat_does():
    assert PointProcess(0.0, 1.0, [0.5, 0.51, 0.52, 0.7]).info_lines()[-5:] == [
        "   Jitter (local): 127.500000%",
        "   Jitter (local, absolute): 85000.000000E-6 seconds",
        "   Jitter (rap): 85.000000%",
        "   Jitter (ppq5): --undefined--",
        "   Jitter (ddp): 255.000000%",
    ]


def test_a_channel_that_does_not_exist_is_refused_unless_the_sound_is_mono():
    assert Sound([-1, 1], 2).to_point_process_zeroes(2).times == [0.5]
    with pytest.raises(ScriptError, match="no channel 3"):
        Sound([[-1, 1], [1, -1]], 2).to_point_process_zeroes(3)


TIER = 'Create PitchTier: "t", 0, 1\nAdd point: 0.25, 100\nAdd point: 0.75, 300\n'


def test_a_tier_is_drawn_to_the_ends_of_the_range_and_cut_at_the_top(praat):
    drawing = Drawing(praat, TIER + 'Draw: 0, 0, 0, 200, "no", "lines and speckles"')

    assert drawing.axes == (0, 1, 0, 200)
    lines = [[0, 100, 0.25, 100], [0.25, 100, 0.5, 200]]
    assert_allclose(drawing.spans(records.Segments), lines, atol=1e-9)
    assert_allclose(drawing.points(records.Ellipses), [[0.25, 100]])


def test_pulses_are_drawn_as_dotted_verticals(praat):
    drawing = Drawing(praat, TIER + 'Down to PointProcess\nDraw: 0.5, 1, "no"')

    assert_allclose(drawing.spans(records.Segments, line_type="Dotted"), [[0.75, -1, 0.75, 1]])


def test_a_tier_prints_a_row_for_each_point():
    assert str(PitchTier(0.0, 1.0, [0.25], [100.0])).split()[-5:] == [
        *("time", "frequency"),
        *("1", "0.25", "100"),
    ]
    assert "0 points" in str(PitchTier(0.0, 1.0))


def test_a_sine_is_silent_throughout_an_unvoiced_stretch(praat):
    (sound,) = praat.run("""
        Create Matrix: "m", 0, 0.2, 20, 0.01, 0.005, 1, 1, 1, 1, 1, ~ 113 * (col < 8 or col > 11)
        To Pitch
        To Sound (sine): 1000, "at nearest zero crossings"
        """).selected

    assert np.flatnonzero(sound.values[0] == 0).tolist() == [0, *range(71, 111)]
