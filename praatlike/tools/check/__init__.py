"""`praatlike check`: finding the mistakes in scripts without running them."""

import argparse
import json
import os
from collections.abc import Sequence

from praatlike.errors import ScriptError
from praatlike.text.plurals import counted
from praatlike.tools.check.findings import CheckedScript, Finding
from praatlike.tools.check.script import Checker


def check_file(path: str | os.PathLike[str], repair: bool = False) -> list[Finding]:
    """The findings in a script and in what it includes, and then in the scripts that it runs."""
    checker, paths, findings = Checker(repair), [os.path.abspath(path)], []
    try:
        checker.unsaved[paths[0]] = checker.read(os.fspath(path))
    except ScriptError as error:
        return [Finding("error", error)]
    for full_path in paths:
        script = CheckedScript(checker, checker.read(full_path), full_path)
        findings += script.findings
        paths += [
            other for other in dict.fromkeys(script.scripts_run.values()) if other not in paths
        ]
    folder = os.path.join(os.getcwd(), "")
    for _, problem in findings:
        problem.locations = [
            p._replace(file=p.file.removeprefix(folder)) for p in problem.locations
        ]
    return findings


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="praatlike check", description="Find mistakes in scripts without running them."
    )
    parser.add_argument("scripts", nargs="+", metavar="SCRIPT")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument("--repair", action="store_true", help="allow what a run can repair")
    options = parser.parse_intermixed_args(arguments)
    found: dict[object, tuple[str, Finding]] = {}
    for path in options.scripts:
        for finding in check_file(path, options.repair):
            # Scripts that include the same file share its mistakes.
            key = (finding.error.file or path, finding.error.line, finding.error.cause)
            if key not in found or finding.severity == "error":
                found[key] = path, finding
    n_errors = sum(finding.severity == "error" for _, finding in found.values())
    if options.format == "json":
        print(json.dumps([_record(*pair) for pair in found.values()], indent=2, ensure_ascii=False))
    else:
        for path, finding in found.values():
            print(finding if finding.error.locations else f"{path}: {finding}")
        warnings = f", {counted(len(found) - n_errors, 'warning')}" * (len(found) > n_errors)
        print(f"{counted(n_errors, 'error') if n_errors else 'No errors'}{warnings}.")
    return 1 if n_errors else 0


def _record(path: str, finding: Finding) -> dict[str, object]:
    severity, error = finding
    return {
        "severity": severity,
        "file": error.file or path,
        "line": error.line,
        "column": error.column,
        "end_line": error.span and error.span.end_line,
        "end_column": error.span and error.span.end_column,
        "text": error.locations[0].text if error.locations else None,
        "cause": error.cause,
        "hint": error.hint,
    }
