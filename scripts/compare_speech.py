#!/usr/bin/env python3
"""Compare every frame of every test recording with Praat's, at several settings.

    python scripts/compare_speech.py [--praat PROGRAM] [--sound FILE ...] [word ...]

Words pick the comparisons whose names contain them. For each comparison this prints how many values
there are, how many are defined on one side only, how many differ by more than 1e-4, and the median
and the largest difference. Differences are relative, or absolute for values below 1.
docs/speech.md explains those with Praat 6.3.07.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from praatlike import Interpreter

DATA = Path(__file__).parent.parent / "tests" / "conformance" / "data" / "speech"
RECORDINGS = [DATA / name for name in ("woman.wav", "man.wav", "reader.flac", "home48k.wav")]
TOLERANCE = 1e-4


def each(count: str, value: str) -> str:
    """Lines that collect the answers of the query `value`, for i from 1 to that of `count`."""
    return f"n = {count}\nvalues# = zero# (n)\nfor i to n\nvalues# [i] = {value}\nendfor"


def formant_cells(query: str, count: int = 4) -> str:
    """Lines that collect the frequencies or the bandwidths of the first formants in each frame."""
    return f"""n = Get number of frames
        values# = zero# ({count} * n)
        for i to n
            time = Get time from frame number: i
            for j to {count}
                values# [{count} * (i - 1) + j] = {query}: j, time, "hertz", "linear"
            endfor
        endfor"""


FREQUENCIES = formant_cells("Get value at time")
BANDWIDTHS = formant_cells("Get bandwidth at time")
PITCHES = 'values# = List values in all frames: "Hertz"'
LEVELS = each("Get number of frames", "Get value in frame: i")
CELLS = "cells## = Get all values\nvalues# = combine# (cells##)"
TIMES = each("Get number of points", "Get time from index: i")
PERTURBATION = """values# = zero# (11)
jitters$# = {"local", "local, absolute", "rap", "ppq5", "ddp"}
shimmers$# = {"local", "local_dB", "apq3", "apq5", "apq11", "dda"}
for i to 5
    values# [i] = 100 * do ("Get jitter (" + jitters$# [i] + ")...", 0, 0, 1e-4, 0.02, 1.3)
endfor
plusObject: sound
for i to 6
    values# [5+i] = 100 * do ("Get shimmer (" + shimmers$# [i] + ")...", 0, 0, 1e-4, 0.02, 1.3, 1.6)
