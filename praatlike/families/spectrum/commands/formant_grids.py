"""Making and changing a FormantGrid, and converting between it and a Formant."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.real_tiers import RealTier
from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.formant_fields import LABELS
from praatlike.families.spectrum.formant_grid import FormantGrid
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.objects.grid import ArrayGrid, checked_position
from praatlike.objects.timed import check_time_range
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, Word, written

_MAX_FORMANTS = 10_000
_LABELS = LABELS | {
    "start_time": "Start time (s)",
    "end_time": "End time (s)",
    "from_time": "From time (s)",
    "to_time": "To time (s)",
    "initial_first_formant": "Initial first formant (Hz)",
    "initial_formant_spacing": "Initial formant spacing (Hz)",
    "initial_first_bandwidth": "Initial first bandwidth (Hz)",
    "initial_bandwidth_spacing": "Initial bandwidth spacing (Hz)",
    "frequency": "Frequency (Hz)",
    "bandwidth": "Bandwidth (Hz)",
    "intensity": "Intensity (Pa²)",
}


class FormantPoints(ArrayGrid, family=True):
    """The values of the tiers as a formula sees them: a row for each, padded with zeros."""

    def __init__(self, tiers: list[RealTier]) -> None:
        self.values = np.zeros((len(tiers), max(len(tier.times) for tier in tiers)))
        for row, tier in zip(self.values, tiers, strict=True):
            row[: len(tier.values)] = tier.values


@command("Create FormantGrid...", labels=_LABELS)
def create(
    name: Word = "schwa",
    start_time: float = 0.0,
    end_time: float = 1.0,
    number_of_formants: Natural = 10,
    initial_first_formant: Positive = 550.0,
    initial_formant_spacing: Positive = 1100.0,
    initial_first_bandwidth: float = 60.0,
    initial_bandwidth_spacing: float = 50.0,
) -> FormantGrid:
    """Make formants that are evenly spaced, each with one point in the middle of the domain."""
    check_time_range(start_time, end_time)
    check_size(number_of_formants, limit=_MAX_FORMANTS, unit="formants")
    middle = 0.5 * start_time + 0.5 * end_time

    def tiers(first: float, spacing: float) -> list[RealTier]:
        values = [first + position * spacing for position in range(number_of_formants)]
        return [RealTier(start_time, end_time, [middle], [value]) for value in values]

    frequencies = tiers(initial_first_formant, initial_formant_spacing)
    bandwidths = tiers(initial_first_bandwidth, initial_bandwidth_spacing)
    return FormantGrid(start_time, end_time, frequencies, bandwidths)


@command("Add formant point...", labels=_LABELS)
def add_formant_point(
    grid: FormantGrid, formant_number: Natural = 1, time: float = 0.5, frequency: Positive = 550.0
) -> None:
    """Add a point to a formant's frequencies, unless it has one at that time."""
    _tier(grid.frequencies, formant_number).insert(time, frequency)


@command("Add bandwidth point...", labels=_LABELS)
def add_bandwidth_point(
    grid: FormantGrid, formant_number: Natural = 1, time: float = 0.5, bandwidth: Positive = 100.0
) -> None:
    """Add a point to a formant's bandwidths, unless it has one at that time."""
    _tier(grid.bandwidths, formant_number).insert(time, bandwidth)


@command("Remove formant points between...", labels=_LABELS)
def remove_formant_points(
    grid: FormantGrid, formant_number: Natural = 1, from_time: float = 0.3, to_time: float = 0.7
) -> None:
    """Remove a formant's frequency points from one time to another, both included."""
    for tier in grid.frequencies[formant_number - 1 : formant_number]:
        tier.delete(tier.points_in(from_time, to_time))


@command("Remove bandwidth points between...", labels=_LABELS)
def remove_bandwidth_points(
    grid: FormantGrid, formant_number: Natural = 1, from_time: float = 0.3, to_time: float = 0.7
) -> None:
    """Remove a formant's bandwidth points from one time to another, both included."""
    for tier in grid.bandwidths[formant_number - 1 : formant_number]:
        tier.delete(tier.points_in(from_time, to_time))


@command("Formula (frequencies)...")
def frequency_formula(
    grid: FormantGrid, formula: Formula = written("if row = 2 then self + 200 else self fi")
) -> None:
    """Give each frequency the value of a formula. In it `row` is the formant, `col` the point."""
    if not any(tier.times for tier in grid.frequencies):
        return
    points = FormantPoints(grid.frequencies)
    formula.apply(points)
    rows = [points.values[i, : len(tier.times)] for i, tier in enumerate(grid.frequencies)]
    for number, row in enumerate(rows, 1):
        if not np.isfinite(row).all():
            point = np.isfinite(row).argmin() + 1
            raise ScriptError(f"The formula is undefined for point {point} of formant {number}.")
    for row, tier in zip(rows, grid.frequencies, strict=True):
        tier.values = row.tolist()


@command("To Formant...", labels=_LABELS)
def to_formant(grid: FormantGrid, time_step: Positive = 0.01, intensity: float = 0.1) -> Formant:
    """Sample the curves at evenly spaced times."""
    if intensity < 0:
        raise ScriptError("The intensity cannot be negative.")
    n_formants, steps = len(grid.frequencies), (grid.xmax - grid.xmin) / time_step
    check_size(2 * n_formants + 2, steps)
    count = math.floor(steps) + 1
    first = 0.5 * (grid.xmin + grid.xmax - (count - 1) * time_step)
    x = Axis(grid.xmin, grid.xmax, time_step, first)
    times = x.centres(count)

    def sampled(tiers: list[RealTier]) -> FloatArray:
        values = np.full((n_formants, count), np.nan)
        for row, tier in zip(values, tiers, strict=False):
            if tier.times:
                row[:] = np.interp(times, *tier.arrays())
        return values

    frequencies, bandwidths = sampled(grid.frequencies), sampled(grid.bandwidths)
    counts = np.full(count, n_formants, np.intp)
    return Formant(x, frequencies, bandwidths, np.full(count, intensity), counts, n_formants)


@command("Down to FormantGrid")
def from_formant(formant: Formant) -> FormantGrid:
    """Make a point of each frequency and of each bandwidth."""
    domain, times = (formant.xmin, formant.xmax), formant.xs()
    numbers = range(1, formant.table_width + 1)
    frequencies = [RealTier.of(*domain, times, formant.frequency_track(i)) for i in numbers]
    bandwidths = [RealTier.of(*domain, times, formant.bandwidth_track(i)) for i in numbers]
    return FormantGrid(*domain, frequencies, bandwidths)


def _tier(tiers: list[RealTier], number: int) -> RealTier:
    return tiers[checked_position(number, len(tiers), "formant")]
