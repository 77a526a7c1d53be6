"""`praatlike batch`: a run for each row of a table."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from praatlike.api.interpreter import Interpreter
from praatlike.errors import ScriptError
from praatlike.families.tables.delimited import read_table
from praatlike.families.tables.table import Table
from praatlike.objects.display import printable
from praatlike.runtime.forms import answer_key
from praatlike.runtime.system.files import Files
from praatlike.syntax.forms import NUMBER_FIELDS, FormField
from praatlike.tools.batch.many import counting_on, results_in_order
from praatlike.tools.batch.runs import Batch
from praatlike.tools.terminal import Terminal

_MAX_LISTED = 20


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    folder, terminal = os.getcwd(), Terminal()
    script = os.path.abspath(options.script)
    table = _read_runs(Files(folder, trusted=True), options.runs)
    rows = _arguments(table, Interpreter(folder, trusted=True).form_fields(script))
    batch = Batch(
        script, folder, True, True, options.time_limit, options.repair, returns_state=False
    )
    results = results_in_order(batch, rows, None, options.jobs, options.seed, counting_on(terminal))
    failed = []
    try:
        with closing(results):
            for number, (row, result) in enumerate(zip(rows, results, strict=True), 1):
                terminal.write(result.output)
                for warning in result.warnings:
                    terminal.complain(f"Run {number}: {warning}")
                if result.error is not None:
                    failed.append(str(number))
                    given = [
                        *(f"{name}={cell}" for name, cell in row.items()),
                        f"seed {result.seed}",
                    ]
                    heading = printable(f"Run {number} failed ({', '.join(given)}):")
                    terminal.complain(f"{heading}\n{result.error}")
                sys.stdout.flush()
    finally:
        terminal.wipe()
    if failed:
        listed = ", ".join(failed[:_MAX_LISTED] + ["..."] * (len(failed) > _MAX_LISTED))
        terminal.complain(f"praatlike: {len(failed)} of {len(rows)} runs failed: {listed}")
    return 1 if failed else 0


def _read_runs(files: Files, name: str) -> Table:
    table = read_table(files.read_text(name), name)
    labels = table.column_labels
    if not table.n_rows:
        raise ScriptError(
            f'"{name}" holds no runs.', "Name the fields in its first line, and add a line per run."
        )
    if twice := [key for key, count in Counter(map(answer_key, labels)).items() if count > 1]:
        raise ScriptError(f'"{name}" has more than one column for the field "{twice[0]}".')
    return table


def _arguments(table: Table, fields: Sequence[FormField]) -> list[dict[str, str]]:
    """An empty cell is left out, so that its field takes its default."""
    labels = table.column_labels
    numeric = {answer_key(field.name) for field in fields if field.type in NUMBER_FIELDS}
    columns = list(map(table.column_texts, range(len(labels))))
    for j, label in enumerate(labels):
        if answer_key(label) in numeric:
            table.column_numbers(j)  # Names the cell, if the column's marks are unclear.
            columns[j] = list(map(str, map(table.block(j).notation.rewritten, columns[j])))
    rows = zip(*columns, strict=True)
    return [{label: cell for label, cell in zip(labels, row, strict=True) if cell} for row in rows]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="praatlike batch", description="Run a script once for each row of a table."
    )
    add = parser.add_argument
    add("script", help="the script to run")
    add("runs", help="a CSV or TSV file whose columns are the fields of the script's form")
    add("-j", "--jobs", type=_count, metavar="N", help="runs at a time (default: one per core)")
    add("--seed", type=int, help="make the random numbers repeatable; each run gets its own")
    add("--time-limit", type=float, metavar="SECONDS", help="fail a run that takes longer")
    add("--repair", action="store_true", help="close an unclosed parenthesis, and say so")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'give a whole number above 0, not "{text}"')
    return int(text)
