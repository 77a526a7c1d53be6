"""The median formants at the glottal pulses."""

import numpy as np
import parselmouth
from parselmouth import praat

sound = parselmouth.Sound("woman.wav")
pulses = praat.call(sound, "To PointProcess (periodic, cc)", 75, 300)
formants = praat.call(sound, "To Formant (burg)", 0.0025, 5, 5000, 0.025, 50)

rows = []
for point in range(praat.call(pulses, "Get number of points")):
    t = praat.call(pulses, "Get time from index", point + 1)
    rows.append(
        [praat.call(formants, "Get value at time", n, t, "Hertz", "Linear") for n in (1, 2, 3)]
    )

figures = {"count": len(rows), "medians": np.nanmedian(rows, axis=0)}
