"""A pitch contour with gaps, and the ways of filling them."""

import numpy as np
import parselmouth

pitch = parselmouth.Sound("woman.wav").to_pitch(time_step=0.01, pitch_floor=100)
hertz = pitch.selected_array["frequency"]
hertz[hertz == 0] = np.nan
smooth = pitch.kill_octave_jumps().interpolate().smooth(bandwidth=5)

figures = {
    "times": pitch.ts(),
    "hertz": hertz,
    "strength": pitch.selected_array["strength"],
    "voiced": [pitch.count_voiced_frames(), pitch.get_number_of_frames(), pitch.ceiling],
    "semitones": [pitch.get_value_at_time(t, "SEMITONES_100") for t in np.arange(0, 3, 0.1)],
    "mel": [pitch.get_value_in_frame(i, parselmouth.PitchUnit.MEL) for i in range(1, 90)],
    "smooth": smooth.selected_array["frequency"],
    "slope": pitch.get_mean_absolute_slope(),
}
