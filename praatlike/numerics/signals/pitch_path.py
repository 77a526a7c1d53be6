"""The best path through the pitch candidates of all frames, by Viterbi's algorithm."""

import itertools
from collections.abc import Iterator

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.parallel import progress

_BLOCK = 1 << 14
_Candidate = tuple[int, float, float]


def best_path(
    n_frames: int,
    frames: IntArray,
    gains: FloatArray,
    frequencies: FloatArray,
    octave_jump_cost: float,
    switch_cost: float,
) -> IntArray:
    """The indices of the voiced candidates on the best path; its other frames are unvoiced.

    The candidates come in the order of their `frames`. A gain is a score minus that of the frame's
    unvoiced candidate. The path has the highest sum of gains, less `octave_jump_cost` for each
    octave that it jumps and `switch_cost` for each start or end of voicing. Ties go to the unvoiced
    candidate, and then to the earlier one.
    """
    # Voicing does not start or end at the ends of the sound.
    gains = gains + switch_cost * ((frames == 0) * 1.0 + (frames == n_frames - 1))
    octaves = np.log2(frequencies)

    def some_candidates(start: int) -> Iterator[_Candidate]:
        if start:
            progress.get()(start / len(frames))
        part = slice(start, start + _BLOCK)
        return zip(frames[part].tolist(), gains[part].tolist(), octaves[part].tolist(), strict=True)

    # For each candidate, the previous voiced one on the best path to it.
    sources: list[int] = []
    # The total and the last voiced candidate of the best paths that are unvoiced in this frame,
    # that start voicing in it, and that are voiced in it.
    resting, rest_source = 0.0, -1
    starting, start_source = 0.0, -1
    leading, leader = -np.inf, -1
    now = -2
    previous: list[tuple[float, float, int]] = []
    current: list[tuple[float, float, int]] = []
    candidates = itertools.chain.from_iterable(map(some_candidates, range(0, len(frames), _BLOCK)))
    for index, (frame, gain, octave) in enumerate(candidates):
        if frame != now:
            starting, start_source = resting - switch_cost, rest_source
            if leading - switch_cost > resting:
                resting, rest_source = leading - switch_cost, leader
            if frame > now + 1:
                starting, start_source, current = resting - switch_cost, rest_source, []
            now, previous, current, leading = frame, current, [], -np.inf
        best, source = starting, start_source
        for total, other_octave, other in previous:
            if total > best or octave_jump_cost < 0:
                total -= octave_jump_cost * abs(octave - other_octave)
                if total > best:
                    best, source = total, other
        best += gain
        sources.append(source)
        current.append((best, octave, index))
        if best > leading:
            leading, leader = best, index

    path, index = [], leader if leading - switch_cost > resting else rest_source
    while index >= 0:
        path.append(index)
        index = sources[index]
    return np.array(path[::-1], np.intp)
