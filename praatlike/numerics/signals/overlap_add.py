"""A new pitch and new durations for a sound, by pitch-synchronous overlap-add.

A bell-shaped piece around a pulse of the source is added at each pulse of the target.
Moulines and Charpentier (1990), Speech Communication 9.
"""

import functools
import math
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import progress
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.point_process import (
    check_count,
    gaps_in_runs,
    nearest_points,
    runs,
)
from praatlike.numerics.signals.tiers import TimeMap, pulse_times, value_at
from praatlike.numerics.signals.windows import raised_cosine

MAXIMUM_PERIOD = 0.02000000001  # Just above 0.02, so that 50 Hz is voiced whatever the rounding.
_SHORTEST_VOICELESS, _LONGEST_VOICELESS = 0.008, 0.012
_BELLS_PER_REPORT = 4096
_MOST_WINDOWS = 512
_STEPS_PER_PART = 2**15  # Praat finds a source time by 15 bisections of its voiced part.


class _Mixer:
    """Puts pieces of one channel into a new one that has the same sample times."""

    def __init__(self, source: FloatArray, axis: Axis, count: int) -> None:
        self.source, self.axis, self.target = source, axis, np.zeros(count)
        self._window = functools.lru_cache(_MOST_WINDOWS)(_window)

    def high_samples(self, times: FloatArray) -> IntArray:
        places = np.ceil((times - self.axis.first) / self.axis.step + 1) - 1
        return places.clip(-(2**52), 2**52).astype(np.intp)

    def bells(
        self, sources: FloatArray, left: FloatArray, right: FloatArray, targets: FloatArray
    ) -> list[list[int]]:
        """In samples: the start, top and end of each bell in the source, and how far it moves."""
        edges = self.high_samples(np.array([sources - left, sources, sources + right]))
        edges = edges.clip(0, len(self.source))
        rows: list[list[int]] = np.vstack([edges, self.high_samples(targets) - edges[1]]).T.tolist()
        return rows

    def add(self, bells: list[list[int]]) -> None:
        source, target, count, window = self.source, self.target, len(self.target), self._window
        for start, top, end, shift in bells:
            piece = window(top - start, end - top) * source[start:end]
            start, end = start + shift, end + shift
            if start < 0 or end > count:
                piece = piece[max(-start, 0) : max(count - start, 0)]
                start = max(start, 0)
                end = start + len(piece)
            place = target[start:end]
            place += piece

    def copy(self, start: int, end: int) -> None:
        part = slice(max(start, 0), max(end, 0))
        self.target[part] = self.source[part]


def _window(rise: int, fall: int) -> FloatArray:
    return np.concatenate((_rise(rise), _rise(fall)[::-1]))


@functools.lru_cache(_MOST_WINDOWS)
def _rise(length: int) -> FloatArray:
    return raised_cosine(np.arange(0.5, length) / length)


def change_pitch(
    source: FloatArray,
    axis: Axis,
    pulses: FloatArray,
    pitch: tuple[FloatArray, FloatArray],
    pitch_domain: tuple[float, float],
) -> FloatArray:
    """Give one channel the pitch of a tier (times, frequencies), and keep its voiceless parts."""
    _check_highest(pitch[1], axis)
    if len(pulses) < 2:
        return source.copy()
    before, after = gaps_in_runs(pulses, MAXIMUM_PERIOD)
    targets = pulse_times(*pitch, *pitch_domain)
    nearest = nearest_points(pulses, targets)
    at, before, after = pulses[nearest], before[nearest], after[nearest]
    voiced = (np.isfinite(before) & (targets < at + 0.5 * before)) | (
        np.isfinite(after) & (targets > at - 0.5 * after)
    )
    targets = targets[voiced]
    if len(targets) < 2:
        return source.copy()
    left, right = gaps_in_runs(targets, MAXIMUM_PERIOD)
    left, right = np.where(np.isinf(left), right, left), np.where(np.isinf(right), left, right)
    left[np.isinf(left)] = right[np.isinf(right)] = 0

    mixer = _Mixer(source, axis, len(source))
    widths = np.minimum(left, before[voiced]), np.minimum(right, after[voiced])
    bells = mixer.bells(at[voiced], *widths, targets)
    first, last = np.array(runs(targets, MAXIMUM_PERIOD)).T
    starts, ends, none = targets[first], targets[last], np.zeros(len(first))
    opening, closing = starts - left[first], ends + right[last]
    fades_out = mixer.bells(opening, none, starts - opening, opening)
    fades_in = mixer.bells(closing, closing - ends, none, closing)
    middles = np.concatenate(([axis.low], 0.5 * (ends[:-1] + starts[1:]), [axis.high]))
    borders, opened, closed = map(mixer.high_samples, (middles, opening, closing))
    report = progress.get()
    for run in range(len(first)):
        report(run / len(first))
        # The order counts, since a copy overwrites what reaches into it.
        if first[run] == last[run]:
            mixer.copy(borders[run], borders[run + 1])
        else:
            mixer.add([fades_out[run], *bells[first[run] : last[run] + 1], fades_in[run]])
            mixer.copy(borders[run], opened[run])
            mixer.copy(closed[run], borders[run + 1])
    return mixer.target


