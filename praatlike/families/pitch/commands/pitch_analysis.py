"""From a Sound to its Pitch."""

from typing import NamedTuple

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.sound.sound import Sound
from praatlike.numerics.signals.pitch_analysis import PitchAnalysis, PitchSettings, low_pass
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive

_LABELS = {
    "time_step": "Time step (s)",
    "pitch_floor": "Pitch floor (Hz)",
    "pitch_ceiling": "Pitch ceiling (Hz)",
    "pitch_top": "Pitch top (Hz)",
    "max_number_of_candidates": "Max. number of candidates",
    "octave_jump_cost": "Octave-jump cost",
    "voiced_unvoiced_cost": "Voiced / unvoiced cost",
}


class _CandidateFields(NamedTuple):
    max_number_of_candidates: Natural = 15
    very_accurate: bool = False


class _PathFields(NamedTuple):
    silence_threshold: float = 0.03
    voicing_threshold: float = 0.45
    octave_cost: float = 0.01
    octave_jump_cost: float = 0.35
    voiced_unvoiced_cost: float = 0.14


class _Ordered(NamedTuple):
    """The fields of the (ac) and (cc) commands, which have the ceiling last."""

    time_step: float = 0.0
    pitch_floor: Positive = 75.0
    search: _CandidateFields = _CandidateFields()
    path: _PathFields = _PathFields()
    pitch_ceiling: Positive = 600.0

    def settings(self, cross_correlation: bool) -> PitchSettings:
        limits = self.time_step, self.pitch_floor, self.pitch_ceiling
        return PitchSettings(*limits, *self.search, *self.path, cross_correlation)


class _Raw(NamedTuple):
    time_step: float = 0.0
    pitch_floor: Positive = 75.0
    pitch_ceiling: Positive = 600.0
    search: _CandidateFields = _CandidateFields()
    path: _PathFields = _PathFields()

    def settings(self, cross_correlation: bool) -> PitchSettings:
        return PitchSettings(*self[:3], *self.search, *self.path, cross_correlation)


class _Filtered(NamedTuple):
    time_step: float = 0.0
    pitch_floor: Positive = 50.0
    pitch_top: Positive = 800.0
    search: _CandidateFields = _CandidateFields()
    attenuation_at_top: Positive = 0.03
    path: _PathFields = _PathFields(0.09, 0.5, 0.055)


@command("To Pitch...", labels=_LABELS)
def to_pitch(
    sound: Sound,
    time_step: float = 0.0,
    pitch_floor: Positive = 75.0,
    pitch_ceiling: Positive = 600.0,
) -> Pitch:
    """Measure the pitch by autocorrelation, with the standard settings.

    The window holds three periods of the floor. A time step of 0 means a quarter of the window.
    """
    return _analysed(sound, PitchSettings(time_step, pitch_floor, pitch_ceiling))


@command("To Pitch (ac)...", labels=_LABELS)
def to_pitch_ac(sound: Sound, fields: _Ordered) -> Pitch:
    """Measure the pitch by autocorrelation (Boersma 1993).

    "Very accurate" takes a Gaussian window of twice the length. Frames lean towards unvoiced if
    their peak is below the silence threshold, as a part of the sound's, or their correlation below
    the voicing threshold. The costs favour high candidates, and a path without jumps and breaks.
    """
    return _analysed(sound, fields.settings(cross_correlation=False))


@command("To Pitch (cc)...", labels=_LABELS)
def to_pitch_cc(sound: Sound, fields: _Ordered) -> Pitch:
    """Measure the pitch by cross-correlation, whose window of one period follows quick changes.

    The settings are those of To Pitch (ac).
    """
    return _analysed(sound, fields.settings(cross_correlation=True))


@command("To Pitch (raw autocorrelation)...", old=["To Pitch (raw ac)..."], labels=_LABELS)
def to_pitch_raw_ac(sound: Sound, fields: _Raw) -> Pitch:
    """Do as To Pitch (ac), with the ceiling next to the floor."""
    return _analysed(sound, fields.settings(cross_correlation=False))


@command("To Pitch (raw cross-correlation)...", old=["To Pitch (raw cc)..."], labels=_LABELS)
def to_pitch_raw_cc(sound: Sound, fields: _Raw) -> Pitch:
    """Do as To Pitch (cc), with the ceiling next to the floor."""
    return _analysed(sound, fields.settings(cross_correlation=True))


@command(
    "To Pitch (filtered autocorrelation)...", old=["To Pitch (filtered ac)..."], labels=_LABELS
)
def to_pitch_filtered_ac(sound: Sound, fields: _Filtered) -> Pitch:
    """Do as To Pitch (ac) after a Gaussian low-pass filter, which leaves fewer octave errors.

    The filter's gain at the top is the attenuation, and the top serves as the ceiling.
    """
    return _filtered(sound, fields, cross_correlation=False)


@command(
    "To Pitch (filtered cross-correlation)...", old=["To Pitch (filtered cc)..."], labels=_LABELS
)
def to_pitch_filtered_cc(sound: Sound, fields: _Filtered) -> Pitch:
    """Do as To Pitch (cc) after the filter of To Pitch (filtered autocorrelation)."""
    return _filtered(sound, fields, cross_correlation=True)


def _analysed(sound: Sound, settings: PitchSettings) -> Pitch:
    return Pitch.from_analysis(PitchAnalysis(sound.values, sound.x, settings))


def _filtered(sound: Sound, fields: _Filtered, cross_correlation: bool) -> Pitch:
    samples = low_pass(sound.values, sound.x.step, fields.pitch_top, fields.attenuation_at_top)
    settings = _Raw(*fields[:4], fields.path).settings(cross_correlation)
    return _analysed(Sound.on(samples, sound.x), settings)
