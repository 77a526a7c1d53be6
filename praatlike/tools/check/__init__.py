"""`praatlike check`: finding the mistakes in scripts without running them."""

import argparse
import json
from collections.abc import Sequence

from praatlike.errors import ScriptError
from praatlike.tools.check.script import check_file


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="praatlike check", description="Find mistakes in scripts without running them."
    )
    parser.add_argument("scripts", nargs="+", metavar="SCRIPT")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument("--repair", action="store_true", help="allow what a run can repair")
    options = parser.parse_intermixed_args(arguments)
    # Scripts that include the same file share its mistakes.
    found = {
        (error.file or path, error.line, error.cause): (path, error)
        for path in options.scripts
        for error in check_file(path, options.repair)
    }
    if options.format == "json":
        print(json.dumps([_record(*pair) for pair in found.values()], indent=2, ensure_ascii=False))
    else:
        for path, error in found.values():
            print(error if error.locations else f"{path}: {error}")
        print({0: "No errors.", 1: "1 error."}.get(len(found), f"{len(found)} errors."))
    return 1 if found else 0


def _record(path: str, error: ScriptError) -> dict[str, object]:
    return {
        "file": error.file or path,
        "line": error.line,
        "column": error.column,
        "text": error.locations[0].text if error.locations else None,
        "cause": error.cause,
        "hint": error.hint,
    }
