"""Pitch, with its frames and candidates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from praatlike.api.calling import call
from praatlike.api.ported.axes import given_range, position
from praatlike.api.ported.data import Members
from praatlike.errors import ScriptError
from praatlike.numerics.signals.curves import curve_value
from praatlike.objects.grid import checked_position

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from praatlike.numerics.arrays import FloatArray, IntArray


class PitchCandidate(NamedTuple):
    """A possible pitch of a frame. A frequency of 0 stands for no voice."""

    frequency: float
    strength: float


class PitchFrame:
    """A view of one frame: a sequence of candidates, the selected one first."""

    def __init__(self, pitch: Any, index: int) -> None:
        self._pitch, self._index = pitch, index

    @property
    def intensity(self) -> float:
        """The peak of the frame, relative to that of the sound."""
        return self._pitch.intensities.item(self._index)

    @property
    def candidates(self) -> list[PitchCandidate]:
        """All candidates."""
        return list(map(PitchCandidate._make, self.as_array().tolist()))

    @property
    def selected(self) -> PitchCandidate:
        """The candidate on the path."""
        pitch, index = self._pitch, self._index
        return PitchCandidate(pitch.frequencies.item(index), pitch.strengths.item(index))

    @selected.setter
    def selected(self, candidate: PitchCandidate) -> None:
        self.select(candidate)

    def select(self, candidate: PitchCandidate | int) -> None:
        """Let a candidate, or the one at an index, change places with the selected one."""
        if isinstance(candidate, PitchCandidate):
            candidate = self.candidates.index(candidate)
        place = position(candidate, len(self), "Candidate")
        _select(self._pitch, np.array([self._index]), np.array([place]))

    def unvoice(self) -> None:
        """Select the candidate that stands for no voice."""
        _unvoice(self._pitch, slice(self._index, self._index + 1))

    def as_array(self) -> NDArray[np.void]:
        """The candidates, with the fields "frequency" and "strength"."""
        counts, frequencies, strengths = self._pitch.candidates
        cells = self._index, slice(counts[self._index])
        return _records(frequencies[cells], strengths[cells])

    def __len__(self) -> int:
        return self._pitch.candidates.counts.item(self._index)

    def __getitem__(self, index: int) -> PitchCandidate:
        return self.candidates[index]


class PitchMembers(Members):
    Candidate, Frame = PitchCandidate, PitchFrame

    def get_value_at_time(
        self, time: float = 0.5, unit: str | None = None, interpolation: str | None = None
    ) -> float:
        """Give the pitch, by default in hertz and interpolated; NaN if the frame is unvoiced."""
        # Programs call this for every frame, so the usual case skips the checks of the command.
        if unit is interpolation is None and isinstance(time, float):
            return curve_value(self.contour(), self.x, float(time))
        return call(self, "Get value at time", time, unit, interpolation)

    @property
    def max_n_candidates(self) -> int:
        """The most candidates that a frame may have."""
        return self.max_candidates

    @property
    def selected_array(self) -> NDArray[np.void]:
        """A new array with each frame's "frequency", which is 0 if unvoiced, and "strength"."""
        return _records(self.frequencies, self.strengths)

    @property
    def selected(self) -> list[PitchCandidate]:
        """The selected candidate of each frame."""
        return list(map(PitchCandidate._make, self.selected_array.tolist()))

    def to_array(self) -> NDArray[np.void]:
        """All candidates (most, frames) with their "frequency" and "strength", padded with NaN."""
        exist, (counts, *tables) = self.candidates.exist(), self.candidates
        return _records(*(np.where(exist, table, np.nan).T[: counts.max()] for table in tables))

    def get_frame(self, frame_number: int) -> PitchFrame:
        """The frame with that number, which counts from 1."""
        return PitchFrame(self, checked_position(frame_number, self.nx, "frame"))

    def __getitem__(self, index: int | tuple[int, int]) -> Any:
        if isinstance(index, tuple):
            return self[index[0]][index[1]]
        return PitchFrame(self, position(index, self.nx, "Frame"))

    def __iter__(self) -> Iterator[PitchFrame]:
        return (PitchFrame(self, index) for index in range(self.nx))

    def unvoice(self, from_time: float | None = None, to_time: float | None = None) -> None:
        """Select the candidate for no voice in the frames of a time range."""
        _unvoice(self, _frames(self, from_time, to_time))

    def step(
        self,
        step: float,
        precision: float = 0.1,
        from_time: float | None = None,
        to_time: float | None = None,
    ) -> None:
        """Select the candidates at `step` times the pitch, where they are within `precision`."""
        part, frequencies = _frames(self, from_time, to_time), self.candidates.frequencies
        targets = np.where(self.is_voiced, self.frequencies * step, np.inf)[part]
        is_voiced = (frequencies > 0) & (frequencies < self.ceiling)
        distances = np.where(is_voiced[part], abs(frequencies[part] - targets[:, None]), np.inf)
        fits = distances.min(axis=1) < precision * targets
        _select(self, np.arange(self.nx)[part][fits], distances.argmin(axis=1)[fits])

    def octave_up(self, from_time: float | None = None, to_time: float | None = None) -> None:
        """Select the candidates an octave higher."""
        self.step(2.0, 0.1, from_time, to_time)

    def fifth_up(self, from_time: float | None = None, to_time: float | None = None) -> None:
        """Select the candidates a fifth higher."""
        self.step(1.5, 0.1, from_time, to_time)

    def fifth_down(self, from_time: float | None = None, to_time: float | None = None) -> None:
        """Select the candidates a fifth lower."""
        self.step(1 / 1.5, 0.1, from_time, to_time)

    def octave_down(self, from_time: float | None = None, to_time: float | None = None) -> None:
        """Select the candidates an octave lower."""
        self.step(0.5, 0.1, from_time, to_time)

    def to_sound_sine(
        self,
        from_time: float | None = None,
        to_time: float | None = None,
        sampling_frequency: float = 44100.0,
        round_to_nearest_zero_crossing: bool = True,
        *,
        cut_voiceless_stretches: str | None = None,
    ) -> Any:
        """Make a sine that follows the pitch in a time range."""
        cut = cut_voiceless_stretches or (None if round_to_nearest_zero_crossing else "exactly")
        sound = call(self, "To Sound (sine)", sampling_frequency, cut)
        is_whole = from_time is to_time is None
        return sound if is_whole else sound.extract_part(from_time, to_time, preserve_times=True)


