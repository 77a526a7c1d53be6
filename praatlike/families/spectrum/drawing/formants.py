"""Drawing formants against time, and against each other."""

import numpy as np

from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import garnish_plot, garnish_side, set_plot_axes
from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.formant_fields import LABELS
from praatlike.picture import margins
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.runtime.session import Session

_LABELS = LABELS | {
    "dynamic_range": "Dynamic range (dB)",
    "left_horizontal_range": "left Horizontal range (Hz)",
    "right_horizontal_range": "right Horizontal range (Hz)",
    "left_vertical_range": "left Vertical range (Hz)",
    "right_vertical_range": "right Vertical range (Hz)",
    "mark_size": "Mark size (mm)",
    "mark_string": "Mark string (+xo.)",
}


@command("Speckle...", changes=False, labels=_LABELS)
def speckle(
    session: Session,
    formant: Formant,
    time_range: Bounds,
    maximum_frequency: Positive = 5500.0,
    dynamic_range: float = 30.0,
    garnish: bool = True,
) -> None:
    """Draw a dot for each formant, in the frames within the dynamic range of the strongest."""
    picture = session.part(Picture)
    frames = _set_axes(picture, formant, time_range, maximum_frequency)
    frequencies, intensities = formant.frequencies[:, frames], formant.intensities[frames]
    is_shown = frequencies <= maximum_frequency
    if dynamic_range > 0:
        strongest = np.fmax.reduce(intensities, initial=0)
        is_shown &= intensities >= strongest * 0.1 ** (dynamic_range / 10)
    times = formant.xs()[frames][is_shown.nonzero()[1]]
    picture.circle_mm(times, frequencies[is_shown], picture.speckle_size, brush(picture.pen.colour))
    if garnish:
        _garnish(picture)


@command("Draw tracks...", changes=False, labels=_LABELS)
def draw_tracks(
    session: Session,
    formant: Formant,
    time_range: Bounds,
    maximum_frequency: Positive = 5500.0,
    garnish: bool = True,
) -> None:
    """Draw a line for each of the formants that all frames have."""
    picture = session.part(Picture)
    frames = _set_axes(picture, formant, time_range, maximum_frequency)
    if not formant.counts.all():
        session.warn("There are no tracks to draw, since some frame has no formants. Try Speckle.")
    for track in formant.frequencies[: formant.counts.min(), frames]:
        picture.curve(formant.xs()[frames], track)
    if garnish:
        _garnish(picture)


@command("Scatter plot...", changes=False, labels=_LABELS)
def scatter_plot(
    session: Session,
    formant: Formant,
    time_range: Bounds,
    horizontal_formant_number: Natural = 2,
    horizontal_range: Bounds = Bounds(3000.0, 400.0),
    vertical_formant_number: Natural = 1,
    vertical_range: Bounds = Bounds(1500.0, 100.0),
    mark_size: Positive = 1.0,
    garnish: bool = True,
    mark_string: str = "+",
) -> None:
    """Mark one formant against another, for each frame that has both."""
    picture, frames = session.part(Picture), formant.x.window(*time_range, formant.nx)
    numbers = horizontal_formant_number, vertical_formant_number
    x, y = (formant.frequency_track(number)[frames] for number in numbers)
    x, y = np.where(x == 0, np.nan, x), np.where(y == 0, np.nan, y)
    set_plot_axes(picture, (horizontal_range, vertical_range), x, y, may_reverse=True)
    picture.marks(x, y, mark_size, mark_string)
    if garnish:
        garnish_plot(picture, f"%%F_{numbers[0]} (Hz)", f"%%F_{numbers[1]} (Hz)")


def _set_axes(picture: Picture, formant: Formant, time_range: Bounds, top: float) -> slice:
    """Returns the frames in the range."""
    picture.set_axes(*formant.range_or_domain(*time_range), 0, top)
    return formant.x.window(*time_range, formant.nx)


def _garnish(picture: Picture) -> None:
    margins.inner_box(picture)
    garnish_side(picture, "bottom", "Time (s)")
    margins.margin_text(picture, "left", "Formant frequency (Hz)")
    margins.marks_every(picture, "left", 1000, dotted=True)
