"""Drawing an Intensity or a Harmonicity."""

from praatlike.families.pitch.levels import Harmonicity, Intensity, LevelContour
from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import Ends, axis_range, garnish_plot
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


@command(
    "Draw...",
    labels=TIME_RANGE | {"minimum": "Minimum (dB)", "maximum": "Maximum (dB)"},
    changes=False,
)
def draw_intensity(
    session: Session,
    intensity: Intensity,
    time_range: Bounds,
    minimum: float = 0.0,
    maximum: float = 0.0,
    garnish: bool = True,
) -> None:
    """Join the frames by a line. With an empty range of levels, their extremes set the scale."""
    picture = session.part(Picture)
    _draw(picture, intensity, time_range, (minimum, maximum))
    if garnish:
        garnish_plot(picture, "Time (s)", "Intensity (dB)")


@command("Draw...", labels=TIME_RANGE, changes=False)
def draw_harmonicity(
    session: Session,
    harmonicity: Harmonicity,
    time_range: Bounds,
    minimum: float = 0.0,
    maximum: float = 0.0,
) -> None:
    """Join the frames by a line. With an empty range of levels, their extremes set the scale."""
    _draw(session.part(Picture), harmonicity, time_range, (minimum, maximum))


def _draw(picture: Picture, contour: LevelContour, times: Ends, heights: Ends) -> None:
    times = contour.range_or_domain(*times)
    window = contour.x.window(*times, contour.nx)
    levels = contour.levels[window]
    picture.set_axes(*times, *axis_range(heights, levels if len(levels) else contour.levels))
    picture.graph(contour.xs()[window], levels)
