#!/usr/bin/env python3
"""Check the object files against real Praat (`praat_nogui`, or the program named as argument).

For every type and format, Praat opens what we save and saves it again. Its file must open here with
equal values, and must be ours to the byte, apart from the appendix that Praat ignores.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from praatlike import Interpreter
from praatlike.objects.base import PraatObject

SAMPLES = Path(__file__).parent.parent / "tests" / "formats" / "saved"
FORMATS = {"text": "text", "short": "short text", "bin": "binary"}
MINUS_ZERO = b"\x80" + bytes(7)  # In a binary file, Praat drops the sign.
OURS_ALONE = ("ICA", "MultivariateRegression")
ADDED_FIELDS = {
    "CCA": ("centroid", "scales", "slopes", "structure"),
    "LinearRegression": ("statistics",),
    "LogisticRegression": ("statistics",),
}


def read(praat: Interpreter, path: Path) -> list[PraatObject]:
    praat.call("Read from file", str(path))
    return praat.selected


def problem_with(sample: Path, program: str, folder: Path) -> str | None:
    praat = Interpreter(folder)
    ours, theirs = folder / "ours", folder / "theirs"
    save = f"Save as {FORMATS[sample.suffix[1:]]} file"
    items = read(praat, sample)
    praat.call(save, str(ours))
    script = folder / "again.praat"
    script.write_text(
        f'Text writing preferences: "UTF-8"\nRead from file: "ours"\n{save}: "theirs"\n'
    )
    command = [program, "--no-pref-files", "--run", str(script)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode:
        return f"Praat cannot open it: {run.stderr.strip()}"
    with_appendix = [item for item in items if type(item).__name__ in ADDED_FIELDS]
    for item in with_appendix:
        vars(item).update(dict.fromkeys(ADDED_FIELDS[type(item).__name__]))
    if read(praat, theirs) != items:
        return "the values differ"
    start = ours.read_bytes()[: theirs.stat().st_size if with_appendix else None]
    start = start.replace(MINUS_ZERO, bytes(8))
    return None if start == theirs.read_bytes() else "the bytes differ"


def main() -> int:
    program = sys.argv[1] if len(sys.argv) > 1 else "praat_nogui"
    samples = [path for path in sorted(SAMPLES.iterdir()) if path.stem not in OURS_ALONE]
    n_failed = 0
    for sample in samples:
        with tempfile.TemporaryDirectory() as folder:
            if problem := problem_with(sample, program, Path(folder)):
                print(f"{sample.name}: {problem}")
                n_failed += 1
    print(f"{len(samples) - n_failed} of {len(samples)} files agree with Praat.")
    return 1 if n_failed or not samples else 0


if __name__ == "__main__":
    sys.exit(main())
