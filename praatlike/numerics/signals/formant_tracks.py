"""Tracks through the formants of all frames, by Viterbi's algorithm."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import progress
from praatlike.numerics.signals.frames import frames_per_block
from praatlike.numerics.signals.poles import Resonances

_MAX_STATES = 2500
_LAST_RESORT = 1e6  # The cost of a formant at 0 Hz, which has neither octave nor sharpness.


class TrackCosts(NamedTuple):
    frequency: float  # For each kilohertz from the track's reference.
    bandwidth: float  # For the bandwidth divided by the frequency.
    transition: float  # For each octave from the previous frame.


def track(
    resonances: Resonances, counts: IntArray, references: Sequence[float], costs: TrackCosts
) -> Resonances:
    """The cheapest choice of one formant for each reference frequency in each frame, in order.

    `counts` has the number of formants in each frame, which is at least that of the references.
    """
    n_candidates, n_tracks = int(counts.max()), len(references)
    if math.comb(n_candidates, n_tracks) > _MAX_STATES:
        raise DataError(
            f"There are too many ways to choose {n_tracks} tracks from {n_candidates} formants. "
            "Analyse the sound with fewer formants."
        )
    states = np.array(list(itertools.combinations(range(n_candidates), n_tracks)))
    frequencies, bandwidths = (values[:n_candidates].T for values in resonances)
    # For each frame and state, the previous state on the cheapest path to it.
    sources = np.empty((len(counts), len(states)), np.int16)
    totals = np.zeros(len(states))
    size = frames_per_block(len(states) ** 2)
    for start in range(0, len(counts), size):
        progress.get()(start / len(counts))
        frames = np.arange(start, min(start + size, len(counts)))
        with np.errstate(all="ignore"):
            steps = _transition_costs(frequencies, frames, states, costs.transition)
            local = _local_costs(frequencies[frames], bandwidths[frames], states, references, costs)
        local[states[:, -1] >= counts[frames, None]] = np.inf
        for step, own in zip(steps, local, strict=True):
            step += totals[:, None]
            totals = np.minimum.reduce(step) + own
        sources[frames] = steps.argmin(axis=1)
    path = [int(totals.argmin())]
    for frame in range(len(counts) - 1, 0, -1):
        path.append(sources.item(frame, path[-1]))
    chosen = np.ascontiguousarray(states[path[::-1]].T)
    return Resonances(*(np.take_along_axis(values, chosen, 0) for values in resonances))


def _local_costs(
    frequencies: FloatArray,
    bandwidths: FloatArray,
    states: IntArray,
    references: Sequence[float],
    costs: TrackCosts,
) -> FloatArray:
    """(frames, states)"""
    distances = np.abs(frequencies[:, states] - references) / 1000
    each = costs.frequency * distances + costs.bandwidth * (bandwidths / frequencies)[:, states]
    return np.asarray(_finite(each).sum(axis=2))


def _transition_costs(
    frequencies: FloatArray, frames: IntArray, states: IntArray, cost: float
) -> FloatArray:
    """(frames, previous states, states)"""
    before, after = np.log2(frequencies[frames - 1].T), np.log2(frequencies[frames].T)
    jumps = _finite(cost * np.abs(before[:, None] - after))
    jumps[..., frames == 0] = 0
    total = jumps[states.T[:, :, None], states.T[:, None]].sum(axis=0)
    return np.ascontiguousarray(np.moveaxis(total, 2, 0))


def _finite(costs: FloatArray) -> FloatArray:
    return np.where(np.isfinite(costs), costs, _LAST_RESORT)
