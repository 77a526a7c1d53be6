"""The plain shell: no prompt and no remarks, and each statement answered before more is read."""

import sys
from collections.abc import Iterator

from praatlike.api.engine import Engine
from praatlike.errors import ScriptError
from praatlike.text.decoding import decode
from praatlike.tools.repl.shell import Shell
from praatlike.tools.repl.statements import Gatherer, Statement
from praatlike.tools.terminal import Terminal
from praatlike.values import value_text

_READ_SIZE = 1 << 24


def answer_input(
    engine: Engine, terminal: Terminal, script: str | None, typed: Iterator[Statement]
) -> int:
    """An error does not stop the shell, but shows in the exit status."""
    shell, status = Shell(engine, script), 0
    for statement in typed:
        try:
            if (answer := shell.run(statement)) is not None:
                terminal.write(value_text(answer) + "\n")
        except ScriptError as error:
            terminal.complain(str(error))
            status = 1
        sys.stdout.flush()
        if shell.has_ended:
            break
    return status


def statements() -> Iterator[Statement]:
    """Lines are taken as many at a time as have arrived, so that a continuation line is seen."""
    gatherer, data = Gatherer(), bytearray()
    while sys.stdin is not None:
        data += (arrived := sys.stdin.buffer.read1(_READ_SIZE))  # type: ignore[union-attr]
        if data and (not arrived or data.endswith(b"\n")):
            text = decode(bytes(data), "<input>").removeprefix("\ufeff")
            yield from gatherer.statements(text.removesuffix("\n").split("\n"))
            data.clear()
        if not arrived:
            break
    yield from gatherer.rest()
