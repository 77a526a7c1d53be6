"""The values of a formant at a time, and its statistics over a range."""

import math
from typing import Literal, NamedTuple

from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.spectrum.formant import Formant, FormantUnit
from praatlike.families.spectrum.formant_fields import LABELS
from praatlike.numerics.descriptive import quantile_of_defined
from praatlike.numerics.signals.curves import curve_mean, curve_value, standard_deviation
from praatlike.numerics.signals.extrema import curve_extremum
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural


class _FormantSearch(NamedTuple):
    formant_number: Natural = 1
    time_range: Bounds = Bounds()
    unit: FormantUnit = "hertz"
    interpolation: Literal["none", "parabolic"] = "parabolic"

    def extremum(self, formant: Formant, sign: int) -> tuple[float, float]:
        track = formant.frequency_track(self.formant_number, self.unit)
        is_parabolic = self.interpolation == "parabolic"
        value, time = curve_extremum(track, formant.x, *self.time_range, is_parabolic, sign)
        return value if value > 0 else math.nan, time


@command("Get value at time...", unit=" {unit}", labels=LABELS)
def value_at_time(
    formant: Formant,
    formant_number: Natural = 1,
    time: float = 0.5,
    unit: FormantUnit = "hertz",
    interpolation: Literal["linear"] = "linear",
) -> float:
    """Give the frequency of a formant, or undefined if the nearest frame lacks it."""
    return curve_value(formant.frequency_track(formant_number, unit), formant.x, time)


@command("Get bandwidth at time...", unit=" {unit}", labels=LABELS)
def bandwidth_at_time(
    formant: Formant,
    formant_number: Natural = 1,
    time: float = 0.5,
    unit: FormantUnit = "hertz",
    interpolation: Literal["linear"] = "linear",
) -> float:
    """Give the bandwidth of a formant, or undefined if the nearest frame lacks it."""
    return curve_value(formant.bandwidth_track(formant_number, unit), formant.x, time)


@command("Get mean...", unit=" {unit}", labels=LABELS)
def mean(
    formant: Formant,
    formant_number: Natural = 1,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: FormantUnit = "hertz",
) -> float:
    """Give the mean frequency of a formant, over the time in a range during which it exists."""
    track = formant.frequency_track(formant_number, unit)
    return curve_mean(track, formant.x, left_time_range, right_time_range)


@command("Get standard deviation...", unit=" {unit}", labels=LABELS)
def spread(
    formant: Formant,
    formant_number: Natural = 1,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: FormantUnit = "hertz",
) -> float:
    """Give the spread of a formant's frequency around its mean, over the frames in a range."""
    track = formant.frequency_track(formant_number, unit)
    return standard_deviation(track, formant.x, left_time_range, right_time_range, skip_zeros=True)


@command("Get quantile...", unit=" {unit}", labels=LABELS)
def frequency_quantile(
    formant: Formant,
    formant_number: Natural = 1,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: FormantUnit = "hertz",
    quantile: float = 0.5,
) -> float:
    """Give a quantile of a formant's frequency over the frames in a range; 0.5 is the median."""
    frames = formant.x.window(left_time_range, right_time_range, formant.nx)
    return quantile_of_defined(formant.frequency_track(formant_number, unit)[frames], quantile)


@command("Get quantile of bandwidth...", unit=" {unit}", labels=LABELS)
def bandwidth_quantile(
    formant: Formant,
    formant_number: Natural = 1,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    unit: FormantUnit = "hertz",
    quantile: float = 0.5,
) -> float:
    """Give a quantile of a formant's bandwidth over the frames in a range; 0.5 is the median."""
    frames = formant.x.window(left_time_range, right_time_range, formant.nx)
    return quantile_of_defined(formant.bandwidth_track(formant_number, unit)[frames], quantile)


@command("Get minimum...", unit=" {unit}", labels=LABELS)
def minimum(formant: Formant, search: _FormantSearch) -> float:
    """Give the lowest frequency of a formant in a range."""
    return search.extremum(formant, -1)[0]


@command("Get time of minimum...", unit=" seconds", labels=LABELS)
def time_of_minimum(formant: Formant, search: _FormantSearch) -> float:
    """Give the time at which a formant is lowest in a range."""
    return search.extremum(formant, -1)[1]


@command("Get maximum...", unit=" {unit}", labels=LABELS)
def maximum(formant: Formant, search: _FormantSearch) -> float:
    """Give the highest frequency of a formant in a range."""
    return search.extremum(formant, 1)[0]


@command("Get time of maximum...", unit=" seconds", labels=LABELS)
def time_of_maximum(formant: Formant, search: _FormantSearch) -> float:
    """Give the time at which a formant is highest in a range."""
    return search.extremum(formant, 1)[1]


@command("Get number of formants...", unit=" formants")
def number_of_formants(formant: Formant, frame_number: Natural = 1) -> int:
    """Count the formants in a frame."""
    return formant.counts.item(checked_position(frame_number, formant.nx, "frame"))


@command(
    "Get minimum number of formants",
    unit=" (there are at least this many formants in every frame)",
)
def fewest_formants(formant: Formant) -> int:
    """Count the formants in the frame that has fewest."""
    return int(formant.counts.min())


@command(
    "Get maximum number of formants",
    unit=" (there are at most this many formants in every frame)",
)
def most_formants(formant: Formant) -> int:
    """Count the formants in the frame that has most."""
    return int(formant.counts.max())
