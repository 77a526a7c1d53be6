"""Pitch and harmonicity: the best path through the candidates of all frames.

Nearly every use of a pitch analysis needs that path only. So quiet frames, and candidates above
the ceiling, are left for when something asks for them, if the sound is cheap to keep until then.
"""

import math

import numpy as np

from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.contours import gaussian_low_pass
from praatlike.numerics.signals.frames import require_defined
from praatlike.numerics.signals.periodicity import PCM_UNIT, Samples
from praatlike.numerics.signals.pitch_candidates import CandidateSearch, Peaks, PitchSettings
from praatlike.numerics.signals.pitch_path import best_path

__all__ = ["UNVOICED_DB", "PitchAnalysis", "PitchSettings", "harmonicity", "low_pass"]

UNVOICED_DB = -200.0
_FEW_FRAMES = 50  # Leaving candidates out gains nothing below this.
_SMALL_SOUND = 1 << 21
_BLOCK_SAMPLES = 1 << 16


class PitchAnalysis:
    """The analysis of `samples` (channels, n), with `count` frames on `axis`.

    `frequencies` and `strengths` (count,) are those of the chosen candidates, and 0 in unvoiced
    frames. `intensities` are relative to the peak of the sound.
    """

    def __init__(self, samples: FloatArray, axis: Axis, settings: PitchSettings) -> None:
        search = self._search = CandidateSearch(samples, axis, settings)
        self.axis, self.count = search.axis, search.count
        self.ceiling, self.max_candidates = search.ceiling, search.max_candidates
        can_wait = self.count > _FEW_FRAMES and settings.octave_jump_cost > 0
        self._kept = _compact_copy(samples) if can_wait else None
        self.intensities, self._peaks = search.find(samples, is_complete=self._kept is None)
        self.frequencies, self.strengths = _choose(search, self.intensities, self._peaks)

    def candidates(self) -> tuple[IntArray, FloatArray, FloatArray]:
        """Each frame's number of candidates, and a row of their frequencies and of their strengths.

        The chosen one comes first, and the rows are padded with zeros.
        """
        frames, frequencies, strengths = self._all_peaks()
        counts = np.bincount(frames, minlength=self.count)
        places = np.arange(1, len(frames) + 1) - (counts.cumsum() - counts)[frames]
        padded = np.zeros((2, self.count, counts.max() + 1))
        padded[:, frames, places] = frequencies, strengths
        # The chosen candidate changes places with the unvoiced one.
        voiced = self.frequencies.nonzero()[0]
        chosen = np.abs(padded[0, voiced] - self.frequencies[voiced, None]).argmin(axis=1)
        padded[:, voiced, chosen] = 0
        padded[:, :, 0] = self.frequencies, self.strengths
        return counts + 1, padded[0], padded[1]

    def peaks(self, is_wanted: BoolArray, ceiling: float) -> Peaks:
        """At least the candidates that lie below a ceiling in the wanted frames."""
        is_skipped = self._search.needed_scores(self.intensities) >= 1
        needs_all = ceiling > self.ceiling or (is_wanted & is_skipped).any()
        return self._all_peaks() if needs_all else self._peaks

    def _all_peaks(self) -> Peaks:
        if (kept := self._kept) is not None:
            self._peaks, self._kept = self._search.find(kept, is_complete=True)[1], None
        return self._peaks


def harmonicity(
    samples: FloatArray,
    axis: Axis,
    time_step: float,
    floor: float,
    silence_threshold: float,
    periods_per_window: float,
    cross_correlation: bool,
) -> tuple[FloatArray, Axis]:
    """The ratio in dB of periodic to other energy in each frame, and the frames' axis."""
    if periods_per_window < (fewest := 1 if cross_correlation else 3):
        raise DataError(
            f"This method needs at least {fewest} period{'s' * (fewest > 1)} per window, "
            f"not {periods_per_window:g}."
        )
    settings = PitchSettings(
        time_step,
        floor,
        ceiling=0.5 / axis.step,
        very_accurate=True,
        silence_threshold=silence_threshold,
        voicing_threshold=0.0,
        octave_cost=0.0,
        octave_jump_cost=0.0,
        voiced_unvoiced_cost=0.0,
        cross_correlation=cross_correlation,
        periods_per_window=periods_per_window,
    )
    search = CandidateSearch(samples, axis, settings)
    frequencies, strengths = _choose(search, *search.find(samples, is_complete=False))
    ratios = np.maximum(strengths, 1e-15) / np.maximum(1 - strengths, 1e-15)
    return np.where(frequencies > 0, 10 * np.log10(ratios), UNVOICED_DB), search.axis


def low_pass(samples: FloatArray, step: float, top: float, attenuation: float) -> FloatArray:
    """The samples after a Gaussian filter whose gain at `top` Hz is `attenuation`."""
    if attenuation > 1:
        raise DataError(f"The attenuation at the top must be at most 1, not {attenuation:g}.")
    require_defined(samples)
    if attenuation == 1:
        return samples
    bandwidth = top / math.sqrt(-math.log(attenuation))
    filtered = [gaussian_low_pass(channel, step, bandwidth) for channel in samples]
    return filtered[0][None] if len(filtered) == 1 else np.stack(filtered)


def _choose(
    search: CandidateSearch, intensities: FloatArray, peaks: Peaks
) -> tuple[FloatArray, FloatArray]:
    """The frequencies and strengths along the best path."""
    frames, frequencies, strengths = peaks
    scores = search.scores(peaks)
    is_viable = (frequencies < search.ceiling) & (
        scores > search.needed_scores(intensities)[frames]
    )
    if search.jump_cost == search.switch_cost == 0:  # Then only the best of a frame can win.
        best = np.full(search.count, -np.inf)
        np.maximum.at(best, frames[is_viable], scores[is_viable])
        is_viable &= scores == best[frames]
    viable = is_viable.nonzero()[0]
    gains = scores[viable] - search.unvoiced_scores(intensities)[frames[viable]]
    costs = search.jump_cost, search.switch_cost
    path = viable[best_path(search.count, frames[viable], gains, frequencies[viable], *costs)]
    chosen = np.zeros((2, search.count))
    chosen[:, frames[path]] = frequencies[path], strengths[path]
    return chosen[0], chosen[1]


def _compact_copy(samples: FloatArray) -> Samples | None:
    """An exact copy, if it is small or the samples fit in 16 bits."""
    if samples.size <= 4 * _BLOCK_SAMPLES:
        return samples.copy()
    copy = np.empty(samples.shape, np.int16)
    is_exact = True

    def convert(block: slice) -> None:
        nonlocal is_exact
        if is_exact:
            steps = samples[:, block] * (1 / PCM_UNIT)
            copy[:, block] = steps
            if (copy[:, block] != steps).any():
                is_exact = False

    with np.errstate(invalid="ignore", over="ignore"):
        for_each_block(samples.shape[1], _BLOCK_SAMPLES, convert, blocks_per_thread=8)
    if is_exact:
        return copy
    return samples.copy() if samples.size <= _SMALL_SOUND else None
