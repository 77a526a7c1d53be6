"""The candidates for the period in each frame: the peaks of its correlation function.

Boersma (1993), "Accurate short-term analysis of the fundamental frequency and the
harmonics-to-noise ratio of a sampled sound", IFA Proceedings 17.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import lag_peaks
from praatlike.numerics.signals.extrema import parabolic_peak
from praatlike.numerics.signals.frames import frames_per_block, refuse_huge
from praatlike.numerics.signals.interpolation import SINC70, SINC700
from praatlike.numerics.signals.periodicity import (
    Autocorrelator,
    Correlator,
    CrossCorrelator,
    Samples,
)

# Beside digital silence a correlation is level, and its rounding errors must not make peaks.
_ROUNDING = 1e-10
_MERIT_DEPTH = 30
_SHORT_LAG = 1 / 0.3  # Peaks below it are always refined at the greatest depth.


class PitchSettings(NamedTuple):
    """Praat's standard settings are the defaults."""

    time_step: float = 0.0
    floor: float = 75.0
    ceiling: float = 600.0
    max_candidates: int = 15
    very_accurate: bool = False
    silence_threshold: float = 0.03
    voicing_threshold: float = 0.45
    octave_cost: float = 0.01
    octave_jump_cost: float = 0.35
    voiced_unvoiced_cost: float = 0.14
    cross_correlation: bool = False
    periods_per_window: float | None = None


class Peaks(NamedTuple):
    """The candidates other than the unvoiced one, by frame and then by their place in its list."""

    frames: IntArray
    frequencies: FloatArray
    strengths: FloatArray


