"""The REPL: a prompt at a terminal, and a plain shell for piped input."""

import sys

from praatlike.api.engine import Engine
from praatlike.tools.terminal import Terminal


def start(engine: Engine, terminal: Terminal, script: str | None = None) -> int:
    """Read and run statements until the input ends. `script` is one that has just run."""
    if sys.stdin is None:
        return 0
    if sys.stdin.isatty() and sys.stdout.isatty():
        from praatlike.tools.repl.prompt import converse

        return converse(engine, terminal, script)
    from praatlike.tools.repl.piped import answer_input

    return answer_input(engine, terminal, script)
