"""Scales of frequency and loudness."""

import math
from typing import Any

from praatlike.functions._numeric import SCALAR, numeric
from praatlike.lazy import LazyModule

_LN_2 = math.log(2)
_LN_LIMEN = math.log(61 / 60)


def _not_negative(x: Any) -> Any:
    return x >= 0


@numeric("hertzToBark", domain=_not_negative)
def hertz_to_bark(hertz: float, *, m: LazyModule = SCALAR) -> float:
    """`7 * arcsinh (hertz / 650)`."""
    return 7 * m.asinh(hertz / 650)


@numeric("barkToHertz", domain=_not_negative)
def bark_to_hertz(bark: float, *, m: LazyModule = SCALAR) -> float:
    """The inverse of `hertzToBark`."""
    return 650 * m.sinh(bark / 7)


@numeric("hertzToMel", domain=_not_negative)
def hertz_to_mel(hertz: float, *, m: LazyModule = SCALAR) -> float:
    """`550 * ln (1 + hertz / 550)`."""
    return 550 * m.log(1 + hertz / 550)


@numeric("melToHertz", domain=_not_negative)
def mel_to_hertz(mel: float, *, m: LazyModule = SCALAR) -> float:
    """The inverse of `hertzToMel`."""
    return 550 * (m.exp(mel / 550) - 1)


@numeric("hertzToSemitones")
def hertz_to_semitones(hertz: float, *, m: LazyModule = SCALAR) -> float:
    """Semitones above 100 Hz."""
    return 12 * m.log(hertz / 100) / _LN_2


@numeric("semitonesToHertz")
def semitones_to_hertz(semitones: float, *, m: LazyModule = SCALAR) -> float:
    """The inverse of `hertzToSemitones`."""
    return 100 * m.exp(semitones * (_LN_2 / 12))


@numeric("hertzToErb", domain=_not_negative)
def hertz_to_erb(hertz: float, *, m: LazyModule = SCALAR) -> float:
    """The ERB rate: `11.17 * ln ((hertz + 312) / (hertz + 14680)) + 43`."""
    return 11.17 * m.log((hertz + 312) / (hertz + 14680)) + 43


@numeric("erbToHertz", domain=_not_negative)
def erb_to_hertz(rate: float, *, m: LazyModule = SCALAR) -> float:
    """The inverse of `hertzToErb`."""
    ratio = m.exp((rate - 43) / 11.17)
    return (14680 * ratio - 312) / (1 - ratio)


@numeric("erb")
def erb(hertz: float, *, m: LazyModule = SCALAR) -> float:
    """The equivalent rectangular bandwidth of the ear's filter at a frequency, in hertz."""
    return 6.23e-6 * hertz * hertz + 0.09339 * hertz + 28.52


@numeric("phonToDifferenceLimens", domain=_not_negative)
def phon_to_difference_limens(phon: float, *, m: LazyModule = SCALAR) -> float:
    """The number of just noticeable differences above the threshold of hearing."""
    return 30 * (m.pow(61 / 60, phon) - 1)


@numeric("differenceLimensToPhon", domain=_not_negative)
def difference_limens_to_phon(limens: float, *, m: LazyModule = SCALAR) -> float:
    """The inverse of `phonToDifferenceLimens`."""
    return m.log(1 + limens / 30) / _LN_LIMEN


@numeric("soundPressureToPhon", domain=lambda pascal, bark: (pascal > 0) & (bark >= 0))
def sound_pressure_to_phon(pascal: float, bark: float, *, m: LazyModule = SCALAR) -> float:
    """The loudness level of a tone with this sound pressure, at a frequency in bark."""
    level = 20 * m.log10(pascal / 2e-5)
    bass = m.where((level < 90) & (bark < 8), (90 - level) * (8 - bark), 0.0)
    treble = m.where(bark > 20, bark - 20, 0.0)
    resonance = bark / 3.6 - 5
    phon = level - bass * bass / 2500 + 5 * m.exp(-resonance * resonance) - treble * treble / 2
    return m.where(phon < 0, 0.0, phon)
