#!/usr/bin/env python3
"""Time each command on a small and a large input: in Praat, here in a script, and through `call`.

Prints a Markdown table, the slowest beside Praat first. Both programs run the same script on the
same files, and the best pass counts. Each pass reads its objects anew, so that it finds nothing
cached; only a query or conversion that takes under 0.3 ms is repeated on the same objects.
"""

import argparse
import bisect
import re
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from praatlike import Interpreter, ScriptError, call
from praatlike.runtime.registry.commands import Command, Gives

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from command_samples import NOISE, Samples, Size, all_commands, fitting_types, suitable_arguments

SMALL = Size(24, 4)
TALL = Size(100_000, 20, 10)
# The first pattern that is found in "Selection: Title" gives the large size.
LARGE = {
    "Kendall|inversions|Transpose$": Size(4000, 20),
    "Dissimilarity: To Configuration": Size(80, 3),
    "Real: To Di(stance|ssim)": Size(300, 300),
    "Distance|Dissimilarity": Size(300, 3),
    "cross-corr|Draw as num|Draw as .*squares|Report cov|bootstrap|normality|robust\\)": Size(
        1000, 20
    ),
    "^Matrix: (Power|.*Eigen)|cholesky|project columns": Size(2000, 200),
    "Permute columns": Size(1000, 1000),
    "Matrix: (Paint|Draw.* contour)": Size(200, 200),
    "Draw confusion": Size(3000, 2, 300),
    "^Confusion": Size(3000, 4, 300),
    "FFNet|Draw|Paint|plot|graph\\.|ICA|equality of covariances\\.": Size(20_000, 20, 10),
}
# Otherwise a model gets many variables, unless the selection also has something with rows.
WIDE = Size(2000, 200, 5)
HAS_ROWS = re.compile("Table|Matrix|List|Configuration|Categories|Strings|Permutation")
# For each command that reads: the type, and the command that saves it.
READS = {
    "Read from file...": ("TableOfReal", "Save as text file"),
    "Read Matrix from raw text file...": ("Matrix", "Save as headerless spreadsheet file"),
    "Read Strings from raw text file...": ("Strings", "Save as raw text file"),
    "Read Table from comma-separated file...": ("Table", "Save as comma-separated file"),
    "Read Table from semicolon-separated file...": ("Table", "Save as semicolon-separated file"),
    "Read Table from tab-separated file...": ("Table", "Save as tab-separated file"),
    "Read Table from whitespace-separated file...": ("Table", "Save as tab-separated file"),
    "Read TableOfReal from headerless spreadsheet file...": (
        "TableOfReal",
        "Save as headerless spreadsheet file",
    ),
}
# Where the last of the selected objects needs another number of rows, or other cells.
ROWS = {
    r"^Matrix: (Power|.*Eigen)|cholesky|project columns|Real: To Di(stance|ssim)": lambda size: (
        size.columns
    ),
    "Set group labels|Draw confusion": lambda size: size.groups,
    "Weights from Matrix": lambda size: size.columns + 1,
}
CELLS = {"^Matrix: (Power|.*Eigen)|cholesky|Real: To (Confus|Dis[st])": "1 / (1 + abs (row - col))"}
TARGETS = {Gives.NUMBER: "x", Gives.TENSOR: "x#", Gives.STRINGS: "x$#"}
TARGETS |= dict.fromkeys((Gives.STRING, Gives.REPORT, Gives.CELL), "x$")
MATRIX_QUERIES = re.compile("all values$|List.*inversions")
QUICK, REPEATS, PASSES, BUDGET = 0.0003, 10, 10, 0.1  # The first and the last are in seconds.
BANDS = (0.25, 0.5, 1, 2, 4)

SCRIPT = """
best = 1e9
spent = 0
passes = 0
stopwatch
repeat
    {erase}
    objects# = zero# ({count})
    {reads}
    repeats = 0
    repeat
        selectObject: objects#
        spent += stopwatch
        {line}
        seconds = stopwatch
        spent += seconds
        best = min (best, seconds)
        repeats += 1
    until seconds > {quick} or repeats = {repeats}
    select all
    nocheck Remove
    passes += 1
until passes = {passes} or spent > {budget} and (passes > 1 or best > 1)
appendFileLine: "seconds.txt", best
"""


