"""Strict mypy passes this program, so each `ignore` stands for a mistake that it must find."""

import numpy as np

import praatlike
from praatlike.praat import call, run

sound = praatlike.Sound("speech.wav")
part = sound.extract_part(from_time=0.5, window_shape=praatlike.WindowShape.HANNING)
pitch = sound.to_pitch(time_step=None, pitch_floor=75)
hertz: float = pitch.get_value_at_time(0.3) + pitch.get_mean(unit="mel")
times = pitch.xs()[pitch.selected_array["frequency"] > 0]
strengths: list[float] = [frame.selected.strength for frame in pitch]
f1: list[float] = [
    sound.to_formant_burg(maximum_formant=5000).get_value_at_time(1, t) for t in times
]
level: float = sound.to_intensity(minimum_pitch=75).get_average() + np.asarray(sound).max()
louder: praatlike.Sound = praatlike.Sound.concatenate([part, sound * 2], 0.01)
louder.sampling_frequency = 8000
louder.save("louder.wav", "WAV")
grid = praatlike.TextGrid(0, sound.duration, ["words"])
label: str = grid.get_label_of_interval(tier_number=1, interval_number=1)
correlation: float = praatlike.TableOfReal(np.eye(5)).to_cca(2).get_correlation(1)
try:
    pulses = call(sound, "To PointProcess (periodic, cc)", 75, 500)
    objects, output = run(pulses, "Info", capture_output=True)
    praatlike.praat.call(grid, "Insert boundary", 1, 0.5)
except praatlike.PraatError as error:
    print(error.cause)

sound.to_pitch(pitch_flor=75)  # type: ignore[call-overload]
sound.extract_part(form_time=0.5)  # type: ignore[call-arg]
pitch.get_mean(unit=3)  # type: ignore[arg-type]
pitch.get_maen()  # type: ignore[attr-defined]
