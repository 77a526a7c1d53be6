"""Mistakes that involve whole blocks. Each comes with the index of its line."""

import os
from collections.abc import Iterator

from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.script import Nesting
from praatlike.tools.check.lines import Mention, Problem
from praatlike.tools.check.script import AnalysedScript


def unbalanced_blocks(script: AnalysedScript) -> Iterator[tuple[int, Problem]]:
    """Strict nesting tells which line to blame, and a run's own pairing whether it matters."""
    structure, flow, nesting = script.structure, script.flow, Nesting()
    keywords = structure.keywords
    for index in keywords:
        nesting.add(index, script.source.lines[index])
    partnered = structure.starts.keys() | structure.ends.keys()
    left_over = {keywords[index] for index in keywords.keys() - partnered}
    for block in (*nesting.unpaired, *nesting.open):
        (index, keyword), error = block, block.unmatched()
        # A run needs no `endif` after a true `if`, and passes a stray one.
        may_pass = keyword in ("if", "endif", "repeat") or index in flow.returns
        is_false = script.lines[index].node == nodes.Keyword("if", nodes.Number(0.0))
        stops = keyword in left_over and (is_false or not may_pass)
        if index in flow.regions:
            yield index, Problem(error.cause, error.hint, 0, len(keyword), stops)
    for start, branches in structure.branches.items():
        words = [keywords[index] for index in branches]
        if "else" in words and start in flow.regions:
            for index in branches[words.index("else") + 1 :]:
                cause = f'This "{keywords[index]}" comes after the "else".'
                yield index, Problem(cause, None, 0, len(keywords[index]), stops=False)


def changed_loop_variables(script: AnalysedScript) -> Iterator[tuple[int, Problem]]:
    """A variable without a dot is global, so a procedure's loop can upset that of its caller."""
    flow, ends, regions = script.flow, script.structure.ends, sorted(script.flow.regions.items())
    writers: dict[str, dict[str, tuple[int, Mention]]] = {}  # by variable and procedure
    for index, region in regions:
        for write in script.lines[index].writes if region.procedure else ():
            if write.role != "asks":
                name = qualified(write.name, region.procedure)
                writers.setdefault(name, {}).setdefault(region.procedure, (index, write))
    loops: list[tuple[int, str]] = []
    for index, region in regions:
        if isinstance(node := script.lines[index].node, nodes.For):
            name = qualified(node.range.variable.name, region.procedure)
            loops += [(index, name)] if name in writers else []
        elif len(flow.calls.get(index, ())) == 1:
            loops = [(start, name) for start, name in loops if ends.get(start, 0) > index]
            for start, name in loops:
                for procedure in flow.reach(flow.calls[index][0]) & writers[name].keys():
                    (at, write), loop = writers[name].pop(procedure), script.source.location(start)
                    cause = f'"{procedure}" changes "{name}", the loop variable of its caller.'
                    hint = f"The loop is at {os.path.basename(loop.file)}:{loop.line}."
                    if write.name[0] != ".":
                        hint += f' Write ".{name}" for a variable of the procedure.'
                    yield at, Problem(cause, hint, write.start, write.end, stops=False)
