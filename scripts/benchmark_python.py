#!/usr/bin/env python3
"""Time the jobs of python_jobs.py as whole processes: in Parselmouth, and here in both styles.

Give a Python that has Parselmouth. Prints a Markdown table, and fails if the outputs differ.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import python_jobs
from benchmark import RECORDINGS

import praatlike

# The number of files, and how many times each holds the recording of 3 s.
SIZES = {"small": (1, 1), "many": (200, 1), "long": (2, 100)}


def make_corpus(folder: Path, n_files: int, n_repeats: int) -> None:
    folder.mkdir()
    for suffix, save in ((".wav", "Save as WAV file"), (".TextGrid", "Save as text file")):
        parts = [praatlike.read(RECORDINGS / f"woman{suffix}") for _ in range(n_repeats)]
        whole = praatlike.call(parts, "Concatenate")
        for number in range(n_files):
            praatlike.call(whole, save, str(folder / f"{number}{suffix}"))


def measure(python: str, *arguments: str) -> tuple[float, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        output = subprocess.check_output([python, python_jobs.__file__, *arguments], cwd=folder)
        return time.perf_counter() - start, output


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has Parselmouth")
    parser.add_argument("jobs", nargs="*", help="default: all")
    parser.add_argument("--repeat", type=int, default=3, help="the median of this many runs counts")
    options = parser.parse_args()
    ways = [(options.python, "parselmouth", "call")]
    ways += [(sys.executable, "praatlike", style) for style in ("call", "methods")]
    print(
        "| Job | Input | Parselmouth (s) | Speed-up by `call` | By methods |\n|---|---|--:|--:|--:|"
    )
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        for size, shape in SIZES.items():
            make_corpus(corpus := Path(folder, size), *shape)
            speed_ups = []
            for job in options.jobs or python_jobs.JOBS:
                runs = [
                    [measure(*way, job, str(corpus)) for way in ways] for _ in range(options.repeat)
                ]
                theirs, *ours = (
                    statistics.median(t for t, _ in way) for way in zip(*runs, strict=True)
                )
                speed_ups.append([theirs / seconds for seconds in ours])
                print(
                    "| {} | {} | {:.2f} | {:.1f} | {:.1f} |".format(
                        job, size, theirs, *speed_ups[-1]
                    ),
                    flush=True,
                )
                if len(outputs := {output for run in runs for _, output in run}) > 1:
                    print(f"{job} printed {[output[:40] for output in outputs]}", file=sys.stderr)
                    status = 1
            means = map(statistics.geometric_mean, zip(*speed_ups, strict=True))
            print("| Geometric mean | {} | | {:.1f} | {:.1f} |".format(size, *means))
    return status


if __name__ == "__main__":
    sys.exit(main())
