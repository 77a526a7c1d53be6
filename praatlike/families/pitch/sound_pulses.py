"""The pulses of a Sound, and the pitch analysis that guides the search for them."""

from praatlike.errors import ScriptError
from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.sound.sound import Sound
from praatlike.numerics.signals.pitch_analysis import PitchAnalysis, PitchSettings
from praatlike.numerics.signals.pulses import pulses_by_correlation

PITCH_LIMITS = {"pitch_floor": "Pitch floor (Hz)", "pitch_ceiling": "Pitch ceiling (Hz)"}


def guiding_pitch(sound: Sound, time_step: float, floor: float, ceiling: float) -> Pitch:
    """The standard pitch analysis, for a command that needs the periods of a sound."""
    if ceiling <= floor:
        raise ScriptError(
            f"The pitch ceiling ({ceiling:g} Hz) should be above the pitch floor ({floor:g} Hz)."
        )
    settings = PitchSettings(time_step, floor, ceiling)
    return Pitch.from_analysis(PitchAnalysis(sound.values, sound.x, settings))


def matched_pulses(sound: Sound, pitch: Pitch) -> PointProcess:
    """The pulses that cross-correlation finds."""
    times = pulses_by_correlation(sound.values, sound.x, pitch.contour(), pitch.x)
    return PointProcess(sound.xmin, sound.xmax, times)