def _check_highest(frequencies: FloatArray, axis: Axis) -> None:
    if (highest := frequencies.max(initial=0)) * axis.step > 1:
        raise DataError(f"A pitch of {highest:.6g} Hz is above the sampling frequency. Lower it.")


def stretched_axis(axis: Axis, durations: TimeMap) -> tuple[Axis, float]:
    """The axis of a sound with new durations, and its number of samples, which may be huge."""
    end = durations.target(axis.high)
    return axis._replace(high=end), ((end - axis.first) / axis.step + 1) // 1


def change_pitch_and_duration(
    source: FloatArray,
    axis: Axis,
    pulses: FloatArray,
    pitch: tuple[FloatArray, FloatArray],
    durations: TimeMap,
    random: Callable[[], float],
    maximum_period: float = MAXIMUM_PERIOD,
) -> FloatArray:
    """One channel with a new pitch and new durations, on the `stretched_axis`.

    Voiceless parts are rebuilt from pieces of random length, since equal ones would give them a
    pitch. `random` draws a number between 0 and 1.
    """
    new_axis, count = stretched_axis(axis, durations)
    if count < 1:
        raise DataError("The durations leave no sample of the sound. Use larger ones.")
    if len(pitch[1]) and not pitch[1].min() > 0:
        raise DataError("The pitch tier has a frequency that is not positive. Raise or remove it.")
    _check_highest(pitch[1], axis)
    highest = pitch[1].max(initial=1 / _SHORTEST_VOICELESS)
    check_count((new_axis.high - axis.low) * highest, "Lower the pitch or the durations.")
    times, frequencies = pitch[0].tolist(), pitch[1].tolist()
    points, (before, after) = pulses.tolist(), gaps_in_runs(pulses, maximum_period)
    mixer, report = _Mixer(source, axis, int(count)), progress.get()
    voiced: list[tuple[float, float, float]] = []  # source time, width, target time
    voiceless: list[tuple[float, float, float]] = []

    def report_at(target: float) -> None:
        report(0.5 * min(max((target - axis.low) / (new_axis.high - axis.low), 0), 1))

    def fill_voiceless(start: float, end: float) -> None:
        spread = _LONGEST_VOICELESS - _SHORTEST_VOICELESS
        width = _SHORTEST_VOICELESS + spread * random()
        target, end = durations.target(start) + 0.5 * width, durations.target(end)
        while target < end:
            voiceless.append((durations.source(target), width, target))
            width = _SHORTEST_VOICELESS + spread * random()
            target += width
            if not len(voiceless) % _BELLS_PER_REPORT:
                report_at(target)

    done = axis.low
    for first, last in runs(pulses, maximum_period) if times else ():
        if points[last] < axis.low - maximum_period or points[first] > axis.high + maximum_period:
            continue
        half = 0.5 / value_at(times, frequencies, points[first])
        start = points[first] - half
        end = points[last] + 0.5 / value_at(times, frequencies, points[last])
        fill_voiceless(done, min(start, axis.high))
        step, done = (end - start) / _STEPS_PER_PART, end
        target, stop = durations.target(start) + half, durations.target(end)
        while target < stop:
            time = start + (math.ceil((durations.source(target) - start) / step) - 0.5) * step
            period = 1 / value_at(times, frequencies, time)
            voiced.append((time, period, target))
            target += period
            if not len(voiced) % _BELLS_PER_REPORT:
                report_at(target)
    fill_voiceless(done, axis.high)

    at, widths, targets = np.array(voiceless).reshape(-1, 3).T
    bells = mixer.bells(at, widths, widths, targets)
    if voiced:
        at, widths, targets = np.array(voiced).T
        near = nearest_points(pulses, at)
        left, right = np.minimum(widths, before[near]), np.minimum(widths, after[near])
        bells += mixer.bells(pulses[near], left, right, targets)
    for start in range(0, len(bells), _BELLS_PER_REPORT):
        report(0.5 + 0.5 * start / len(bells))
        mixer.add(bells[start : start + _BELLS_PER_REPORT])
    return mixer.target
