"""Many runs of one script: `run_many` from Python, and `praatlike batch`."""

from collections.abc import Sequence

from praatlike.batch.many import run_many
from praatlike.batch.runs import RunResult

__all__ = ["RunResult", "main", "run_many"]


def main(arguments: Sequence[str]) -> int:
    from praatlike.batch import command_line  # Every worker imports this package, and needs less.

    return command_line.main(arguments)
