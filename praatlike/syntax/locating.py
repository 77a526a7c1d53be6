"""Finding the line and column of an error in the file."""

import contextlib
import re

from praatlike.errors import Place, ScriptError
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import MarkedLine
from praatlike.syntax.parser import Parser, split_words
from praatlike.syntax.source import Source, blank_out_strings

_LONGEST_ALIGNED = 5000  # Aligning two texts takes quadratic time.


def located(error: ScriptError, source: Source, index: int) -> ScriptError:
    """Add the place where the error arose or, if it has that, the line that called."""
    line = source.lines[min(index, len(source.lines) - 1)]
    if error.locations:
        return error.at(source.location(index))
    start, end = _aligned(error.place, line) if error.place else (0, len(line.rstrip()))
    start, end = _argument(error, line) or _fragment(error.fragment, line, start) or (start, end)
    error.span = source.span(index, start, end)
    error.indentation = source.indentation(index, start)
    return error.at(source.location(index, start))


def _aligned(place: Place, line: str) -> tuple[int, int]:
    """The text that was parsed is the line, a part of it, or either after interpolation."""
    text, start, end = place
    shift = len(text) - len(text.lstrip())
    text, start, end = text.lstrip(), max(start - shift, 0), max(end - shift, 0)
    at = shift if line.startswith(text, shift) else line.rfind(text)
    if at >= 0 or len(text) + len(line) > _LONGEST_ALIGNED:
        return (at + start, at + end) if at >= 0 else (0, len(line))
    from difflib import SequenceMatcher

    edits = SequenceMatcher(None, text, line, autojunk=False).get_opcodes()

    def moved(offset: int, is_end: bool) -> int:
        for kind, first, stop, line_first, line_stop in edits:
            if first <= offset - is_end < stop:
                changed = line_stop if is_end else line_first
                return line_first + offset - first if kind == "equal" else changed
        return len(line)

    return moved(start, False), moved(end, end > start)


def _argument(error: ScriptError, line: str) -> tuple[int, int] | None:
    if error.argument is None:
        return None
    (position, count), marked = error.argument, MarkedLine(line)
    with contextlib.suppress(ScriptError):
        for node in nodes.walk(Parser().statement(marked.text)):
            if isinstance(node, nodes.CommandCall):
                words = node.words
                found = split_words(words.value, count, words.start) if words else node.arguments
                if len(found) == count:
                    argument = found[position]
                    return marked.written_offset(argument.start), marked.written_offset(
                        argument.end
                    )
    return None


def _fragment(fragment: str, line: str, start: int) -> tuple[int, int] | None:
    """The first occurrence from `start` on, if possible as a whole word and outside strings."""
    if not fragment:
        return None
    word = re.compile(rf"(?<!\w){re.escape(fragment)}(?![\w$#])")
    match = word.search(blank_out_strings(line), start) or word.search(line, start)
    at = match.start() if match else line.find(fragment, start)
    return (at, at + len(fragment)) if at >= 0 else None
