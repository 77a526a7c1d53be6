#!/usr/bin/env python3
"""Time the Python interface beside Parselmouth's, in microseconds of CPU time for each call.

Give a Python that has Parselmouth. Each library runs in processes of its own, in turns, and the
best time of each job counts.
"""

import argparse
import json
import subprocess
import sys
import time
import timeit
from importlib import import_module
from pathlib import Path

RECORDING = Path(__file__).parents[1] / "examples" / "recordings" / "speech" / "man.wav"
IN_A_LOOP = {
    "Pitch get_value_at_time": "pitch.get_value_at_time(t)",
    "Formant get_value_at_time": "formant.get_value_at_time(2, t)",
    "Intensity get_value": "intensity.get_value(t)",
    "The same, with a unit": 'pitch.get_value_at_time(t, "MEL")',
    "call, Get value at time": 'call(pitch, "Get value at time", t, "Hertz", "Linear")',
    "call, Get mean": 'call(pitch, "Get mean", t, t + 0.1, "Hertz")',
    "call, Get interval at time": 'call(grid, "Get interval at time", 1, t)',
    "get_time_step": "pitch.get_time_step()",
    "extract_part": "sound.extract_part(t, t + 0.05)",
    "call, Extract part": 'call(sound, "Extract part", t, t + 0.05, "Hanning", 1, False)',
}
ONCE = {
    "to_pitch": "sound.to_pitch()",
    "to_formant_burg": "sound.to_formant_burg()",
    "to_intensity": "sound.to_intensity()",
    "to_spectrogram": "sound.to_spectrogram()",
    "to_mfcc": "sound.to_mfcc().to_array()",
    "selected_array": 'pitch.selected_array["frequency"]',
    "run": 'run(pitch, "x = Count voiced frames")',
}


def best(statement: str, names: dict[str, object]) -> float:
    timer = timeit.Timer(statement, timer=time.process_time, globals=names)
    first = timer.timeit(1)
    number = max(1, min(200, int(0.02 / max(first, 1e-6))))
    return min(timer.repeat(1 if first > 0.2 else 3, number)) / number * 1e6


def measure(library: str) -> dict[str, float]:
    module, found = import_module(library), {}
    short = module.Sound(str(RECORDING))
    for size, sound in (("4 s", short), ("120 s", module.Sound.concatenate([short] * 30))):
        pitch, call = sound.to_pitch(), module.praat.call
        times = list(pitch.xs()[:-20][:: len(pitch) // 300])
        names = {"sound": sound, "pitch": pitch, "times": times, "call": call}
        names |= {"formant": sound.to_formant_burg(), "intensity": sound.to_intensity()}
        names |= {"grid": call(sound, "To TextGrid", "words", ""), "run": module.praat.run}
        for job, statement in IN_A_LOOP.items():
            found[f"{job} ({size})"] = best(f"for t in times: {statement}", names) / len(times)
        found |= {f"{job} ({size})": best(statement, names) for job, statement in ONCE.items()}
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has Parselmouth")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(options.measure)))
        return 0
    pythons = {"parselmouth": options.python, "praatlike": sys.executable}
    rounds = [
        [
            json.loads(subprocess.check_output([python, __file__, python, "--measure", library]))
            for library, python in pythons.items()
        ]
        for _ in range(options.rounds)
    ]
    print(f"{'':40}{'Parselmouth':>14}{'praatlike':>14}{'ratio':>8}")
    for job in rounds[0][0]:
        theirs, ours = (min(each[side][job] for each in rounds) for side in (0, 1))
        print(f"{job:40}{theirs:14.2f}{ours:14.2f}{ours / theirs:8.2f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
