"""The file layout of a Manipulation."""

from collections.abc import Callable
from typing import Any

from praatlike.families.pitch.manipulation import Manipulation
from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import DurationTier, PitchTier
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import find_layout, layout, transfer
from praatlike.formats.sampled import time_domain

_RESAVE_HINT = "Open it in Praat, and save it again."


def _part(io: Archive, name: str, title: str, get: Callable[[], Any]) -> Any:
    if not io.flag(name, lambda: get() is not None):
        return None
    return transfer(io, find_layout(io, title), io.part(get))


def _unused_parts(io: Archive, *names: str) -> None:
    for name in names:
        if io.flag(f"dummy{name}", lambda: False):
            raise io.fault(f'The obsolete part "dummy{name}" cannot be read.', _RESAVE_HINT)


def _unused_reals(io: Archive, *numbers: int) -> None:
    for number in numbers:
        io.real(f"dummy{number}", lambda: 0.0)


@layout(Manipulation, version=5)
def manipulation(io: Archive, item: Manipulation, kind: type[Manipulation]) -> Manipulation:
    if io.version < 5:
        raise io.fault(f"Version {io.version} of Manipulation is too old.", _RESAVE_HINT)
    domain = time_domain(io, item)
    sound = _part(io, "sound", "Sound 2", lambda: item.sound)
    pulses = _part(io, "pulses", "PointProcess", lambda: item.pulses) or PointProcess(*domain)
    pitch = _part(io, "pitch", "PitchTier", lambda: item.pitch) or PitchTier(*domain)
    _unused_parts(io, "Intensity")
    duration = _part(io, "duration", "DurationTier", lambda: item.duration) or DurationTier(*domain)
    _unused_parts(io, "Spectrogram", "FormantTier", "1", "2", "3")
    _unused_reals(io, 10)
    _unused_parts(io, "PitchAnalysis")
    _unused_reals(io, 11, 12)
    _unused_parts(io, "IntensityAnalysis", "FormantAnalysis")
    io.integer("dummy4", lambda: 0, n_bytes=2)
    _unused_reals(io, 5, 6, 7, 8, 9)
    return kind(*domain, sound, pulses, pitch, duration)
