"""From a Sound to its glottal-to-noise excitation ratios."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.signals.excitation import RATE, envelope_correlations, excitation
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive

_MAX_BANDS = 1000


@command(
    "To Harmonicity (gne)...",
    labels={
        "minimum_frequency": "Minimum frequency (Hz)",
        "maximum_frequency": "Maximum frequency (Hz)",
        "bandwidth": "Bandwidth (Hz)",
        "step": "Step (Hz)",
    },
)
def to_gne(
    sound: Sound,
    minimum_frequency: Positive = 500.0,
    maximum_frequency: Positive = 4500.0,
    bandwidth: Positive = 1000.0,
    step: Positive = 80.0,
) -> Matrix:
    """Correlate the envelopes of bands of the voice source, for each pair of bands.

    The maximum of the Matrix is the glottal-to-noise excitation ratio: near 1 for a clear voice,
    and lower for a breathy one. The pairs are below the diagonal; those whose centres are less than
    half a bandwidth apart get 0.
    """
    steps = (maximum_frequency - minimum_frequency) / step
    if not 0 <= steps < _MAX_BANDS:
        raise ScriptError(
            f"There should be from 1 to {_MAX_BANDS:,} bands.",
            hint="Give a maximum frequency above the minimum, and a larger step if need be.",
        )
    numbers = np.arange(math.floor(steps) + 1.0)
    check_size(len(numbers), (sound.xmax - sound.xmin) * RATE)
    source = excitation(sound.values, sound.x)
    correlations = envelope_correlations(source, minimum_frequency + numbers * step, bandwidth)
    is_apart = np.subtract.outer(numbers, numbers) >= bandwidth / 2 / step
    return Matrix(np.where(is_apart, correlations, 0))
