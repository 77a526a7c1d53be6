"""Former names of types and objects, and the types of Praat that praatlike does not have.

Former names of commands stand in their declarations.
"""

from praatlike.index import TYPES

FORMER_TYPES = {
    "Pattern": "PatternList",
    "Activation": "ActivationList",
    "Procrustus": "Procrustes",
}
FORMER_OBJECT_NAMES = {"pols_50males": "pols1973"}

_PRAAT_TYPES = """
    AmplitudeTier Artword Cepstrum Cochleagram DTW Distributions DurationTier EEG Excitation Formant
    FormantGrid FormantPath FormantTier HMM Harmonicity Intensity IntensityTier KlattGrid LPC
    LongSound Ltas MFCC Manipulation MelSpectrogram OTGrammar Photo Pitch PitchTier PointProcess
    Polygon Sound Spectrogram Spectrum SpeechSynthesizer TextGrid VocalTract
"""
ABSENT_TYPES = tuple(name for name in _PRAAT_TYPES.split() if name not in TYPES)
ABSENT_HINT = '"praatlike help" lists the types that it has. It has no windows.'
