"""The periods of a voice, and their jitter and shimmer."""

from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import AmplitudeTier
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.sound.sound import Sound
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals import perturbation
from praatlike.numerics.signals.perturbation import PeriodLimits
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_LABELS = TIME_RANGE | {
    "shortest_period": "Shortest period (s)",
    "longest_period": "Longest period (s)",
}


class _Periods(NamedTuple):
    left_time_range: float = 0.0
    right_time_range: float = 0.0
    shortest_period: float = 0.0001
    longest_period: float = 0.02
    maximum_period_factor: Positive = 1.3

    @property
    def limits(self) -> PeriodLimits:
        return PeriodLimits(self.shortest_period, self.longest_period, self.maximum_period_factor)

    def of(self, pulses: PointProcess) -> tuple[FloatArray, float, float, PeriodLimits]:
        """The arguments that the measures in `perturbation` share."""
        start, end = pulses.range_or_domain(self.left_time_range, self.right_time_range)
        return pulses.around(start, end), start, end, self.limits

    def amplitudes(self, pulses: PointProcess, sound: Sound) -> perturbation.Amplitudes:
        return perturbation.period_amplitudes(sound.values, sound.x, *self.of(pulses))


@command("Get number of periods...", unit=" periods", labels=_LABELS)
def number_of_periods(pulses: PointProcess, periods: _Periods) -> int:
    """Count the gaps that lie within the limits and are not unlike both their neighbours.

    Two gaps are alike if the longer is at most the factor times the shorter. With equal shortest
    and longest periods, every gap counts.
    """
    return len(perturbation.periods(*periods.of(pulses)))


@command("Get mean period...", unit=" seconds (mean period)", labels=_LABELS)
def mean_period(pulses: PointProcess, periods: _Periods) -> float:
    """Average the gaps that "Get number of periods" counts."""
    return perturbation.period_statistics(*periods.of(pulses))[1]


@command("Get stdev period...", unit=" (stdev period)", labels=_LABELS)
def stdev_period(pulses: PointProcess, periods: _Periods) -> float:
    """Give the standard deviation of the gaps that "Get number of periods" counts."""
    return perturbation.period_statistics(*periods.of(pulses))[2]


@command("Get jitter (local)...", unit=" (local jitter)", labels=_LABELS)
def local_jitter(pulses: PointProcess, periods: _Periods) -> float:
    """Give the mean difference between successive periods, as a fraction of the mean period."""
    return perturbation.jitter(*periods.of(pulses), 2)


@command("Get jitter (local, absolute)...", unit=" seconds (local absolute jitter)", labels=_LABELS)
def absolute_jitter(pulses: PointProcess, periods: _Periods) -> float:
    """Give the mean difference between successive periods, in seconds."""
    return perturbation.absolute_jitter(*periods.of(pulses))


@command("Get jitter (rap)...", unit=" (rap jitter)", labels=_LABELS)
def rap_jitter(pulses: PointProcess, periods: _Periods) -> float:
    """Give the relative average perturbation: how far a period lies from the mean of three."""
    return perturbation.jitter(*periods.of(pulses), 3)


@command("Get jitter (ppq5)...", unit=" (ppq5 jitter)", labels=_LABELS)
def ppq5_jitter(pulses: PointProcess, periods: _Periods) -> float:
    """Give the period perturbation quotient: how far a period lies from the mean of five."""
    return perturbation.jitter(*periods.of(pulses), 5)


@command("Get jitter (ddp)...", unit=" (ddp jitter)", labels=_LABELS)
def ddp_jitter(pulses: PointProcess, periods: _Periods) -> float:
    """Give the mean difference of differences of periods, which is three times rap."""
    return 3 * rap_jitter(pulses, periods)


@command("Get shimmer (local)...", unit=" (local shimmer)", labels=_LABELS)
def local_shimmer(
    pulses: PointProcess, sound: Sound, periods: _Periods, maximum_amplitude_factor: Positive = 1.6
) -> float:
    """Give the mean difference between successive amplitudes, as a fraction of their mean."""
    return periods.amplitudes(pulses, sound).shimmer(periods.limits, maximum_amplitude_factor, 2)


@command("Get shimmer (local_dB)...", unit=" dB (local shimmer)", labels=_LABELS)
def shimmer_in_db(
    pulses: PointProcess, sound: Sound, periods: _Periods, maximum_amplitude_factor: Positive = 1.6
) -> float:
    """Give the mean difference between successive amplitudes, in dB."""
    return periods.amplitudes(pulses, sound).shimmer_in_db(periods.limits, maximum_amplitude_factor)


@command("Get shimmer (apq3)...", unit=" (apq3 shimmer)", labels=_LABELS)
def apq3_shimmer(
    pulses: PointProcess, sound: Sound, periods: _Periods, maximum_amplitude_factor: Positive = 1.6
) -> float:
    """Give the amplitude perturbation quotient: how far one lies from the mean of three."""
    return periods.amplitudes(pulses, sound).shimmer(periods.limits, maximum_amplitude_factor, 3)


@command("Get shimmer (apq5)...", unit=" (apq5 shimmer)", labels=_LABELS)
def apq5_shimmer(
    pulses: PointProcess, sound: Sound, periods: _Periods, maximum_amplitude_factor: Positive = 1.6
) -> float:
    """Give the amplitude perturbation quotient: how far one lies from the mean of five."""
    return periods.amplitudes(pulses, sound).shimmer(periods.limits, maximum_amplitude_factor, 5)


@command("Get shimmer (apq11)...", unit=" (apq11 shimmer)", labels=_LABELS)
def apq11_shimmer(
    pulses: PointProcess, sound: Sound, periods: _Periods, maximum_amplitude_factor: Positive = 1.6
) -> float:
    """Give the amplitude perturbation quotient: how far one lies from the mean of eleven."""
    return periods.amplitudes(pulses, sound).shimmer(periods.limits, maximum_amplitude_factor, 11)


@command("Get shimmer (dda)...", unit=" (dda shimmer)", labels=_LABELS)
def dda_shimmer(
    pulses: PointProcess, sound: Sound, periods: _Periods, maximum_amplitude_factor: Positive = 1.6
) -> float:
    """Give the mean difference of differences of amplitudes, which is three times apq3."""
    return 3 * apq3_shimmer(pulses, sound, periods, maximum_amplitude_factor)


@command("To AmplitudeTier (period)...", name="{sound}_{pulses}", labels=_LABELS)
def to_amplitude_tier(pulses: PointProcess, sound: Sound, periods: _Periods) -> AmplitudeTier:
    """Give the amplitudes that shimmer compares: a windowed root mean square around each pulse."""
    start, end = pulses.range_or_domain(periods.left_time_range, periods.right_time_range)
    if len(pulses.times[pulses.points_in(start, end)]) < 3:
        raise ScriptError(
            f"There are fewer than three pulses from {start:g} to {end:g} s.",
            hint="Give a range in which the sound is voiced.",
        )
    return AmplitudeTier.of(start, end, *periods.amplitudes(pulses, sound))
