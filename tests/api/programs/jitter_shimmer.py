"""The usual measures of voice quality."""

import parselmouth
from parselmouth.praat import call

sound = parselmouth.Sound("woman.wav")
pitch = call(sound, "To Pitch", 0.0, 75, 500)
harmonicity = call(sound, "To Harmonicity (cc)", 0.01, 75, 0.1, 1.0)
pulses = call(sound, "To PointProcess (periodic, cc)", 75, 500)
periods = 0, 0, 0.0001, 0.02, 1.3

figures = {
    "f0": [call(pitch, f"Get {name}", 0, 0, "Hertz") for name in ("mean", "standard deviation")],
    "hnr": call(harmonicity, "Get mean", 0, 0),
    "jitter": [
        call(pulses, f"Get jitter ({kind})", *periods)
        for kind in ("local", "local, absolute", "rap", "ppq5", "ddp")
    ],
    "shimmer": [
        call([sound, pulses], f"Get shimmer ({kind})", *periods, 1.6)
        for kind in ("local", "local_dB", "apq3", "apq5", "apq11", "dda")
    ],
}
report = call([sound, pitch, pulses], "Voice report", 0, 0, 75, 500, 1.3, 1.6, 0.03, 0.45)
figures["pulses"] = int(report.split("Number of pulses: ")[1].split()[0])