def _records(frequencies: FloatArray, strengths: FloatArray) -> NDArray[np.void]:
    records = np.empty(frequencies.shape, [("frequency", np.float64), ("strength", np.float64)])
    records["frequency"], records["strength"] = frequencies, strengths
    return records


def _frames(pitch: Any, start: float | None, end: float | None) -> slice:
    return pitch.x.window(*given_range(pitch, start, end), pitch.nx)


def _select(pitch: Any, frames: IntArray, places: IntArray) -> None:
    """In each of these frames, swap the first candidate with the one at its place."""
    old = pitch.candidates
    tables = old.frequencies.copy(), old.strengths.copy()
    for table in tables:
        table[frames, 0], table[frames, places] = table[frames, places], table[frames, 0]
    pitch.set_candidates(old._make((old.counts, *tables)))


def _unvoice(pitch: Any, part: slice) -> None:
    counts, frequencies = (table[part] for table in pitch.candidates[:2])
    exist = np.arange(frequencies.shape[1]) < counts[:, None]
    is_unvoiced = exist & (frequencies == 0)
    if not is_unvoiced.any(axis=1).all():
        hint = 'A formula can clear it: "if x > 0.2 and x < 0.3 then 0 else self fi".'
        raise ScriptError("A frame of this Pitch has no candidate for no voice.", hint)
    _select(pitch, np.arange(pitch.nx)[part], is_unvoiced.argmax(axis=1))
