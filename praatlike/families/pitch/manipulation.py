"""A sound with what overlap-add needs to give it a new pitch and new durations."""

from __future__ import annotations

from collections.abc import Callable

from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import DurationTier, PitchTier
from praatlike.families.sound.sound import Sound
from praatlike.objects.timed import Timed
from praatlike.text.plurals import counted


class Manipulation(Timed):
    """A mono `sound` without its mean, its `pulses`, and the `pitch` and `duration` to give it.

    Praat can save one without its sound, which is then None.
    """

    public = "sound pulses pitch duration"
    xmin: float
    xmax: float

    def __init__(
        self,
        xmin: float,
        xmax: float,
        sound: Sound | None,
        pulses: PointProcess,
        pitch: PitchTier,
        duration: DurationTier,
    ) -> None:
        self.xmin, self.xmax = xmin, xmax
        self.sound, self.pulses, self.pitch, self.duration = sound, pulses, pitch, duration

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        self.xmin, self.xmax = moved(self.xmin), moved(self.xmax)
        for part in (self.sound, self.pulses, self.pitch, self.duration):
            if part is not None:
                part.move_times(moved, factor)

    def info_lines(self) -> list[str]:
        return self.bare_domain_lines()

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self.pulses.times), 'pulse')}"
