"""From a Sound to its linear prediction."""

from typing import NamedTuple

from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.formant_fields import LABELS
from praatlike.families.spectrum.lpc import LPC
from praatlike.limits import check_size
from praatlike.numerics.signals.burg import burg
from praatlike.numerics.signals.poles import orders_of
from praatlike.numerics.signals.prediction import (
    Method,
    PredictionSettings,
    autocorrelation_method,
    covariance_method,
    predict,
)
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive

_LABELS = LABELS | {"pre_emphasis_frequency": "Pre-emphasis frequency (Hz)"}


class _PredictionFields(NamedTuple):
    prediction_order: Natural = 16
    window_length: Positive = 0.025
    time_step: Positive = 0.005
    pre_emphasis_frequency: float = 50.0

    def run(self, sound: Sound, method: Method) -> LPC:
        check_size((sound.xmax - sound.xmin) / self.time_step, self.prediction_order)
        check_size(self.prediction_order, self.prediction_order)
        x, coefficients, gains = predict(sound.values, sound.x, method, PredictionSettings(*self))
        return LPC(x, sound.x.step, coefficients, gains, orders_of(coefficients))


@command("To LPC (burg)...", labels=_LABELS)
def to_lpc_burg(sound: Sound, analysis: _PredictionFields) -> LPC:
    """Find the filter that predicts each frame, by Burg's method. Channels are averaged."""
    return analysis.run(sound, burg)


@command("To LPC (autocorrelation)...", labels=_LABELS)
def to_lpc_autocorrelation(sound: Sound, analysis: _PredictionFields) -> LPC:
    """Find the filter that predicts each frame from its autocorrelations. It is always stable."""
    return analysis.run(sound, autocorrelation_method)


@command("To LPC (covariance)...", labels=_LABELS)
def to_lpc_covariance(sound: Sound, analysis: _PredictionFields) -> LPC:
    """Find the filter that predicts each frame by least squares. It may be unstable."""
    return analysis.run(sound, covariance_method)
