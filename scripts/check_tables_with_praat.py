"""Read generated well-formed tables here and in real Praat, and compare labels, rows and cells.

Usage: python scripts/check_tables_with_praat.py [COUNT [SEED]]

The files avoid what docs/differences.md lists: blanks around a cell, blank rows, quoted labels,
quotes inside a quoted cell, titles, and a lone column that another separator divides.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from praatlike import Interpreter

SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "whitespace": " "}
LABELS = ["word", "F1", "#", "# file", "f0 (Hz)", "1", "2020", "ɑ", "a,b", "x;y", "NA", "?", ""]
CELLS = [
    *["a", "Zoë", "ɑː", "two words", "#", "# x", "it's", "@:", "-ing", "\\as", "a|b", "x; y"],
    *["1", "01", "-3", "1.125", "1.10", "1e3", "1,2", "1,10", "0,0", "1,234", "1.200,5", "−3"],
    *["well, yes", "Old\xa0Mill", "NA", "None", "Inf", "?", "--undefined--", "Total x", ""],
]
SCRIPT = """
Read Table from {kind}-separated file: "{name}"
rows = Get number of rows
columns = Get number of columns
appendInfo: rows, " rows"
for j to columns
    label$ = Get column label: j
    appendInfo: " <", label$, ">"
    for i to rows
        appendInfo: "[", object$ [selected (), i, j], "]"
    endfor
endfor
appendInfoLine: ""
Remove
"""


def generated(rng: random.Random, separator: str) -> str:
    width = rng.randint(1, 5)
    unfit = [separator] if width > 1 else [separator, ",", ";", "|", "#"]
    labels = [w for w in LABELS if not any(s in w for s in unfit) and (w or separator != " ")]
    cells = [w for w in CELLS if w or separator != " "]
    if separator in ",;":
        cells = [f'"{w}"' if separator in w else w for w in cells]
    else:
        cells = [w for w in cells if separator not in w]
    columns = [rng.sample(cells, rng.randint(2, 6)) for _ in range(width)]
    while True:
        header = rng.sample(labels, width)
        rows = [list(map(rng.choice, columns)) for _ in range(rng.randint(1, 6))]
        if (
            all(map(any, rows))
            and any(header[1:] or header)
            and all(map(any, zip(header, *rows, strict=True)))
        ):
            return "".join(separator.join(row) + "\n" for row in [header, *rows])


def main(count: int = 2000, seed: int = 1) -> int:
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as name:
        folder, texts, parts = Path(name), [], []
        for i in range(count):
            kind, separator = rng.choice(list(SEPARATORS.items()))
            texts.append(generated(rng, separator))
            (folder / f"{i}.txt").write_text(texts[-1], "utf-8")
            parts.append(SCRIPT.format(kind=kind, name=f"{i}.txt"))
        script = folder / "read.praat"
        script.write_text("".join(parts), "utf-8")
        command = ["praat_nogui", "--no-pref-files", "--run", str(script)]
        theirs = subprocess.run(
            command, stdout=subprocess.PIPE, check=True, encoding="utf-8"
        ).stdout
        ours = Interpreter(folder, warn=lambda _: None).run_file(script).output
    results = zip(texts, theirs.splitlines(), ours.splitlines(), strict=True)
    differing = [(text, a, b) for text, a, b in results if a != b]
    for text, a, b in differing[:10]:
        print(f"{text!r}\n  Praat:     {a}\n  praatlike: {b}")
    print(f"{count - len(differing)} of {count} files read alike.")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
