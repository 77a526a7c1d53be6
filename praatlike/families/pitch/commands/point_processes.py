"""Filling and combining PointProcesses, and converting them to and from other types."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import IntensityTier, PitchTier, RealTier
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier, TextTier
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import point_process
from praatlike.numerics.signals.overlap_add import MAXIMUM_PERIOD
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, RealVector, Word, written
from praatlike.runtime.session import Session

_LABELS = TIME_RANGE | {
    "start_time": "Start time (s)",
    "end_time": "End time (s)",
    "density": "Density (/s)",
    "period": "Period (s)",
    "maximum_voiced_period": "Maximum voiced period (s)",
    "maximum_period": "Maximum period (s)",
    "mean_period": "Mean period (s)",
    "maximum_interval": "Maximum interval (s)",
    "frequency": "Frequency (Hz)",
    "intensity": "Intensity (dB)",
}


@command("Create Poisson process...", labels=_LABELS)
def create_poisson(
    session: Session,
    name: Word = "poisson",
    start_time: float = 0.0,
    end_time: float = 1.0,
    density: Positive = 100.0,
) -> PointProcess:
    """Scatter points at random, on average `density` per second."""
    if end_time < start_time:
        raise ScriptError(f"The end time ({end_time:g}) is before the start time ({start_time:g}).")
    expected = (end_time - start_time) * density
    point_process.check_count(expected, "Lower the density.")
    times = session.random.uniform(start_time, end_time, session.random.poisson(expected))
    return PointProcess(start_time, end_time, np.sort(times).tolist())


@command("Add points...")
def add_points(points: PointProcess, times: RealVector = written("0.1 0.2 0.5")) -> None:
    """Add several points. Unlike "Add point", this can put two at one time."""
    points.times = sorted(points.times + _defined(times))


def _defined(times: FloatArray) -> list[float]:
    if not (defined := np.isfinite(times)).all():
        raise ScriptError(f"Time number {defined.argmin() + 1} is undefined.")
    listed: list[float] = times.tolist()
    return listed


def _merge(points: PointProcess, times: FloatArray) -> None:
    points.times = sorted([*points.times, *set(times.tolist()).difference(points.times)])


@command("Fill...", labels=_LABELS)
def fill(
    points: PointProcess,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    period: Positive = 0.01,
) -> None:
    """Add evenly spaced points in a range."""
    start, end = points.range_or_domain(left_time_range, right_time_range)
    _merge(points, point_process.evenly_spaced(start, end, period))


@command("Voice...", labels=_LABELS)
def voice(
    points: PointProcess, period: Positive = 0.01, maximum_voiced_period: Positive = MAXIMUM_PERIOD
) -> None:
    """Fill the voiceless stretches with evenly spaced points."""
    domain = points.xmin, points.xmax
    _merge(points, point_process.between_runs(points.xs(), *domain, period, maximum_voiced_period))


@command("Union", name="union")
def union(first: PointProcess, second: PointProcess) -> PointProcess:
    """Give the points that are in either."""
    times = sorted({*first.times, *second.times})
    return PointProcess(min(first.xmin, second.xmin), max(first.xmax, second.xmax), times)


@command("Intersection", name="intersection")
def intersection(first: PointProcess, second: PointProcess) -> PointProcess:
    """Give the points that are in both, at exactly the same time."""
    start, end = max(first.xmin, second.xmin), min(first.xmax, second.xmax)
    if end < start:
        raise ScriptError("The two time domains do not overlap.")
    return PointProcess(start, end, sorted(set(first.times).intersection(second.times)))


@command("Difference", name="difference")
def difference(first: PointProcess, second: PointProcess) -> PointProcess:
    """Give the points of the first that are not in the second."""
    return PointProcess(first.xmin, first.xmax, sorted(set(first.times).difference(second.times)))


@command("To TextGrid (vuv)...", labels=_LABELS)
def to_voicing_grid(
    pulses: PointProcess, maximum_period: Positive = 0.02, mean_period: float = 0.01
) -> TextGrid:
    """Label the runs of pulses "V", with half a mean period around them, and the rest "U"."""
    domain = pulses.xmin, pulses.xmax
    edges, labels = [pulses.xmin], []
    for start, end in point_process.voiced_intervals(
        pulses.xs(), *domain, maximum_period, mean_period
    ):
        if start > edges[-1]:
            edges.append(start)
            labels.append("U")
        edges.append(end)
        labels.append("V")
    if edges[-1] < pulses.xmax or not labels:
        edges.append(pulses.xmax)
        labels.append("U")
    return TextGrid(*domain, [IntervalTier.from_edges(edges, labels).named("vuv")])


@command("To PitchTier...", labels=_LABELS)
def to_pitch_tier(pulses: PointProcess, maximum_interval: Positive = 0.02) -> PitchTier:
    """Put the frequency of each period at its middle."""
    points = point_process.gap_frequencies(pulses.xs(), maximum_interval)
    return PitchTier.of(pulses.xmin, pulses.xmax, *points)


@command("Up to PitchTier...", labels=_LABELS)
def up_to_pitch_tier(points: PointProcess, frequency: Positive = 190.0) -> PitchTier:
    """Give all points one frequency."""
    values = np.full(len(points.times), frequency)
    return PitchTier.of(points.xmin, points.xmax, points.xs(), values)


@command("Up to IntensityTier...", labels=_LABELS)
def up_to_intensity_tier(points: PointProcess, intensity: Positive = 70.0) -> IntensityTier:
    """Give all points one intensity."""
    values = np.full(len(points.times), intensity)
    return IntensityTier.of(points.xmin, points.xmax, points.xs(), values)


@command("Up to TextTier...")
def up_to_text_tier(points: PointProcess, text: str = "") -> TextTier:
    """Give all points one label."""
    times = list(dict.fromkeys(points.times))
    return TextTier(points.xmin, points.xmax, times, [text] * len(times))


@command("Down to PointProcess")
def down_to_points(tier: RealTier) -> PointProcess:
    """Keep the times of the points, without their values."""
    return PointProcess(tier.xmin, tier.xmax, tier.times.copy())


@command("To Matrix")
def to_matrix(points: PointProcess) -> Matrix:
    """Give the times as one row."""
    if not points.times:
        raise ScriptError("The PointProcess has no points, and a Matrix cannot be empty.")
    columns = Axis(1.0, float(len(points.times)), 1.0, 1.0)
    return Matrix(points.xs()[None], columns, Axis(1.0, 1.0, 1.0, 1.0))


@command("To PointProcess")
def from_matrix(matrix: Matrix) -> PointProcess:
    """Take the first row as times. The domain runs from the earliest to the latest."""
    times = sorted(set(_defined(matrix.values[0])))
    return PointProcess(times[0], times[-1], times)
