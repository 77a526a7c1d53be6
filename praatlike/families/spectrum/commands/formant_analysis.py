"""From a Sound to its formants."""

from typing import NamedTuple

from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.formant_fields import LABELS
from praatlike.limits import check_size
from praatlike.numerics.signals.formants import FormantSettings, burg_formants
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive

_LABELS = LABELS | {
    "max_number_of_formants": "Max. number of formants",
    "formant_ceiling": "Formant ceiling (Hz)",
    "pre_emphasis_from": "Pre-emphasis from (Hz)",
    "number_of_std_dev": "Number of std. dev.",
}


class _FormantFields(NamedTuple):
    time_step: float = 0.0
    max_number_of_formants: Positive = 5.0
    formant_ceiling: float = 5500.0
    window_length: Positive = 0.025
    pre_emphasis_from: Positive = 50.0

    def for_sound(self, sound: Sound) -> FormantSettings:
        settings, duration = FormantSettings(*self), sound.xmax - sound.xmin
        check_size(2 * max(self.formant_ceiling, 0) * duration, unit="samples")
        check_size(4 * self.max_number_of_formants, duration / max(settings.step, 1e-300))
        return settings


@command("To Formant (burg)...", labels=_LABELS)
def to_formant_burg(sound: Sound, analysis: _FormantFields) -> Formant:
    """Find the formants below a ceiling in each frame, by Burg's linear prediction.

    A ceiling of 5500 Hz suits most women, and 5000 Hz most men. A time step of 0 stands for a
    quarter of the window length. Channels are averaged.
    """
    settings = analysis.for_sound(sound)
    return Formant.found(*burg_formants(sound.values, sound.x, settings), settings.order)


@command("To Formant (keep all)...", labels=_LABELS)
def to_formant_keep_all(sound: Sound, analysis: _FormantFields) -> Formant:
    """As `To Formant (burg)`, but keep the poles within 50 Hz of 0 and of the ceiling too."""
    settings = analysis.for_sound(sound)
    found = burg_formants(sound.values, sound.x, settings, keep_all=True)
    return Formant.found(*found, settings.order)


@command("To Formant (robust)...", labels=_LABELS)
def to_formant_robust(
    sound: Sound,
    analysis: _FormantFields,
    number_of_std_dev: Positive = 1.5,
    maximum_number_of_iterations: Natural = 5,
    tolerance: float = 0.000001,
) -> Formant:
    """Find the formants by a prediction that gives less weight to its largest errors (Lee 1988).

    The harmonics of a high voice then draw the formants towards them less.
    """
    from praatlike.numerics.signals.robust_formants import Robustness, robust_formants

    settings = analysis.for_sound(sound)
    robustness = Robustness(number_of_std_dev, maximum_number_of_iterations, tolerance)
    found = robust_formants(sound.values, sound.x, settings, robustness)
    return Formant.found(*found, settings.order)
