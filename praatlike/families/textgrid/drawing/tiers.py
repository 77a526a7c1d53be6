"""Drawing a TextGrid, alone or under its Sound."""

from typing import NamedTuple

from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import garnish_side
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.sound.sound import Sound
from praatlike.families.sound.waveform import Waveform
from praatlike.families.textgrid.plots import draw_tiers
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session

_AMPLITUDES = (-1.0, 1.0)
_TIER_HEIGHT = 0.5


class TierOptions(NamedTuple):
    time_range: Bounds = Bounds()
    show_boundaries: bool = True
    use_text_styles: bool = True
    garnish: bool = True


@command("Draw...", changes=False, labels=TIME_RANGE)
def draw(session: Session, grid: TextGrid, options: TierOptions) -> None:
    """Draw the tiers, with room for a sound above them."""
    picture = session.part(Picture)
    bottom = _AMPLITUDES[0] - _TIER_HEIGHT * len(grid.tiers)
    picture.set_axes(*grid.range_or_domain(*options.time_range), bottom, _AMPLITUDES[1])
    draw_tiers(picture, grid, _AMPLITUDES, options.show_boundaries, options.use_text_styles)
    if options.garnish:
        margins.inner_box(picture)
        garnish_side(picture, "bottom", "Time (s)")


@command("Draw...", changes=False, labels=TIME_RANGE)
def draw_with_sound(session: Session, sound: Sound, grid: TextGrid, options: TierOptions) -> None:
    """Draw the first channel of the Sound, from -1 to 1, and the tiers below it."""
    draw(session, grid, options)
    picture = session.part(Picture)
    start, end, bottom, top = picture.axes
    picture.line(start, 0.0, end, 0.0, picture.pen._replace(line_type="Dotted"))
    band = picture.band(0, top - bottom, _AMPLITUDES[1] - _AMPLITUDES[0])
    first_channel = Sound.on(sound.values[:1], sound.x)
    Waveform.for_picture(band, first_channel, start, end).draw(band, _AMPLITUDES)
