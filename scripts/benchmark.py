#!/usr/bin/env python3
"""Time the workloads in Praat and in praatlike, in turn, as whole processes.

Prints a Markdown table of the times and peak memory, and fails if the outputs differ.
Needs Praat, and a system that has wait4 (Linux or macOS).
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

WORKLOADS = Path(__file__).parent / "workloads"
FLOORS = Path(__file__).parent / "floors"
RECORDINGS = Path(__file__).resolve().parent.parent / "tests" / "conformance" / "data" / "speech"
MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024  # in the unit of ru_maxrss


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(program: str, script: Path) -> Measurement:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        copy = shutil.copy(script, folder)
        command = [program, "--run", copy] if script.suffix == ".praat" else [program, copy]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = status
        output.seek(0)
        text = output.read().decode(errors="replace").strip()
    return Measurement(
        seconds, usage.ru_maxrss / MEGABYTE, f"{program} failed: {text}" if status else text
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", nargs="*", type=Path, help="default: all the workloads")
    parser.add_argument("--repeat", type=int, default=3, help="the median of this many runs counts")
    parser.add_argument("--praat", default="praat_nogui")
    parser.add_argument("--praatlike", default="praatlike")
    parser.add_argument(
        "--floors",
        action="store_true",
        help="in place of praatlike, time the bare Python programs of floors/",
    )
    options = parser.parse_args()
    if options.floors:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as praatlike has it
        options.scripts = [
            WORKLOADS / f"{floor.stem}.praat" for floor in sorted(FLOORS.glob("*.py"))
        ]
    os.environ.setdefault("SPEECH_DATA", str(RECORDINGS))
    for program in (options.praat, options.praatlike):
        if shutil.which(program) is None:
            parser.error(f'cannot find the program "{program}"')

    print("| Workload | Praat (s) | Here (s) | Speed-up | Praat (MB) | Here (MB) | Memory ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    speed_ups, disagreements = [], []
    for script in options.scripts or sorted(WORKLOADS.glob("*.praat")):
        floor = FLOORS / f"{script.stem}.py"
        rival = (sys.executable, floor) if options.floors else (options.praatlike, script)
        runs = [(measure(options.praat, script), measure(*rival)) for _ in range(options.repeat)]
        theirs, ours = (sorted(side)[len(side) // 2] for side in zip(*runs, strict=True))
        # A floor that does only a part of the work prints nothing.
        compared = [(a, b) for a, b in runs if b.output or not options.floors]
        disagreements += [
            (script.stem, a.output, b.output) for a, b in compared if a.output != b.output
        ]
        speed_ups.append(theirs.seconds / ours.seconds)
        print(
            f"| {script.stem} | {theirs.seconds:.2f} | {ours.seconds:.2f} | {speed_ups[-1]:.1f} "
            f"| {theirs.megabytes:.0f} | {ours.megabytes:.0f} "
            f"| {ours.megabytes / theirs.megabytes:.2f} |",
            flush=True,
        )
    print(f"\nGeometric mean of the speed-ups: {statistics.geometric_mean(speed_ups):.1f}")
    for name, theirs_text, our_text in dict.fromkeys(disagreements):
        print(f"{name}: Praat printed {theirs_text!r}, praatlike {our_text!r}", file=sys.stderr)
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
