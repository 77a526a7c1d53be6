import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.errors import DataError
from praatlike.numerics.signals import point_process, tiers


def random_tier(seed, count=12):
    rng = np.random.default_rng(seed)
    return np.sort(rng.uniform(0, 2, count)), rng.uniform(80, 300, count)


@pytest.mark.parametrize(("start", "end"), [(-1, 3), (0.7, 1.2), (2.5, 3), (0.5, 0.501)])
def test_curve_statistics_match_dense_sampling(start, end):
    times, values = random_tier(1)
    grid = start + (end - start) * np.arange(0.5, 200_000) / 200_000
    dense = np.interp(grid, times, values)

    assert tiers.value_at(times.tolist(), values.tolist(), grid[7]) == pytest.approx(dense[7])
    assert tiers.curve_mean(times, values, start, end) == pytest.approx(dense.mean())
    deviation = tiers.curve_deviation(times, values, start, end)
    assert deviation == pytest.approx(dense.std(), rel=1e-6, abs=1e-9)


def test_pulses_lie_where_the_phase_is_half_a_cycle():
    times, values = random_tier(2)

    pulses = tiers.pulse_times(times, values, -0.1, 2.1)

    cycles = [tiers.area(times, values, -0.1, pulse) for pulse in pulses]
    assert_allclose(cycles, np.arange(0.5, tiers.area(times, values, -0.1, 2.1)))


def test_too_many_pulses_are_refused():
    with pytest.raises(DataError, match="limit"):
        tiers.pulse_times(np.zeros(1), np.array([1e12]), 0, 1)


def test_the_time_map_is_the_area_and_can_be_undone():
    times, values = random_tier(3)
    durations = tiers.TimeMap(times, values / 200, -0.5)

    for time in np.linspace(-0.4, 2.5, 40):
        target = durations.target(time)
        assert target == pytest.approx(-0.5 + tiers.area(times, values / 200, -0.5, time))
        assert durations.source(target) == pytest.approx(time)


@pytest.mark.parametrize("seed", range(5))
def test_stylizing_equals_removing_the_closest_point_one_at_a_time(seed):
    times, values = random_tier(seed, 40)
    kept = list(range(40))
    while len(kept) > 2:
        lines = [
            np.interp(times[b], times[[a, c]], values[[a, c]])
            for a, b, c in zip(kept, kept[1:], kept[2:], strict=False)
        ]
        distances = np.abs(12 * np.log2(values[kept[1:-1]] / lines))
        if distances.min() > 5:
            break
        del kept[distances.argmin() + 1]

    assert tiers.stylize(times.tolist(), values.tolist(), 5, True) == kept


def test_quadratic_interpolation_meets_halfway_at_the_mean():
    tier = np.array([0.0, 1]), np.array([100.0, 400])

    times, values = tiers.interpolate_quadratically(*tier, 1, False)

    assert times.tolist() == [0, 0.25, 0.5, 0.75, 1]
    assert values.tolist() == [100, 137.5, 250, 362.5, 400]
    assert tiers.interpolate_quadratically(*tier, 1, True)[1][2] == pytest.approx(200)


def test_voicing_leaves_a_run_at_the_very_start_alone():
    pulses = np.arange(31) / 100

    added = point_process.between_runs(pulses, 0, 0.5, 0.01, 0.02)

    assert_allclose(added, 0.3075 + np.arange(19) / 100)


def test_voiced_intervals_stay_apart_and_inside_the_domain():
    pulses = np.array([0, 0.125, 0.375, 0.875, 1.5])

    intervals = point_process.voiced_intervals(pulses, 0, 1, 0.125, 0.375)

    assert intervals == [(0, 0.3125), (0.3125, 0.5625), (0.6875, 1)]


def test_a_point_beyond_the_domain_draws_the_pulses_on_to_it():
    pulses = tiers.pulse_times(np.array([1.0]), np.array([4.0]), 0, 0.5)

    assert pulses.tolist() == [0.125, 0.375, 0.625, 0.875]