class Case(NamedTuple):
    command: Command
    types: tuple[str, ...]

    def __str__(self):
        return f"{' & '.join(self.types) or 'none'}: {self.command.title}"

    @property
    def sizes(self):
        usual = TALL if HAS_ROWS.search(" ".join(self.types) or self.command.title) else WIDE
        return SMALL, self.look_up(LARGE, usual)

    def look_up(self, by_pattern, default):
        return next((v for p, v in by_pattern.items() if re.search(p, str(self))), default)

    @property
    def repeats(self):
        is_once_only = self.types and (self.command.modifies or self.command.title == "Remove")
        return 1 if is_once_only else REPEATS


def cases():
    for command in all_commands():
        slots, module = command.signature.slots, command.run.__module__
        if command.title == "Quit" or module.endswith("picture.commands.files"):
            continue
        choices = [fitting_types(command, slot) for slot in slots]
        if len(slots) == 1 and {"Table", "Strings"} <= set(choices[0]):
            yield from (Case(command, (name,)) for name in ("TableOfReal", "Table", "Strings"))
        else:
            counts = [1 + slot.is_list for slot in slots]
            types = [n for names, k in zip(choices, counts, strict=True) for n in names[:1] * k]
            yield Case(command, tuple(types))


class Bench:
    """Each way of timing gives, for each size, the seconds or the reason why there are none."""

    def __init__(self, folder, praat, time_limit):
        self.folder, self.praat, self.time_limit = Path(folder), praat, time_limit
        self.samples = {}

    def file(self, name, size, cell=NOISE, save=None):
        save = save or f"Save as {'tab-separated' if name == 'Table' else 'binary'} file"
        path = self.folder / re.sub(r"\W", "_", f"{name}{size}{cell}{save}")
        if not path.exists():
            call(self.samples.setdefault((size, cell), Samples(size, cell))[name], save, path)
        return str(path)

    def inputs(self, case, size):
        """The files of the selection, and the arguments."""
        command, cell = case.command, case.look_up(CELLS, NOISE)
        if "Permute columns" in command.title:
            size = size._replace(rows=size.columns)
        arguments = suitable_arguments(command, size)
        if command.saves:
            arguments = [str(self.folder / "saved")]
        elif command.title in READS:
            name, save = READS[command.title]
            arguments = [self.file(name, size, save=save)]
        last = size._replace(rows=case.look_up(ROWS, lambda size: size.rows)(size))
        files = [self.file(name, size, cell) for name in case.types[:-1]]
        return files + [self.file(name, last, cell) for name in case.types[-1:]], arguments

    def script(self, case, size, title):
        files, arguments = self.inputs(case, size)
        texts = map(literal, case.command.signature.fields, arguments)
        line = title.replace("...", ": " + ", ".join(texts))
        if target := TARGETS.get(case.command.signature.gives):
            line = f"{'x##' if MATRIX_QUERIES.search(title) else target} = {line}"
        draws = re.search("drawing|picture|charts", case.command.run.__module__)
        reads = (f'objects# [{i}] = Read from file: "{file}"' for i, file in enumerate(files, 1))
        return SCRIPT.format(
            erase="Erase all" if draws else "",
            count=len(files),
            reads="\n".join(reads),
            line=line,
            quick=QUICK,
            repeats=case.repeats,
            passes=PASSES,
            budget=BUDGET,
        )

    def times(self, run):
        record = self.folder / "seconds.txt"
        record.write_text("")
        reason = run()
        return [*map(float, record.read_text().split()), reason, reason][:2]

    def both_sizes(self, case, title):
        return "".join(self.script(case, size, title) for size in case.sizes)

    def in_praat(self, case):
        path = self.folder / "script.praat"

        def run():
            for title in (case.command.title, *case.command.old_titles):
                path.write_text(self.both_sizes(case, title), encoding="utf-8")
                try:
                    done = subprocess.run(
                        [self.praat, "--run", path],
                        stdout=subprocess.DEVNULL,
                        stderr=subprocess.PIPE,
                        timeout=self.time_limit,
                    )
                except subprocess.TimeoutExpired:
                    return "times out"
                message = done.stderr.decode(errors="replace").strip()
                if not re.search("not available|not recognized", message):
                    return "crashes" if done.returncode < 0 else f"refuses: {message[:60]!r}"
            return "lacks it"

        return self.times(run)

    def in_script(self, case):
        praat = Interpreter(self.folder, time_limit=self.time_limit, output=len)

        def run():
            try:
                praat.run(self.both_sizes(case, case.command.title))
            except ScriptError as error:
                return f"fails: {error.cause[:80]}"

        return self.times(run)

    def through_call(self, case, size):
        files, arguments = self.inputs(case, size)
        seconds, deadline = [], time.perf_counter() + BUDGET
        for done in range(PASSES):
            objects = [call("Read from file", file) for file in files]
            for _ in range(case.repeats):
                start = time.perf_counter()
                result = call(objects, case.command.title, *arguments)
                seconds.append(time.perf_counter() - start)
                del result
                if seconds[-1] > QUICK:
                    break
            if time.perf_counter() > deadline and (done or min(seconds) > 1):
                break
        return min(seconds)

    def measure(self, case):
        """For the small and the large input: the times of Praat, a script and `call`."""
        theirs, ours = self.in_praat(case), self.in_script(case)
        called = ["fails", "fails"]
        for index, size in enumerate(case.sizes):
            if isinstance(ours[index], float):
                with suppress(ScriptError):
                    called[index] = self.through_call(case, size)
        return list(zip(theirs, ours, called, strict=True))


