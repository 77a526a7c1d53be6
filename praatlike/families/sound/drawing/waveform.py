"""Drawing a sound."""

from praatlike.families.shared.plots import Ends, garnish_side
from praatlike.families.sound.recording import Recording
from praatlike.families.sound.traces import DrawingMethod
from praatlike.families.sound.waveform import Waveform
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session

_LABELS = {"left_time_range": "left Time range (s)"}


@command("Draw...", labels=_LABELS, changes=False)
def draw(
    session: Session,
    sound: Recording,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    left_amplitude_range: float = 0.0,
    right_amplitude_range: float = 0.0,
    garnish: bool = True,
    drawing_method: DrawingMethod = "curve",
) -> None:
    """Draw the waveform, with the channels above each other. Equal ends mean the whole range."""
    picture, times = session.part(Picture), (left_time_range, right_time_range)
    if left_time_range == right_time_range:
        times = sound.xmin, sound.xmax
    waveform = Waveform.for_picture(picture, sound, min(times), max(times))
    amplitudes = left_amplitude_range, right_amplitude_range
    if left_amplitude_range == right_amplitude_range:
        amplitudes = waveform.amplitude_range()
    picture.set_axes(*times, *amplitudes)
    waveform.draw(picture, amplitudes, drawing_method)
    if garnish:
        _garnish(picture, times, amplitudes, sound.n_channels)


@command("Draw...", labels=_LABELS, changes=False)
def draw_curve(
    session: Session,
    sound: Recording,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    left_amplitude_range: float = 0.0,
    right_amplitude_range: float = 0.0,
    garnish: bool = True,
) -> None:
    """The old form, which draws a curve."""
    times = left_time_range, right_time_range
    draw(session, sound, *times, left_amplitude_range, right_amplitude_range, garnish)


def _garnish(picture: Picture, times: Ends, amplitudes: Ends, n_channels: int) -> None:
    """The first channel is marked at the left, and the second of two at the right."""
    low, high = amplitudes

    def mark(side: margins.Side, bottom: float, top: float) -> None:
        picture.set_axes(*times, bottom, top)
        margins.marks_at(picture, side, amplitudes, list(map(margins.mark_text, amplitudes)))
        if min(amplitudes) < 0 < max(amplitudes):
            margins.marks_at(picture, side, [0.0], ["0"], dotted=True)

    margins.inner_box(picture)
    garnish_side(picture, "bottom", "Time (s)")
    mark("left", low - (n_channels - 1) * (high - low), high)
    if n_channels == 2:
        picture.line(times[0], low, times[1], low)
        mark("right", low, high + (high - low))
