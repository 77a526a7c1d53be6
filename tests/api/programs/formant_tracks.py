"""Formant tracks through the methods."""

import numpy as np
import parselmouth

sound = parselmouth.Sound("man.wav")
formant = sound.to_formant_burg(time_step=0.01, max_number_of_formants=5, maximum_formant=5000)
loud = [t for t in formant.ts() if 1.0 < t < 1.2]

figures = {
    "frames": [formant.n_frames, formant.t1, formant.dt, formant.time_to_frame_number(1.0)],
    "tracks": [[formant.get_value_at_time(n, t) for t in loud] for n in (1, 2, 3)],
    "bark": formant.get_value_at_time(formant_number=2, time=1.1, unit="BARK"),
    "bandwidth": np.median([formant.get_bandwidth_at_time(1, t) for t in loud]),
}