def literal(field, value):
    if field.type.name == "realmatrix" or (field.type.name == "colour" and value[0].isdigit()):
        return value
    return '"' + value.replace('"', '""') + '"' if isinstance(value, str) else f"{value:g}"


def ratio(times, interface=1):
    theirs, ours = times[0], times[interface]
    return ours / max(theirs, 1e-6) if type(theirs) is type(ours) is float else None


def table_row(case, small, large):
    cells = [str(case), "x".join(map(str, case.sizes[1][:2]))]
    for times in (large, small):
        cells += [f"{1000 * t:.3f}" if isinstance(t, float) else t for t in times]
        cells.append("" if ratio(times) is None else f"{ratio(times):.2f}")
    return f"| {' | '.join(cells)} |"


def print_bands(results):
    print(f"\n| Time beside Praat's | {' | '.join(f'to {b}' for b in BANDS)} | more | no ratio |")
    print("|---" + "|--:" * (len(BANDS) + 2) + "|")
    for size, size_name in ((2, "large"), (1, "small")):
        for interface, name in ((1, "script"), (2, "call")):
            ratios = [ratio(result[size], interface) for result in results]
            bands = [bisect.bisect_left(BANDS, r) for r in ratios if r is not None]
            counts = [*map(bands.count, range(len(BANDS) + 1)), ratios.count(None)]
            print(f"| {size_name}, {name} | {' | '.join(map(str, counts))} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help='to find in "Selection: Title"')
    parser.add_argument("--praat", default="praat_nogui")
    parser.add_argument("--time-limit", type=float, default=8, help="seconds for each command")
    options = parser.parse_args()
    warnings.simplefilter("ignore", UserWarning)
    results = []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder, options.praat, options.time_limit)
        for case in cases():
            if re.search(options.pattern, str(case)):
                try:
                    results.append((case, *bench.measure(case)))
                except ScriptError as error:
                    results.append((case, *[("", f"no sample: {error.cause[:80]}", "")] * 2))
                print(table_row(*results[-1]), file=sys.stderr, flush=True)
    results.sort(key=lambda result: -(ratio(result[2]) or 0))
    print(
        "| Command | Large size",
        *["Praat (ms) | Script | `call` | Ratio"] * 2,
        sep=" | ",
        end=" |\n",
    )
    print("|---" + "|--:" * 9 + "|")
    print("\n".join(table_row(*result) for result in results))
    print_bands(results)


if __name__ == "__main__":
    main()
