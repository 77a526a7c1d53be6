"""Ten jobs on a folder of recordings with TextGrids, for `benchmark_python.py` to run.

    python python_jobs.py LIBRARY STYLE JOB FOLDER

Each job is written once. `do(item, title, ...)` is the library's `call`, or else the item's method
for that title. A job gives a number, rounded so that both libraries should agree on it.
"""

import functools
import re
import sys
from importlib import import_module
from pathlib import Path

JOBS = {}


def job(function):
    JOBS[function.__name__] = function
    return function


def intervals(do, grid, tier):
    for i in range(1, do(grid, "Get number of intervals", tier) + 1):
        if label := do(grid, "Get label of interval", tier, i):
            start = do(grid, "Get start time of interval", tier, i)
            yield label, start, do(grid, "Get end time of interval", tier, i)


def defined_sum(numbers):
    return sum(x for x in numbers if x == x)


@job
def durations(do, call, sound, grid):
    lines = [f"{label}\t{end - start:.4f}\n" for label, start, end in intervals(do, grid(), 2)]
    return Path("durations.txt").write_text("".join(lines), encoding="utf-8")


@job
def formants_at_midpoints(do, call, sound, grid):
    formant = do(sound(), "To Formant (burg)", 0.01, 5, 5500, 0.025, 50)
    middles = [(start + end) / 2 for _, start, end in intervals(do, grid(), 2)]
    values = [do(formant, "Get value at time", 1, t, "hertz", "linear") for t in middles]
    return round(sorted(values)[len(values) // 2], -2)


@job
def pitch_listing(do, call, sound, grid):
    pitch = do(sound(), "To Pitch", 0.005, 75, 500)
    frames = range(1, do(pitch, "Get number of frames") + 1)
    times = (do(pitch, "Get time from frame number", i) for i in frames)
    values = (do(pitch, "Get value at time", t, "Hertz", "linear") for t in times)
    return round(defined_sum(values) / len(frames))


@job
def fricative_moments(do, call, sound, grid):
    whole, centres = sound(), []
    for _, start, end in intervals(do, grid(), 2):
        part = do(whole, "Extract part", start, end, "Hamming", 1, False)
        spectrum = do(part, "To Spectrum", True)
        moments = ("Get centre of gravity", "Get standard deviation", "Get skewness")
        centres.append(sum(do(spectrum, title, 2) for title in moments))
    return round(sum(centres) / len(centres))


@job
def row_per_interval(do, call, sound, grid):
    intensity = do(sound(), "To Intensity", 100, 0.005, True)
    table = call("Create Table with column names", "rows", 0, "phone duration level")
    for row, (label, start, end) in enumerate(intervals(do, grid(), 2), 1):
        do(table, "Append row")
        do(table, "Set string value", row, "phone", label)
        do(table, "Set numeric value", row, "duration", end - start)
        do(table, "Set numeric value", row, "level", do(intensity, "Get mean", start, end, "dB"))
    do(table, "Save as tab-separated file", "rows.tsv")
    return round(do(table, "Get mean", "level"), 1)


@job
def relabel(do, call, sound, grid):
    edited = grid()
    for i in range(1, do(edited, "Get number of intervals", 2) + 1):
        label = do(edited, "Get label of interval", 2, i)
        do(edited, "Set interval text", 2, i, label and "CV"[label[0] in "aeiou"])
    do(edited, "Save as text file", "recoded.TextGrid")
    return do(edited, "Count intervals where", 2, "is equal to", "V")


@job
def save_tokens(do, call, sound, grid):
    whole, total = sound(), 0.0
    for i, (label, start, end) in enumerate(intervals(do, grid(), 1)):
        token = do(whole, "Extract part", start, end, "rectangular", 1, False)
        do(token, "Scale peak", 0.9)
        do(token, "Save as WAV file", f"{label}_{i}.wav")
        total += do(token, "Get total duration")
    return round(total, 2)


@job
def voice_quality(do, call, sound, grid):
    whole, jitters = sound(), []
    pulses = call([whole, do(whole, "To Pitch", 0.01, 75, 500)], "To PointProcess (cc)")
    for _, start, end in intervals(do, grid(), 1):
        jitters.append(do(pulses, "Get jitter (local)", start, end, 0.0001, 0.02, 1.3))
        call([whole, pulses], "Get shimmer (local)", start, end, 0.0001, 0.02, 1.3, 1.6)
    return round(defined_sum(jitters) / len(jitters), 2)


@job
def speech_rate(do, call, sound, grid):
    whole = sound()
    intensity, pitch = (
        do(whole, "To Intensity", 50, 0.016, True),
        do(whole, "To Pitch", 0.02, 75, 450),
    )
    peaks, count = do(intensity, "To IntensityTier (peaks)"), 0
    for i in range(1, do(peaks, "Get number of points") + 1):
        time = do(peaks, "Get time from index", i)
        dip = do(intensity, "Get minimum", time - 0.1, time, "none")
        is_voiced = do(pitch, "Get value at time", time, "Hertz", "linear") > 0
        count += is_voiced and do(peaks, "Get value at index", i) - dip > 2
    return count


@job
def pitch_continuum(do, call, sound, grid):
    manipulation, total = do(sound(), "To Manipulation", 0.01, 75, 500), 0
    for step in range(5):
        tier = do(manipulation, "Extract pitch tier")
        do(tier, "Multiply frequencies", 0, 1000, 1 + step / 100)
        call([manipulation, tier], "Replace pitch tier")
        total += do(do(manipulation, "Get resynthesis (overlap-add)"), "Get number of samples")
    return total


@functools.cache
def method_name(title):
    return re.sub(r"\W+|(?<=[a-z])(?=Tier)", "_", title).lower().strip("_")


def by_method(item, title, *arguments):
    return getattr(item, method_name(title))(*arguments)


def main(library, style, name, folder):
    module = import_module(library)
    call = import_module(f"{library}.praat").call
    for path in sorted(Path(folder).glob("*.wav")):
        sound = functools.partial(module.Sound, str(path))
        grid = functools.partial(module.read, str(path.with_suffix(".TextGrid")))
        print(JOBS[name](call if style == "call" else by_method, call, sound, grid))


if __name__ == "__main__":
    main(*sys.argv[1:])
