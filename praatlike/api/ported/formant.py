"""Formant."""

from __future__ import annotations

from praatlike.api.calling import call
from praatlike.api.ported.data import Members
from praatlike.numerics.signals.curves import curve_value


class FormantMembers(Members):
    def get_value_at_time(
        self,
        formant_number: int = 1,
        time: float = 0.5,
        unit: str | None = None,
        interpolation: str | None = None,
    ) -> float:
        """Give the frequency of a formant, by default in hertz; NaN if the frame lacks it."""
        # Programs call this for every frame, so the usual case skips the checks of the command.
        is_usual = unit is interpolation is None and type(formant_number) is int
        if is_usual and isinstance(time, float) and 0 < formant_number <= len(self.frequencies):
            return curve_value(self.frequencies[formant_number - 1], self.x, float(time))
        return call(self, "Get value at time", formant_number, time, unit, interpolation)
