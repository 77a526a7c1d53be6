"""From an Intensity to a TextGrid of its silences."""

from praatlike.families.pitch.levels import Intensity
from praatlike.families.pitch.silences import silence_textgrid
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, Word
from praatlike.runtime.session import Session


@command(
    "To TextGrid (silences)...",
    labels={
        "silence_threshold": "Silence threshold (dB)",
        "minimum_silent_interval_duration": "Minimum silent interval duration (s)",
        "minimum_sounding_interval_duration": "Minimum sounding interval duration (s)",
    },
)
def to_textgrid(
    session: Session,
    intensity: Intensity,
    silence_threshold: float = -25.0,
    minimum_silent_interval_duration: Positive = 0.1,
    minimum_sounding_interval_duration: Positive = 0.05,
    silent_interval_label: Word = "silent",
    sounding_interval_label: Word = "sounding",
) -> TextGrid:
    """Mark where the level is below the threshold, which counts from the highest level.

    Sounding intervals that are too short become silent, and then short silences become sounding.
    """
    limits = silence_threshold, minimum_silent_interval_duration, minimum_sounding_interval_duration
    labels = silent_interval_label, sounding_interval_label
    return silence_textgrid(intensity, limits, *labels, session.warn)