endfor"""
SAMPLES = "Down to Matrix\nvalues# = Get all values in row: 1"
BOUNDARIES = each("Get number of intervals: 1", "Get end time of interval: 1, i")
MATRIX = f"To Matrix\n{CELLS}"
DECIBELS = f"To Matrix\nFormula: ~ 10 * log10 (self + 1e-30)\n{CELLS}"
CEPSTROGRAM = "To PowerCepstrogram: 60, 0.002, 5000, 50"
PEAK = '60, 330, 0.05, "parabolic", 0.001'
PATH = "0.03, 0.45, 0.01, 0.35, 0.14"
REFERENCES = "550, 1650, 2750, 3850, 4950"

# A comparison is an analysis of the selected Sound, which is also called `sound`, and lines that
# leave its numbers in `values#`. The analysis is its name.
COMPARISONS = [
    ("Resample: 11000, 50", SAMPLES),
    ("Resample: 9876.543, 50", SAMPLES),
    ("Filter (pass Hann band): 300, 3400, 50", SAMPLES),
    ("Filter (stop Hann band): 0, 500, 100", SAMPLES),
    ("Filter (de-emphasis): 50", SAMPLES),
    ("Filter (one formant): 300, 20", SAMPLES),
    ('Autocorrelate: "normalize", "zero"', SAMPLES),
    ('To TextGrid (silences): 100, 0, -25, 0.1, 0.1, "silent", "sounding"', BOUNDARIES),
    ('To TextGrid (silences): 75, 0.005, -15, 0.05, 0.02, "silent", "sounding"', BOUNDARIES),
    ("To Pitch: 0, 75, 600", PITCHES),
    ("To Pitch: 0.005, 60, 300", PITCHES),
    ('To Pitch (ac): 0.002, 100, 4, "no", 0.05, 0.3, 0.02, 0.5, 0.2, 500', PITCHES),
    (f'To Pitch (ac): 0, 75, 15, "yes", {PATH}, 600', PITCHES),
    (f'To Pitch (cc): 0, 75, 15, "no", {PATH}, 600', PITCHES),
    (f'To Pitch (cc): 0.01, 60, 15, "yes", {PATH}, 500', PITCHES),
    (f'To Pitch (filtered ac): 0, 50, 800, 15, "no", 0.03, {PATH}', PITCHES),
    ("To Harmonicity (cc): 0.01, 75, 0.1, 1", LEVELS),
    ("To Harmonicity (cc): 0.005, 60, 0.03, 4.5", LEVELS),
    ("To Harmonicity (ac): 0.01, 75, 0.1, 4.5", LEVELS),
    ("To Harmonicity (gne): 500, 4500, 1000, 80", CELLS),
    ('To Intensity: 100, 0, "yes"', LEVELS),
    ('To Intensity: 70, 0.0033, "no"', LEVELS),
    ("To Formant (burg): 0, 5, 5500, 0.025, 50", FREQUENCIES),
    ("To Formant (burg): 0.004, 4.5, 4321, 0.015, 100", FREQUENCIES),
    ("To Formant (burg): 0.01, 8, 0, 0.025, 50", FREQUENCIES),
    ("To Formant (burg): 0.01, 8, 0, 0.025, 50\n# bandwidths", BANDWIDTHS),
    ("To Formant (burg): 0.01, 22, 0, 0.03, 50", FREQUENCIES),
    ("To Formant (keep all): 0.01, 7.5, 0, 0.025, 50", FREQUENCIES),
    ("To Formant (robust): 0.01, 5, 5500, 0.025, 50, 1.5, 5, 1e-6", FREQUENCIES),
    (f"To Formant (burg): 0, 8, 0, 0.025, 50\nTrack: 2, {REFERENCES}, 1, 1, 1", FREQUENCIES),
    ("To Formant (burg): 0, 8, 0, 0.025, 50\nTo LPC: 16000\nDown to Matrix (lpc)", CELLS),
    ("To LPC (burg): 16, 0.025, 0.005, 50\nDown to Matrix (lpc)", CELLS),
    ("To LPC (autocorrelation): 12, 0.02, 0.01, 50\nDown to Matrix (lpc)", CELLS),
    ("To LPC (covariance): 18, 0.03, 0.01, 50\nDown to Matrix (lpc)", CELLS),
    ("To PointProcess (periodic, cc): 75, 600", TIMES),
    ('To PointProcess (periodic, peaks): 75, 600, "yes", "no"', TIMES),
    ('To PointProcess (periodic, peaks): 60, 400, "yes", "yes"', TIMES),
    ('To PointProcess (periodic, peaks): 75, 500, "no", "yes"\n# jitter and shimmer', PERTURBATION),
    ("To PointProcess (periodic, cc): 75, 600\n# jitter and shimmer", PERTURBATION),
    ('To PointProcess (extrema): 1, "yes", "yes", "sinc70"', TIMES),
    ('To PointProcess (zeroes): 1, "yes", "yes"', TIMES),
    ('To Spectrum: "yes"\nTo Ltas (1-to-1)', MATRIX),
    ('To Spectrum: "no"\nFormula: ~ self * 1e6', MATRIX),
    ('To Spectrum: "yes"\nCepstral smoothing: 500\nTo Ltas: 20', MATRIX),
    ('To Spectrum: "yes"\nLPC smoothing: 8, 50\nTo Ltas: 20', MATRIX),
    ('To Spectrum: "yes"\nTo PowerCepstrum', DECIBELS),
    ('To Spectrogram: 0.005, 5000, 0.002, 20, "Gaussian"', DECIBELS),
    ('To Spectrogram: 0.03, 8000, 0.01, 100, "Hanning (sine-squared)"', DECIBELS),
    ("To Ltas: 100", MATRIX),
    ("To Ltas: 7", MATRIX),
    ("To Ltas (pitch-corrected): 75, 600, 5000, 100, 0.0001, 0.02, 1.3", MATRIX),
    ("To MFCC: 12, 0.015, 0.005, 100, 100, 0", MATRIX),
    ("To MFCC: 20, 0.025, 0.01, 150, 70, 2500", MATRIX),
    ("To PowerCepstrogram: 60, 0.01, 5000, 50", DECIBELS),
    *(
        (f"{CEPSTROGRAM}\ncpps = Get CPPS: {settings}", "values# = {cpps}")
        for settings in (
            f'"yes", 0.02, 0.0005, {PEAK}, 0.05, "Exponential decay", "Least squares"',
            f'"no", 0.01, 0.001, {PEAK}, 0, "Straight", "Robust"',
        )
    ),
]


def script_for(recording: Path, analysis: str, collecting: str) -> str:
    reading = f'sound = Read from file: "{recording.resolve()}"'
    return f"{reading}\n{analysis}\n{collecting}\nwriteInfoLine: values#\n"


def numbers(text: str) -> np.ndarray:
    return np.array(text.replace("--undefined--", "nan").split(), float)


def in_praat(program: str, script: str) -> np.ndarray | None:
    """None if Praat refuses the script, as an older version does with a newer command."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "script.praat")
        path.write_text(script, encoding="utf-8")
        command = [program, "--no-pref-files", "--run", str(path)]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    return None if run.returncode else numbers(run.stdout)


def compare(program: str, recordings: list[Path], analysis: str, collecting: str) -> str:
    pairs, other_sizes = [np.empty((2, 0))], []
    for recording in recordings:
        script = script_for(recording, analysis, collecting)
        if (theirs := in_praat(program, script)) is None:
            return f"Praat refuses this on {recording.name}"
        ours = numbers(Interpreter(trusted=True).run(script).output)
        if len(ours) == len(theirs):
            pairs.append(np.array([ours, theirs]))
        else:
            other_sizes.append(f"; {recording.name} gives {len(ours)} for {len(theirs)}")
    ours, theirs = np.hstack(pairs)
    one_sided = np.count_nonzero(np.isnan(ours) != np.isnan(theirs))
    differences = np.abs(ours - theirs) / np.maximum(np.abs(theirs), 1)
    differences = differences[~np.isnan(differences)]
    median, largest = np.quantile(differences if len(differences) else [np.nan], [0.5, 1])
    return (
        f"{len(ours)} values, {one_sided} one-sided, {(differences > TOLERANCE).sum()} beyond "
        f"{TOLERANCE:g}, median {median:.0e}, largest {largest:.0e}{''.join(other_sizes)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*", help="default: all the comparisons")
    parser.add_argument("--praat", default="praat_nogui", help="Praat's program")
    parser.add_argument("--sound", action="append", type=Path, help="a recording of your own")
    options = parser.parse_args()
    for analysis, collecting in COMPARISONS:
        if any(word.lower() in analysis.lower() for word in options.words or [""]):
            result = compare(options.praat, options.sound or RECORDINGS, analysis, collecting)
            print(analysis.replace("\n", "; "), result, sep="\n    ", flush=True)


if __name__ == "__main__":
    main()
