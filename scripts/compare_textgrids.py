"""Run random sequences of TextGrid edits and queries in Praat and in praatlike, and compare.

    python scripts/compare_textgrids.py --count 1000 --seed 1

It needs Praat's `praat_nogui`. Steps that fail are part of the test: both must then leave the grid
alone. The steps avoid what docs/differences.md lists. A difference gives exit status 1.
"""

import argparse
import re
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import get_args

from compare_with_praat import BATCH, here, in_praat

from praatlike.families.shared.conditions import TextTest

STEPS = 60
LABELS = ["", "", "a", "b", "ab", "a b", "B a", 'q""', "ə", r"\sw", "a!", "1"]
START = 'Text writing preferences: "UTF-8"\ngrid = Create TextGrid: -0.5, 2, "a b c", "c"'
REPLACE = "\nnew = selected ()\nif new <> grid\nremoveObject: grid\ngrid = new\nendif"
SHOW_TABLE = '\nif selected () <> grid\nList: "no"\nRemove\nselectObject: grid\nendif'
SHOW_FILE = """\
if selected () <> grid
Save as short text file: "made"
appendInfoLine: selected$ (), " ", readFile$ ("made")
Remove
selectObject: grid
endif"""

# A word in braces is drawn at random. `start`, `end`, `tiers` and `time` are set before each step.
EDITS = [
    *["nocheck Insert boundary: {tier}, time"] * 12,
    *["nocheck Set interval text: {tier}, {number}, {label}"] * 8,
    *["nocheck Insert point: {tier}, time, {label}"] * 8,
    "nocheck Remove left boundary: {tier}, {number}",
    "nocheck Remove right boundary: {tier}, {number}",
    "if time < end\nnocheck Remove boundary at time: {tier}, time\nendif",
    "nocheck Remove point: {tier}, {number}",
    "nocheck Remove points: {tier}, {test}, {label}",
    "nocheck Set point text: {tier}, {number}, {label}",
    'nocheck Replace interval texts: {tier}, {edge}, {edge}, {label}, {label}, "literals"',
    'nocheck Replace point texts: {tier}, 0, 0, "^(.)|b", "<&>", "Regular Expressions"',
    "Insert interval tier: {number}, {label}",
    "Insert point tier: {number}, {label}",
    "Duplicate tier: min ({tier}, tiers), {number}, {label}",
    "nocheck Remove tier: min ({tier}, tiers)",
    "nocheck Set tier name: {tier}, {label}",
    'Extend time: {amount}, "start"',
    'Extend time: {amount}, "end"',
    "Shift times by: {amount} - 1",
    'Shift times to: "centre time", {amount}',
    "Scale times by: {amount}",
    "Scale times to: {amount} - 3, {amount}",
    "Convert to Unicode",
    "Convert to backslash trigraphs",
    "nocheck Extract part: max (time, start), end, {boolean}" + REPLACE,
    "nocheck Extract part: start, min (time, end), {boolean}" + REPLACE,
    'Copy: "twin"\nplusObject: grid\nMerge' + REPLACE,
    *(
        f'Save as {form} file: "saved"\nRead from file: "saved"{REPLACE}'
        for form in ("text", "short text", "binary", "chronological text")
    ),
]
QUERIES = [
    *(
        f"nocheck Get {what}: {{tier}}, time"
        for what in (
            *(f"{side}interval at time" for side in ("", "low ", "high ")),
            *(f"interval {kind} from time" for kind in ("edge", "boundary")),
            *(f"{side} index from time" for side in ("low", "high", "nearest")),
        )
    ),
    *(
        f"nocheck Get {what}: {{tier}}, {{number}}"
        for what in (
            *(f"{part} of interval" for part in ("label", "start time", "end time")),
            *(f"{part} of point" for part in ("label", "time")),
        )
    ),
    *(
        f"nocheck {title}: {{tier}}"
        for title in ("Get number of intervals", "Get number of points", "Is interval tier")
    ),
    "nocheck Count intervals where: {tier}, {test}, {word}",
    "nocheck Count points where: {tier}, {test}, {word}",
    "nocheck Count labels: {tier}, {word}",
    "total = 0\nnocheck total = Get total duration of intervals where: {tier}, {test}, {word}\n"
    "appendInfoLine: fixed$ (total, 10)",
    "nocheck Extract one tier: {tier}\nif selected () <> grid\n"
    "List: {boolean}, 17, {boolean}, {boolean}\nRemove\nselectObject: grid\nendif",
    "nocheck Tabulate occurrences: {{{tier}}}, {test}, {word}, {boolean}" + SHOW_TABLE,
    *(
        f"nocheck Get {what}: {{tier}}, {{test}}, {{word}}\n{SHOW_FILE}"
        for what in ("starting points", "end points", "centre points", "points")
    ),
    *(
        f"nocheck Get points ({how}): {{tier}}, {{test}}, {{word}}, {{test}}, {{word}}\n{SHOW_FILE}"
        for how in ("preceded", "followed")
    ),
    f"nocheck Extract tier: {{tier}}\n{SHOW_FILE}",
]
ENDING = """\
Save as text file: "last"
appendInfoLine: readFile$ ("last")
Save as chronological text file: "last"
appendInfoLine: readFile$ ("last")
"""
# Times come from a few fractions of the domain, so that they often meet an edge or a point.
BEFORE_STEP = """\
start = Get start time
end = Get end time
tiers = Get number of tiers
time = if {fraction} = 1 then end else start + {fraction} * (end - start) fi"""


