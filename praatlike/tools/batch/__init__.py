"""Many runs of one script: `run_many` from Python, and `praatlike batch`."""

from collections.abc import Sequence


def main(arguments: Sequence[str]) -> int:
    from praatlike.tools.batch import command_line

    return command_line.main(arguments)
