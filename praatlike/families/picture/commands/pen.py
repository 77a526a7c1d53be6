"""Choosing the colour, the line and the font of what is drawn next."""

from collections.abc import Callable

from praatlike.families.shared.picture_fields import ColourField
from praatlike.picture.colours import NAMED, Colour
from praatlike.picture.picture import Picture
from praatlike.picture.records import Font, LineType, Pen
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive, written
from praatlike.runtime.session import Session


@command("Colour...", changes=False)
def set_colour(session: Session, colour: ColourField = written("0.0")) -> None:
    """Draw in a colour: a name, a grey level from 0 (black) to 1 (white), or {r, g, b}."""
    picture = session.part(Picture)
    picture.pen = Pen(colour, *picture.pen[1:])


@command("Line width...", changes=False)
def set_line_width(session: Session, line_width: Positive = 1.0) -> None:
    """Set the width of lines. 1 is 0.375 points."""
    picture = session.part(Picture)
    picture.pen = picture.pen._replace(width=line_width)


@command("Arrow size...", changes=False)
def set_arrow_size(session: Session, arrow_size: Positive = 1.0) -> None:
    """Set the size of arrow heads. 1 is 9 points long."""
    session.part(Picture).arrow_size = arrow_size


@command("Speckle size...", changes=False)
def set_speckle_size(session: Session, speckle_size: Positive = 1.0) -> None:
    """Set the diameter of speckles in millimetres, as `Picture info` reports it."""
    session.part(Picture).speckle_size = speckle_size


@command("Font size...", changes=False)
def set_font_size(session: Session, font_size: Positive = 10.0) -> None:
    """Set the font size in points. The margins around the inner viewport grow with it."""
    session.part(Picture).set_font_size(font_size)


def _set_line_type(session: Session, line_type: LineType) -> None:
    picture = session.part(Picture)
    picture.pen = picture.pen._replace(line_type=line_type)


def _set_font(session: Session, font: Font) -> None:
    session.part(Picture).font = font


def _declare(
    title: str, doc: str, setter: Callable[..., None], value: str | float | Colour
) -> None:
    def choose(session: Session) -> None:
        setter(session, value)

    choose.__doc__ = doc
    command(title, changes=False)(choose)


_COLOURS = (
    *("Black", "White", "Red", "Green", "Blue", "Yellow", "Cyan", "Magenta", "Maroon"),
    *("Lime", "Navy", "Teal", "Purple", "Olive", "Pink", "Silver", "Grey"),
)
for _title in _COLOURS:
    _declare(_title, f"Draw in {_title.lower()}.", set_colour, NAMED[_title.lower()])
for _title in ("Solid line", "Plain line", "Dotted line", "Dashed line", "Dashed-dotted line"):
    _type = _title.split()[0].replace("Plain", "Solid")
    _declare(_title, f"Draw {_type.lower()} lines.", _set_line_type, _type)
for _title in ("10", "12", "14", "18", "24"):
    _declare(_title, f"Set the font size to {_title} points.", set_font_size, float(_title))
for _title in ("Times", "Helvetica", "Palatino", "Courier"):
    _declare(_title, f"Write in {_title}, or the nearest font that we carry.", _set_font, _title)
