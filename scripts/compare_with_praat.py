"""Run generated expressions and programs in Praat and in praatlike, and list the differences.

    python scripts/compare_with_praat.py --count 3000 --seed 1 [family ...]

It needs Praat's `praat_nogui`. A script that Praat refuses may succeed here, so those are only
counted, unless `--refused` lists them. The exit status is 1 if there is a difference.
"""

import argparse
import math
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from generated_scripts import FAMILIES, VARIABLES

from praatlike import Interpreter, ScriptError
from praatlike.errors import InternalError, Interrupted

BATCH = 250
SECONDS_PER_BATCH = 10
START, FINISHED = "<<start>>", "<<finished>>"
NUMBER = re.compile(r"(-?\d+\.?\d*(?:e[-+]?\d+)?)")
DRIVER = f"""\
form Scripts
  natural First 1
  natural Last 1
endform
for i from first to last
  appendInfo: "{START}"
  nocheck runScript: string$ (i) + ".praat"
  select all
  nocheck Remove
endfor
appendInfo: "{START}"
"""


class Outcome(NamedTuple):
    output: str
    succeeded: bool
    error: str = ""


def in_praat(program: str, scripts: list[str], folder: Path) -> list[Outcome | None]:
    """One process runs all the scripts. None stands for one on which Praat crashes or hangs."""
    (folder / "driver.praat").write_text(DRIVER)
    for number, script in enumerate(scripts, 1):
        text = f'{script}\nappendInfo: "{FINISHED}"\n'
        (folder / f"{number}.praat").write_text(text, encoding="utf-8")
    outcomes: list[Outcome | None] = []
    while len(outcomes) < len(scripts):
        command = [program, "--run", "driver.praat", str(len(outcomes) + 1), str(len(scripts))]
        try:
            printed = subprocess.run(
                command, cwd=folder, capture_output=True, timeout=SECONDS_PER_BATCH
            ).stdout
        except subprocess.TimeoutExpired as expired:
            printed = expired.stdout or b""
        if START.encode() not in printed:
            sys.exit(f"{program} does not run the scripts.")
        for output in printed.decode(errors="replace").split(START)[1:-1]:
            outcomes.append(Outcome(output.removesuffix(FINISHED), output.endswith(FINISHED)))
        if len(outcomes) < len(scripts):
            outcomes.append(None)
    return outcomes


def here(script: str, folder: Path) -> Outcome:
    try:
        return Outcome(Interpreter(folder, time_limit=5).run(script).output, True)
    except (InternalError, Interrupted) as error:
        return Outcome(f"FAULT: {error}", False)
    except ScriptError as error:
        return Outcome(error.output, False, error.cause)


def same_text(ours: str, theirs: str, tolerance: float) -> bool:
    if ours == theirs or not tolerance:
        return ours == theirs
    left, right = NUMBER.split(ours), NUMBER.split(theirs)
    return left[::2] == right[::2] and all(
        math.isclose(float(a), float(b), rel_tol=tolerance, abs_tol=tolerance)
        for a, b in zip(left[1::2], right[1::2], strict=True)
    )


def verdict(ours: Outcome, theirs: Outcome | None, tolerance: float) -> str:
    if ours.output.startswith("FAULT"):
        return "different"
    if theirs is None:
        return "Praat crashes"
    if ours.succeeded == theirs.succeeded and same_text(ours.output, theirs.output, tolerance):
        return "same result" if ours.succeeded else "both refuse"
    if not theirs.succeeded and ours.output.startswith(theirs.output):
        return "only Praat refuses"
    return "different"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("families", nargs="*", help=f"of {', '.join(FAMILIES)} (default: all)")
    parser.add_argument("--count", type=int, default=1000, help="scripts per family")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=10, help="differences to list per family")
    parser.add_argument("--refused", action="store_true", help="also list where only Praat fails")
    parser.add_argument("--praat", default="praat_nogui")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"there is no family {', '.join(unknown)}")

    listed = (
        ("different", "only Praat refuses", "Praat crashes") if options.refused else ("different",)
    )
    n_different = 0
    for name in options.families or FAMILIES:
        family, random = FAMILIES[name], Random(f"{name} {options.seed}")
        counts, findings = Counter[str](), []
        for start in range(0, options.count, BATCH):
            scripts = [family.make(random) for _ in range(min(BATCH, options.count - start))]
            with tempfile.TemporaryDirectory() as folder:
                outcomes = in_praat(options.praat, scripts, Path(folder))
                for script, theirs in zip(scripts, outcomes, strict=True):
                    ours = here(script, Path(folder))
                    counts[found := verdict(ours, theirs, family.tolerance)] += 1
                    if found in listed:
                        shown = script.removeprefix(VARIABLES)
                        findings.append(f"{shown}\n  Praat: {theirs}\n  here:  {ours}")
        print(f"== {name}: " + ", ".join(f"{n} {found}" for found, n in counts.most_common()))
        for finding in sorted(findings, key=len)[: options.show]:
            print(finding, end="\n\n")
        n_different += counts["different"]
    return int(n_different > 0)


if __name__ == "__main__":
    sys.exit(main())
