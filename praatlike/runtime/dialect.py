"""Former names of types and objects, and the types of Praat that praatlike does not have.

Former names of commands stand in their declarations.
"""

FORMER_TYPES = {
    "Pattern": "PatternList",
    "Activation": "ActivationList",
    "Procrustus": "Procrustes",
}
FORMER_OBJECT_NAMES = {"pols_50males": "pols1973"}

ABSENT_TYPES = (
    "Cochleagram",
    "DTW",
    "Distributions",
    "DurationTier",
    "Formant",
    "FormantGrid",
    "Harmonicity",
    "Intensity",
    "IntensityTier",
    "KlattGrid",
    "LPC",
    "LongSound",
    "Ltas",
    "MFCC",
    "Manipulation",
    "Pitch",
    "PitchTier",
    "PointProcess",
    "Polygon",
    "Sound",
    "Spectrogram",
    "Spectrum",
    "TextGrid",
)
ABSENT_HINT = "It covers tables and statistics: no audio, no TextGrid, no windows."
