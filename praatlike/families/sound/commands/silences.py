"""Finding and trimming the silences of a sound."""

from itertools import pairwise

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.levels import Intensity
from praatlike.families.pitch.silences import silence_textgrid
from praatlike.families.sound.sound import Sound
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.filters import hann_band
from praatlike.numerics.signals.frames import require_defined
from praatlike.numerics.signals.intensity import intensity
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, Word
from praatlike.runtime.session import Session

_SPEECH_BAND = 80.0, 8000.0, 80.0  # from, to and smoothing, in Hz
_LABELS = {
    "pitch_floor": "Pitch floor (Hz)",
    "time_step": "Time step (s)",
    "silence_threshold": "Silence threshold (dB)",
    "minimum_silent_interval": "Minimum silent interval (s)",
    "minimum_sounding_interval": "Minimum sounding interval (s)",
    "minimum_silent_interval_duration": "Minimum silent interval duration (s)",
    "minimum_sounding_interval_duration": "Minimum sounding interval duration (s)",
    "trim_duration": "Trim duration (s)",
    "save_trimming_info_as_textgrid": "Save trimming info as TextGrid",
}


@command("To TextGrid (silences)...", labels=_LABELS)
def silences(
    session: Session,
    sound: Sound,
    pitch_floor: Positive = 100.0,
    time_step: float = 0.0,
    silence_threshold: float = -25.0,
    minimum_silent_interval: Positive = 0.1,
    minimum_sounding_interval: Positive = 0.1,
    silent_interval_label: Word = "silent",
    sounding_interval_label: Word = "sounding",
) -> TextGrid:
    """Mark where the intensity, between 80 and 8000 Hz, is far below its maximum.

    The threshold is relative to that maximum. Intervals that are too short join their neighbours.
    """
    require_defined(sound.values)
    speech = hann_band(sound.values, sound.x.step, *_SPEECH_BAND)
    return silence_textgrid(
        Intensity.on(*intensity(speech, sound.x, pitch_floor, time_step, True)),
        (silence_threshold, minimum_silent_interval, minimum_sounding_interval),
        silent_interval_label,
        sounding_interval_label,
        session.warn,
    )


@command("Trim silences...", name="{sound}_trimmed", labels=_LABELS)
def trim_silences(
    session: Session,
    sound: Sound,
    trim_duration: float = 0.08,
    only_at_start_and_end: bool = True,
    pitch_floor: Positive = 100.0,
    time_step: float = 0.0,
    silence_threshold: float = -35.0,
    minimum_silent_interval_duration: Positive = 0.1,
    minimum_sounding_interval_duration: Positive = 0.05,
    save_trimming_info_as_textgrid: bool = False,
    trim_label: Word = "trimmed",
) -> list[PraatObject]:
    """Shorten each silence of a mono sound to the trim duration.

    The TextGrid, if asked for, has the silences on its first tier and the cuts on its second.
    """
    if sound.n_channels > 1:
        raise ScriptError("Only a mono sound can be trimmed.", 'Use "Convert to mono" first.')
    shortest = minimum_silent_interval_duration, minimum_sounding_interval_duration
    grid = silences(session, sound, pitch_floor, time_step, silence_threshold, *shortest)
    found = grid.interval_tier(1)
    edges, kinds = _cuts(found, max(trim_duration, 0.0), only_at_start_and_end)
    is_kept = np.zeros(sound.nx, bool)
    for (start, end), kind in zip(pairwise(edges), kinds, strict=True):
        if kind is not None:
            is_kept[sound.samples_in(start, end)] = True
    count = int(is_kept.sum())
    start, step = edges[kinds[0] is None], sound.x.step
    axis = Axis(start, start + count * step, step, start + 0.5 * step)
    trimmed = Sound.on(sound.values[0, is_kept][None], axis)
    if not save_trimming_info_as_textgrid:
        return [trimmed]
    cuts = IntervalTier.from_edges(edges, [trim_label if kind is None else kind for kind in kinds])
    return [TextGrid(sound.xmin, sound.xmax, [found, cuts.named("silences")]), trimmed]


def _cuts(
    found: IntervalTier, kept: float, only_outer: bool
) -> tuple[list[float], list[str | None]]:
    """The intervals with their edges moved to the cuts: None is a cut, "silent" a spared one."""
    edges, last = [*found.starts, found.xmax], len(found.labels) - 1
    kinds: list[str | None] = [""] * len(found.labels)
    for i, label in enumerate(found.labels):
        if label != "silent" or found.ends[i] - found.starts[i] <= kept or last == 0:
            continue
        if only_outer and 0 < i < last:
            kinds[i] = "silent"
            continue
        kinds[i], margin = None, kept / 2 if 0 < i < last else kept
        edges[i] += margin if i > 0 else 0
        edges[i + 1] -= margin if i < last else 0
    return edges, kinds
