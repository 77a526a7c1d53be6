"""The REPL: a prompt at a terminal, and a plain shell for piped input."""

import sys

from praatlike.api.engine import Engine
from praatlike.tools.terminal import Terminal


def is_at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def start(engine: Engine, terminal: Terminal, script: str | None = None) -> int:
    """Read and run statements until the input ends. `script` is one that has just run."""
    if sys.stdin is None:
        return 0
    if is_at_a_terminal():
        from praatlike.tools.repl.prompt import converse

        return converse(engine, terminal, script)
    from praatlike.tools.repl.piped import answer_input, statements

    return answer_input(engine, terminal, script, statements())
