"""The pitch of a sound, frame by frame."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

import numpy as np

from praatlike.families.pitch.units import UNITS
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.extrema import Extremum, contenders, curve_extremum
from praatlike.objects.timed import Framed
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    import pandas

    from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray
    from praatlike.numerics.signals.pitch_analysis import PitchAnalysis

_Array = TypeVar("_Array", bound="np.ndarray[Any, Any]")

# What Praat gives to candidates that no analysis has found.
STRONG, WEAK = 0.9, 0.4


class Candidates(NamedTuple):
    """Each frame's candidates, the chosen one first. The rows are padded with zeros."""

    counts: IntArray
    frequencies: FloatArray
    strengths: FloatArray

    def exist(self) -> BoolArray:
        return np.arange(self.frequencies.shape[1]) < self.counts[:, None]


class Pitch(Framed):
    """Frames with an intensity and candidates, each of which has a frequency and a strength.

    A frame is voiced if its first candidate lies between 0 and the ceiling. The arrays are
    read-only; `set_candidates` changes them.
    """

    public = (
        "ceiling max_candidates frequencies strengths intensities is_voiced candidates "
        "set_candidates contour to_pandas"
    )

    # An analysis finds the candidates that it did not choose only when they are asked for.
    _candidates: Candidates | PitchAnalysis

    def __init__(
        self,
        x: Axis,
        ceiling: float,
        max_candidates: int,
        intensities: FloatArray,
        candidates: Candidates,
    ) -> None:
        self.x, self.ceiling, self.max_candidates = x, ceiling, max_candidates
        self._intensities = intensities
        self.set_candidates(candidates)

    @classmethod
    def from_analysis(cls, analysis: PitchAnalysis) -> Self:
        pitch = object.__new__(cls)
        pitch.x, pitch.ceiling = analysis.axis, analysis.ceiling
        pitch.max_candidates, pitch._intensities = analysis.max_candidates, analysis.intensities
        pitch._choose(analysis, analysis.frequencies, analysis.strengths)
        return pitch

    @classmethod
    def from_contour(
        cls, hertz: FloatArray, x: Axis, ceiling: float, strengths: FloatArray | float = STRONG
    ) -> Self:
        """One candidate in each frame. `hertz` is 0 or NaN where a frame is unvoiced."""
        table = np.empty((2, len(hertz), 1))
        table[0, :, 0], table[1, :, 0] = np.where(np.isfinite(hertz), hertz, 0), strengths
        candidates = Candidates(np.ones(len(hertz), np.intp), table[0], table[1])
        return cls(x, ceiling, 2, np.zeros(len(hertz)), candidates)

    @classmethod
    def from_row(cls, hertz: FloatArray, x: Axis, ceiling: float = 5000.0) -> Self:
        """As from a Matrix: each frequency other than 0 comes with a weak unvoiced candidate."""
        is_given = hertz != 0
        frequencies = np.column_stack((hertz, np.zeros(len(hertz))))
        strengths = np.where(is_given[:, None], [STRONG, WEAK], [WEAK, 0])
        return cls(x, ceiling, 2, is_given * 1.0, Candidates(is_given + 1, frequencies, strengths))

    def set_candidates(self, candidates: Candidates) -> None:
        """Take over these arrays, for as many frames as there were."""
        first = candidates.frequencies[:, 0].copy(), candidates.strengths[:, 0].copy()
        self._choose(candidates, *first)

    def _choose(
        self, candidates: Candidates | PitchAnalysis, frequencies: FloatArray, strengths: FloatArray
    ) -> None:
        self._candidates, self._frequencies, self._strengths = candidates, frequencies, strengths
        self._derived: dict[tuple[object, ...], Any] = {}

    @property
    def nx(self) -> int:
        return len(self._frequencies)

    @property
    def frequencies(self) -> FloatArray:
        """The frequency of each frame's first candidate."""
        return _read_only(self._frequencies)

    @property
    def strengths(self) -> FloatArray:
        """The strength of each frame's first candidate."""
        return _read_only(self._strengths)

    @property
    def intensities(self) -> FloatArray:
        """The peak of each frame, relative to that of the sound."""
        return _read_only(self._intensities)

    @property
    def is_voiced(self) -> BoolArray:
        """Which frames have a pitch."""
        return (self._frequencies > 0) & (self._frequencies < self.ceiling)

    @property
    def candidates(self) -> Candidates:
        """The `counts`, `frequencies` and `strengths` of all candidates, a row for each frame."""
        if not isinstance(self._candidates, Candidates):
            self._candidates = Candidates(*self._candidates.candidates())
        return Candidates._make(map(_read_only, self._candidates))

    def contour(self, unit: str = "Hertz") -> FloatArray:
        """The pitch of each frame in one of Praat's units, and NaN where it is unvoiced."""
        key = unit, self.ceiling
        values: FloatArray | None = self._derived.get(key)
        if values is None:
            values = UNITS[unit].from_hertz(np.where(self.is_voiced, self._frequencies, np.nan))
            values = self._derived[key] = _read_only(values)
        return values

    def extremum(self, start: float, end: float, unit: str, parabolic: bool, sign: int) -> Extremum:
        """The maximum in a time range for a `sign` of 1, and the minimum for -1."""
        values, key = self.contour(unit), (unit, self.ceiling, parabolic, sign)
        if (known := self._derived.get(key)) is None:
            known = self._derived[key] = contenders(values, 0, len(values), parabolic, sign)
        return curve_extremum(values, self.x, start, end, parabolic, sign, known)

    def has_candidate(self, intensity: float, ceiling: float, strength: float) -> BoolArray:
        """Which frames reach an intensity, and have so strong a candidate below the ceiling."""
        # A script asks for a voice report on each of many intervals, with the same settings.
        found: BoolArray | None = self._derived.get(key := (intensity, ceiling, strength))
        if found is None:
            found = self._derived[key] = _read_only(self._find_reaching(*key))
        return found

    def _find_reaching(self, intensity: float, ceiling: float, strength: float) -> BoolArray:
        is_loud = self._intensities >= intensity
        if not isinstance(self._candidates, Candidates):
            frames, frequencies, strengths = self._candidates.peaks(is_loud, ceiling)
        else:
            frames, places = self._candidates.exist().nonzero()
            frequencies, strengths = (table[frames, places] for table in self._candidates[1:])
        fits = (frequencies > 0) & (frequencies < ceiling) & (strengths >= strength)
        return is_loud & (np.bincount(frames[fits], minlength=self.nx) > 0)

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each frame. The frequency and the strength are NaN where it is unvoiced."""
        import pandas

        strengths = np.where(self.is_voiced, self._strengths, np.nan)
        columns = {"time": self.xs(), "frequency": self.contour(), "strength": strengths}
        return pandas.DataFrame({**columns, "intensity": self._intensities})

    def copy(self) -> Self:
        # The arrays never change, so the copy shares them.
        twin = object.__new__(type(self))
        twin.x, twin.ceiling, twin.max_candidates = self.x, self.ceiling, self.max_candidates
        twin._intensities = self._intensities
        twin._choose(self._candidates, self._frequencies, self._strengths)
        return twin

    def contents(self) -> dict[str, Any]:
        return super().contents() | {"intensities": self.intensities, "candidates": self.candidates}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_derived": {}}

    def info_lines(self) -> list[str]:
        from praatlike.families.pitch.reports import counting_frames, pitch_statistics

        return [
            *counting_frames(super().info_lines(), f"{self.is_voiced.sum()} voiced"),
            f"Ceiling at: {format_number(self.ceiling)} Hz",
            *pitch_statistics(self.contour(), self.x.step),
        ]

    def summary(self) -> str:
        return f"{super().summary()}, {self.is_voiced.sum()} voiced"


def _read_only(array: _Array) -> _Array:
    view = array.view()
    view.flags.writeable = False
    return view
