"""Which types get which classes of members. A type's modules load only with the type."""

from importlib import import_module
from typing import Any

_SAMPLES = "axes.Domain axes.Sample"
_FRAMES = f"{_SAMPLES} axes.Time axes.Frame"
_LEVELS = f"cells.Cell {_FRAMES} cells.Arithmetic cells.Scaling levels.Level"
# "axes.Time" is the class `TimeMembers` in axes.py. Later classes override earlier ones.
_CLASSES = {
    "Formant": f"{_FRAMES} formant.Formant",
    "Harmonicity": _LEVELS,
    "Intensity": f"{_LEVELS} levels.Intensity",
    "Matrix": f"{_SAMPLES} cells.Cell",
    "MFCC": f"{_FRAMES} mfcc.MFCC",
    "Pitch": f"{_FRAMES} pitch.Pitch",
    "Sound": f"cells.Cell {_FRAMES} cells.Arithmetic sound.Sound",
    "Spectrogram": f"cells.Cell {_FRAMES}",
    "Spectrum": f"{_SAMPLES} cells.Cell spectrum.Spectrum",
    "TextGrid": "axes.Domain axes.Time textgrid.TextGrid",
}
_OF_EVERY_CLASS = {*vars(type("Empty", (), {})), "__annotations__"}


def members_of(type_name: str) -> dict[str, Any]:
    """The methods, properties and constants to put on a type."""
    members: dict[str, Any] = {}
    for path in ["data.Saving", *_CLASSES.get(type_name, "").split()]:
        module, _, name = path.partition(".")
        members |= vars(getattr(import_module(f"{__package__}.{module}"), f"{name}Members"))
    return {name: member for name, member in members.items() if name not in _OF_EVERY_CLASS}
