"""Making and reading a FormantTier."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.formant_tier import FormantTier
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.objects.timed import check_time_range
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Word
from praatlike.text.numbers import parse_number

_LABELS = {"start_time": "Start time (s)", "end_time": "End time (s)", "time": "Time (s)"}


@command("Create FormantTier...", labels=_LABELS)
def create(name: Word = "empty", start_time: float = 0.0, end_time: float = 1.0) -> FormantTier:
    """Make a FormantTier without points."""
    check_time_range(start_time, end_time)
    return FormantTier(start_time, end_time, [], [], [])


@command("Down to FormantTier")
def from_formant(formant: Formant) -> FormantTier:
    """Make a point of each frame."""
    counts = formant.counts.tolist()
    frequencies, bandwidths = (
        [frame[:count] for frame, count in zip(values.T.tolist(), counts, strict=True)]
        for values in (formant.frequencies, formant.bandwidths)
    )
    return FormantTier(formant.xmin, formant.xmax, formant.xs().tolist(), frequencies, bandwidths)


@command("Add point...", labels=_LABELS)
def add_point(
    tier: FormantTier, time: float = 0.5, frequencies_and_bandwidths: str = "500 50 1500 100"
) -> None:
    """Add a point with F1, B1, F2, B2 and so on, unless there is one at that time."""
    numbers = list(map(parse_number, frequencies_and_bandwidths.split()))
    if not numbers or len(numbers) % 2 or not all(map(math.isfinite, numbers)):
        raise ScriptError('Give a frequency and a bandwidth for each formant, as in "500 50".')
    tier.insert(time, numbers[::2], numbers[1::2])


@command("Get value at time...", unit=" Hz", labels=_LABELS)
def frequency_at(tier: FormantTier, formant_number: Natural = 1, time: float = 0.5) -> float:
    """Give a formant's frequency, interpolated linearly."""
    return tier.value_at(tier.frequencies, formant_number, time)


@command("Get bandwidth at time...", unit=" Hz", labels=_LABELS)
def bandwidth_at(tier: FormantTier, formant_number: Natural = 1, time: float = 0.5) -> float:
    """Give a formant's bandwidth, interpolated linearly."""
    return tier.value_at(tier.bandwidths, formant_number, time)


@command("Down to TableOfReal...")
def to_table(
    tier: FormantTier, include_formants: bool = True, include_bandwidths: bool = False
) -> TableOfReal:
    """Make a row for each point. A formant that a point lacks is 0."""
    if not tier.times:
        raise ScriptError("The tier has no points, and a TableOfReal needs a row.")
    check_size(len(tier.times), 2 * max(map(len, tier.frequencies)) + 1)
    is_wanted = {"F": include_formants, "B": include_bandwidths}
    columns = {"Time": tier.times}
    columns |= {label: cells for label, cells in tier.columns(0.0).items() if is_wanted[label[0]]}
    return TableOfReal(np.column_stack(list(columns.values())), None, list(columns))