class Choices(dict[str, object]):
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self["fraction"] = rng.randint(-1, 17) / 16 if rng.random() < 0.8 else rng.random()

    def __missing__(self, kind: str) -> object:
        options = {
            "tier": [1, 1, 2, 2, 3, 3, 4, 5],
            "number": [1, 1, 2, 2, 3, 4, 5, 9],
            "edge": [0, 0, 1, 2, 3],
            "amount": [0.1, 0.25, 0.5, 1, 1.7, 2],
            "boolean": ['"yes"', '"no"'],
            "label": [f'"{label}"' for label in LABELS],
            "word": ['"a"', '"b"', '"ə"'],
            "test": [f'"{test}"' for test in get_args(TextTest)],
        }
        return self._rng.choice(options[kind])


def random_script(rng: Random) -> str:
    steps = [rng.choice(EDITS if rng.random() < 0.6 else QUERIES) for _ in range(STEPS)]
    lines = [
        f'{BEFORE_STEP}\nappendInfoLine: "step {number}"\n{step}'.format_map(Choices(rng))
        for number, step in enumerate(steps, 1)
    ]
    return "\n".join([START, *lines, ENDING])


def first_difference(script: str, theirs: str, ours: str) -> str:
    """The first step whose output differs, with the first line that does."""
    pairs = zip_longest(theirs.split("\n"), ours.split("\n"))
    step = "step 1"
    for their_line, our_line in pairs:
        if their_line != our_line:
            command = re.split("\n", script.partition(f'"{step}"\n')[2])[0]
            return f"{step}: {command}\n  Praat: {their_line!r}\n  here:  {our_line!r}"
        step = their_line if their_line.startswith("step ") else step
    return "only one of the two fails"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--praat", default="praat_nogui")
    options = parser.parse_args()
    rng, n_different = Random(options.seed), 0
    for start in range(0, options.count, BATCH):
        scripts = [random_script(rng) for _ in range(min(BATCH, options.count - start))]
        with tempfile.TemporaryDirectory() as name:
            outcomes = in_praat(options.praat, scripts, Path(name))
            for number, (script, theirs) in enumerate(zip(scripts, outcomes, strict=True), start):
                ours = here(script, Path(name))
                if theirs is None or not theirs.succeeded or theirs[:2] != ours[:2]:
                    n_different += 1
                    found = theirs and first_difference(script, theirs.output, ours.output)
                    print(f"Sequence {number + 1}, {found or 'Praat crashes'} {ours.error}")
    print(f"{options.count - n_different} of {options.count} sequences of {STEPS} steps agree.")
    return int(n_different > 0)


if __name__ == "__main__":
    sys.exit(main())
