"""The units in which pitch is measured."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from praatlike.functions import auditory_scales as scales

PitchUnit: TypeAlias = Literal[
    "Hertz",
    "Hertz (logarithmic)",
    "mel",
    "logHertz",
    "semitones re 1 Hz",
    "semitones re 100 Hz",
    "semitones re 200 Hz",
    "semitones re 440 Hz",
    "ERB",
]
# For differences, where the reference of the semitones does not matter.
IntervalUnit: TypeAlias = Literal["Hertz", "mel", "logHertz", "semitones", "ERB"]


class Unit(NamedTuple):
    """The conversions take numbers or arrays."""

    symbol: str
    from_hertz: Callable[[Any], Any]
    to_hertz: Callable[[Any], Any]
    is_positive: bool = False  # whether no pitch can be 0 or less in it
    answers_in_hertz: bool = False

    def answer(self, value: Any) -> Any:
        """What a query gives for a value that it has computed in this unit."""
        return self.to_hertz(value) if self.answers_in_hertz else value


def _on_arrays(conversion: Callable[..., Any]) -> Callable[[Any], Any]:
    return partial(conversion, m=np)


def _semitones(symbol: str, reference: float) -> Unit:
    there, back = _on_arrays(scales.hertz_to_semitones), _on_arrays(scales.semitones_to_hertz)
    ratio = 100 / reference
    return Unit(symbol, lambda hertz: there(hertz * ratio), lambda steps: back(steps) / ratio)


_LOG_HERTZ = Unit("logHz", np.log10, partial(np.power, 10.0))

UNITS = {
    "Hertz": Unit("Hz", np.positive, np.positive, is_positive=True),
    "Hertz (logarithmic)": _LOG_HERTZ._replace(symbol="Hz", answers_in_hertz=True),
    "mel": Unit("mel", _on_arrays(scales.hertz_to_mel), _on_arrays(scales.mel_to_hertz), True),
    "logHertz": _LOG_HERTZ,
    "semitones": _semitones("semitones", 100),
    **{(name := f"semitones re {re} Hz"): _semitones(name, re) for re in (1, 100, 200, 440)},
    "ERB": Unit("ERB", _on_arrays(scales.hertz_to_erb), _on_arrays(scales.erb_to_hertz), True),
}
