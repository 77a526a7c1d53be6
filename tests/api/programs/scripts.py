"""Run scripts, with objects, arguments, output and variables."""

from pathlib import Path

import parselmouth
from parselmouth.praat import run, run_file

script = """
form Measure
    positive Floor 75
    boolean Rounded 0
    word Label x
endform
Scale peak: 0.5
pitch = To Pitch: 0, floor, 600
mean = Get mean: 0, 0, "Hertz"
both# = {floor, mean}
writeInfoLine: label$, " ", if rounded then round (mean) else mean fi
"""
sound = parselmouth.Sound("woman.wav")
(pitch,), output, variables = run(
    sound, script, 100, True, "f0", capture_output=True, return_variables=True
)
Path("measure.praat").write_text(script)
objects, printed = run_file([sound], "measure.praat", 90, "yes", "again", capture_output=True)
try:
    run('exitScript: "Stopped."')
except parselmouth.PraatError as error:
    is_stopped = "Stopped." in str(error)

figures = {
    "output": [output, printed, variables["label$"], objects[0].class_name],
    "variables": [variables["mean"], *variables["both#"], pitch.n_frames],
    "changed": abs(sound.values).max(),
    "error": is_stopped,
}
