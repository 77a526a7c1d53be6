"""Colours as red, green and blue from 0 to 1, and Praat's names for them."""

import math
from typing import TypeAlias

Colour: TypeAlias = tuple[float, float, float]

NAMED: dict[str, Colour] = {
    "black": (0.0, 0.0, 0.0),
    "white": (1.0, 1.0, 1.0),
    "red": (0.865, 0.034, 0.026),
    "green": (0.0, 0.5, 0.069),
    "blue": (0.0, 0.0, 0.828),
    "yellow": (0.984, 0.951, 0.02),
    "cyan": (0.009, 0.669, 0.918),
    "magenta": (0.949, 0.033, 0.519),
    "maroon": (0.5, 0.0, 0.0),
    "lime": (0.0, 1.0, 0.0),
    "navy": (0.0, 0.0, 0.5),
    "teal": (0.0, 0.5, 0.5),
    "purple": (0.5, 0.0, 0.5),
    "olive": (0.5, 0.5, 0.0),
    "pink": (1.0, 0.75, 0.75),
    "silver": (0.75, 0.75, 0.75),
    "grey": (0.5, 0.5, 0.5),
    "gray": (0.5, 0.5, 0.5),
}
BLACK, WHITE = NAMED["black"], NAMED["white"]


def grey(level: float) -> Colour:
    """From black at 0 to white at 1."""
    level = min(max(level, 0.0), 1.0)
    return level, level, level


def mixed(levels: list[float]) -> Colour | None:
    """The colour of one grey level, or of red, green and blue; None for anything else."""
    if len(levels) not in (1, 3) or not math.isfinite(sum(levels)):
        return None
    if min(levels) < 0 or max(levels) > 1:
        levels = [min(max(level, 0.0), 1.0) for level in levels]
    red, green, blue = levels if len(levels) == 3 else levels * 3
    return red, green, blue


def parse_colour(text: str) -> Colour | None:
    """The colour that a name, a grey level or "{r, g, b}" stands for, or None."""
    text = text.strip().lower()
    if text in NAMED:
        return NAMED[text]
    try:
        return mixed([float(part) for part in text.removeprefix("{").removesuffix("}").split(",")])
    except ValueError:
        return None


def colour_name(colour: Colour) -> str:
    for name, named in NAMED.items():
        if named == colour:
            return name
    return "{" + ",".join(f"{level:.6f}" if level else "0" for level in colour) + "}"