class CandidateSearch:
    """Finds and scores the candidates of one sound. It does not keep the samples."""

    def __init__(self, samples: FloatArray, axis: Axis, settings: PitchSettings) -> None:
        if settings.max_candidates < 2:
            raise DataError("The maximum number of candidates must be at least 2.")
        self.settings, self._sample_step = settings, axis.step
        self._correlator = _correlator(axis, samples.shape[1], settings)
        self.axis, self.count = self._correlator.frames, self._correlator.count
        self.ceiling = min(settings.ceiling, 0.5 / axis.step)
        harmonics = math.floor(min(settings.ceiling / settings.floor, 2**15 - 1))
        self.max_candidates = max(settings.max_candidates, harmonics)
        # The costs are meant for a time step of 0.01 s.
        self.jump_cost = settings.octave_jump_cost * (0.01 / self.axis.step)
        self.switch_cost = settings.voiced_unvoiced_cost * (0.01 / self.axis.step)
        self._depth = SINC700 if settings.very_accurate else SINC70
        self._global_peak = _global_peak(samples)

    def scores(self, peaks: Peaks) -> FloatArray:
        octaves = np.log2(self.ceiling / peaks.frequencies)
        return peaks.strengths - self.settings.octave_cost * octaves

    def unvoiced_scores(self, intensities: FloatArray) -> FloatArray:
        voicing, silence = self.settings.voicing_threshold, self.settings.silence_threshold
        if silence <= 0:
            return np.full(len(intensities), voicing)
        return voicing + np.maximum(0, 2 - intensities * ((1 + voicing) / silence))

    def needed_scores(self, intensities: FloatArray) -> FloatArray:
        """With less than this, a candidate cannot be on the best path: unvoiced would do better."""
        is_cost = min(self.jump_cost, self.switch_cost, self.settings.octave_cost) >= 0
        return self.unvoiced_scores(intensities) - (2 * self.switch_cost if is_cost else math.inf)

    def find(self, samples: Samples, is_complete: bool) -> tuple[FloatArray, Peaks]:
        """The frames' relative intensities, and their candidates.

        Unless `is_complete`, candidates that cannot be on the best path may be left out.
        """
        intensities = np.empty(self.count)
        parts: dict[int, Peaks] = {}

        def find_in(block: slice) -> None:
            means, local_peaks = self._correlator.levels(samples, block)
            levels = np.minimum(local_peaks / self._global_peak, 1, out=intensities[block])
            needed = None if is_complete else self.needed_scores(levels)
            frames = (levels > 0 if needed is None else (levels > 0) & (needed < 1)).nonzero()[0]
            r = self._correlator.correlations(samples, frames + block.start, means[:, frames])
            rows, lags = self._without_overflow(r, *self._peak_lags(r))
            if needed is not None:
                can_win = self._can_win(r, rows, lags, needed[frames])
                rows, lags = rows[can_win], lags[can_win]
            parts[block.start] = Peaks(frames[rows] + block.start, *self._refine(r, rows, lags))

        for_each_block(self.count, 4 * frames_per_block(self._correlator.last_lag), find_in)
        if len(parts) == 1:
            return intensities, parts[0]
        columns = zip(*(parts[start] for start in sorted(parts)), strict=True)
        return intensities, Peaks(*map(np.concatenate, columns))

    def _peak_lags(self, r: FloatArray) -> tuple[IntArray, IntArray]:
        end = min(self._correlator.lag_limit, self._correlator.last_lag)
        rises = r[:, 2 : end + 1] - r[:, 1:end] > _ROUNDING
        is_peak = rises[:, :-1] > rises[:, 1:]
        rows, lags = np.divmod(is_peak.ravel().nonzero()[0], max(end - 2, 1))
        lags += 2
        is_high = r[rows, lags] > 0.5 * self.settings.voicing_threshold
        return rows[is_high], lags[is_high]

    def _without_overflow(
        self, r: FloatArray, rows: IntArray, lags: IntArray
    ) -> tuple[IntArray, IntArray]:
        """In a full frame, a further peak takes the place of the weakest, if it is better."""
        room = self.max_candidates - 1
        counts = np.bincount(rows)
        if counts.max(initial=0) <= room:
            return rows, lags
        crowded = (counts[rows] > room).nonzero()[0]
        vertices = _vertices(r, rows[crowded], lags[crowded])
        heights = lag_peaks.values_between(r, rows[crowded], vertices, _MERIT_DEPTH)
        octaves = np.log2(vertices * (self._sample_step * self.settings.floor))
        merits = (_reflected(heights) - self.settings.octave_cost * octaves).tolist()
        occupants, start = np.arange(len(crowded)), 0
        for count in counts[counts > room].tolist():
            full = start + room
            places = sorted(zip(merits[start:full], range(start, full), strict=True))
            for peak in range(full, start + count):
                if merits[peak] > places[0][0]:
                    occupants[places[0][1]] = peak
                    heapq.heapreplace(places, (merits[peak], places[0][1]))
            start += count
        lags[crowded] = lags[crowded[occupants]]
        has_room = np.arange(len(rows)) - (counts.cumsum() - counts)[rows] < room
        return rows[has_room], lags[has_room]

    def _can_win(
        self, r: FloatArray, rows: IntArray, lags: IntArray, needed: FloatArray
    ) -> BoolArray:
        shortest = 1 / (self.ceiling * self._sample_step)
        can_win = lags + 1 > shortest
        if self.jump_cost == self.switch_cost == self.settings.octave_cost == 0:
            # Without costs only a frame's strongest peak counts. How much refinement adds to a
            # peak follows from the sharpest bend in the frame, and from the ripple of the sinc.
            bends = np.abs(np.diff(r[:, : self._correlator.lag_limit + 2], 2))
            heights = r[rows, lags]
            tops = heights + (0.5 * bends.max(axis=1, initial=0) + 0.01)[rows]

            def rule_out() -> None:
                sure = np.minimum(heights, 1 / np.maximum(tops, 1)) * (lags - 1 >= shortest)
                np.maximum.at(needed, rows, sure)
                can_win[tops < needed[rows]] = False

            rule_out()
            if lag_peaks.can_bound(r, can_win.sum()):
                close = (can_win & (lags < r.shape[1] - lag_peaks.SHALLOW)).nonzero()[0]
                bounds = lag_peaks.bounds(r, rows[close], lags[close], self._depth)
                heights[close], tops[close] = bounds
                rule_out()
        return can_win

    def _refine(
        self, r: FloatArray, rows: IntArray, lags: IntArray
    ) -> tuple[FloatArray, FloatArray]:
        """The frequencies and strengths of some peaks."""
        places, heights = lag_peaks.refine(r, rows, lags, self._depth)
        if self._depth < SINC700 and len(short := (lags < _SHORT_LAG + 0.5).nonzero()[0]):
            short = short[_vertices(r, rows[short], lags[short]) < _SHORT_LAG]
            places[short], heights[short] = lag_peaks.refine(r, rows[short], lags[short], SINC700)
        return 1 / (places * self._sample_step), _reflected(heights)


def _correlator(axis: Axis, n_samples: int, settings: PitchSettings) -> Correlator:
    floor, is_cross = settings.floor, settings.cross_correlation
    periods = settings.periods_per_window or (1.0 if is_cross else 3.0)
    step = settings.time_step if settings.time_step > 0 else periods / floor / 4
    if is_cross:
        return CrossCorrelator(axis, n_samples, step, floor, periods)
    # The Gaussian window is twice as long as the Hann window that it stands for.
    is_gaussian = settings.very_accurate
    return Autocorrelator(axis, n_samples, step, floor, periods * (1 + is_gaussian), is_gaussian)


def _global_peak(samples: FloatArray) -> float:
    """The largest deviation of a sample from its channel's mean; infinite in a constant sound."""
    peak = 0.0
    for channel in samples:
        low, high = float(channel.min()), float(channel.max())
        if not max(high, -low) < 1e100:
            refuse_huge(samples)
        if high > low:
            mean = float(channel.sum()) / len(channel)
            peak = max(peak, high - mean, mean - low)
    return peak or math.inf


def _vertices(r: FloatArray, rows: IntArray, lags: IntArray) -> FloatArray:
    return lags + parabolic_peak(r[rows, lags - 1], r[rows, lags], r[rows, lags + 1])[0]


def _reflected(heights: FloatArray) -> FloatArray:
    """A correlation above 1 is an artefact of a short window, and counts as its reciprocal."""
    return np.minimum(heights, 1 / np.maximum(heights, 1))
