"""Which types get which classes of members. A type's modules load only with the type."""

from importlib import import_module
from typing import Any

_FRAMES = "axes.Domain axes.Samples axes.Times axes.Frames"
_LEVELS = f"cells.Cells {_FRAMES} cells.Arithmetic levels.Levels"
# Later classes override earlier ones.
_CLASSES = {
    "Formant": f"{_FRAMES} formant.FormantMembers",
    "Harmonicity": f"{_LEVELS} cells.Scaling",
    "Intensity": f"{_LEVELS} cells.Scaling levels.IntensityMembers",
    "Matrix": "axes.Domain axes.Samples cells.Cells",
    "MFCC": f"{_FRAMES} mfcc.MFCCMembers",
    "Pitch": f"{_FRAMES} pitch.PitchMembers",
    "Sound": f"cells.Cells {_FRAMES} cells.Arithmetic sound.SoundMembers",
    "Spectrogram": f"cells.Cells {_FRAMES}",
    "Spectrum": "axes.Domain axes.Samples cells.Cells spectrum.SpectrumMembers",
    "TextGrid": "axes.Domain axes.Times textgrid.TextGridMembers",
}
_OF_EVERY_CLASS = {*vars(type("Empty", (), {})), "__annotations__"}


def members_of(type_name: str) -> dict[str, Any]:
    """The methods, properties and constants to put on a type."""
    members: dict[str, Any] = {}
    for path in ["data.Saving", *_CLASSES.get(type_name, "").split()]:
        module, _, name = path.partition(".")
        members |= vars(getattr(import_module(f"{__package__}.{module}"), name))
    return {name: member for name, member in members.items() if name not in _OF_EVERY_CLASS}
