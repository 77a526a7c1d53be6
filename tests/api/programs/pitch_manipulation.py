"""Raise a voice by a fifth."""

import parselmouth
from parselmouth.praat import call

sound = parselmouth.Sound("man.wav")
manipulation = call(sound, "To Manipulation", 0.01, 75, 600)
tier = call(manipulation, "Extract pitch tier")
call(tier, "Multiply frequencies", sound.xmin, sound.xmax, 1.5)
call([tier, manipulation], "Replace pitch tier")
higher = call(manipulation, "Get resynthesis (overlap-add)")
higher.save("higher.wav", "WAV")

figures = {
    "types": [type(higher).__name__, manipulation.class_name, tier.class_name],
    "shape": parselmouth.Sound("higher.wav").values.shape,
    "points": call(tier, "Get number of points"),
    "median": call(higher.to_pitch(), "Get quantile", 0, 0, 0.5, "Hertz"),
    "level": higher.get_intensity(),
}
