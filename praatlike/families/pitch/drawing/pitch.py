"""Drawing a Pitch, as a curve or as speckles, on each of its scales."""

from collections.abc import Callable
from typing import NamedTuple

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.pitch_plot import (
    LOGARITHMIC,
    HertzRange,
    PitchPlot,
    PositiveHertzRange,
    range_labels,
)
from praatlike.families.shared.plot_fields import Bounds
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


class _PitchScale(NamedTuple):
    """`ends` are the default of the frequency range, and their class gives its fields."""

    titles: tuple[str, ...]  # what follows "Draw" or "Speckle", now and formerly
    unit: str
    label: str
    ends: tuple[float, float]


_SCALES = (
    _PitchScale(("",), "Hertz", "Hz", HertzRange()),
    _PitchScale((" logarithmic",), LOGARITHMIC, "Hz", PositiveHertzRange()),
    _PitchScale(
        (" semitones (re 100 Hz)", " semitones"), "semitones re 100 Hz", "st", Bounds(-12, 30)
    ),
    _PitchScale((" semitones (re 200 Hz)",), "semitones re 200 Hz", "st", Bounds(-24, 18)),
    _PitchScale((" semitones (re 440 Hz)",), "semitones re 440 Hz", "st", Bounds(-36, 6)),
    _PitchScale((" mel",), "mel", "mel", Bounds(0, 500)),
    _PitchScale((" erb",), "ERB", "ERB", Bounds(0, 10)),
)


def _drawing(scale: _PitchScale, speckles: bool) -> Callable[..., None]:
    def draw(
        session: Session,
        pitch: Pitch,
        time_range: Bounds,
        frequency_range: tuple[float, float] = scale.ends,
        garnish: bool = True,
    ) -> None:
        picture = session.part(Picture)
        plot = PitchPlot.of(pitch, scale.unit, time_range, frequency_range)
        plot.draw(picture, speckles)
        if garnish:
            plot.garnish(picture)

    what = "a speckle for each voiced frame" if speckles else "the pitch curve"
    draw.__doc__ = f"Draw {what}, on an axis in {scale.unit}."
    draw.__annotations__["frequency_range"] = type(scale.ends)
    return draw


for _scale in _SCALES:
    for _verb in ("Draw", "Speckle"):
        _title, *_old = (f"{_verb}{title}..." for title in _scale.titles)
        _declare = command(_title, old=_old, labels=range_labels(_scale.label), changes=False)
        _declare(_drawing(_scale, speckles=_verb == "Speckle"))
