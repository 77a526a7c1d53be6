"""A whole script as one tree, for tools. A run parses each line only when it reaches it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from praatlike.errors import ScriptError, Span
from praatlike.syntax import nodes
from praatlike.syntax.grammar import tokens
from praatlike.syntax.interpolation import MarkedLine
from praatlike.syntax.locating import located
from praatlike.syntax.parser import Parser
from praatlike.syntax.source import Source, blank_out_strings
from praatlike.syntax.structure import BRANCHES, CLOSERS, OPENERS, keyword_of, unmatched


def parse(text: str, file: str = "<script>") -> nodes.Script:
    """The statements, comments and syntax errors of a script. Bad syntax raises nothing.

    A line that does not parse is an `Invalid` node. Included files are not read.
    """
    try:
        return _ScriptParser(Source(text, file)).script()
    except ScriptError as error:  # past the limit on lines
        return nodes.Script((), [], [error])


def parse_marked(line: MarkedLine, parse_line: Callable[[str], nodes.Statement]) -> nodes.Statement:
    """A line counts as wrong only if no interpolated value could mend it."""
    try:
        return parse_line(line.text)
    except ScriptError as error:
        failure = nodes.Invalid(error).at(0, len(line.text))
    if not line.interpolations:
        return failure
    if not line.has_string_in(blank_out_strings(line.text)):
        try:
            parse_line(line.example)
        except ScriptError:
            return failure
    return nodes.Interpolated(line.text).at(0, len(line.text))


class KeywordLine(NamedTuple):
    position: int  # in the lines of the script
    keyword: str

    def unmatched(self) -> ScriptError:
        return unmatched(self.keyword, stray=self.keyword not in CLOSERS)


class Nesting:
    """Pairs block keywords, a line at a time.

    A run counts each kind of block apart. One stack for all kinds is stricter, and blames the very
    block that lacks its end.
    """

    def __init__(self) -> None:
        self.open: list[KeywordLine] = []
        self.unpaired: list[KeywordLine] = []  # besides those that are still open
        self._n_open = dict.fromkeys(CLOSERS, 0)

    @property
    def is_in_form(self) -> bool:
        return bool(self._n_open["form"])

    def add(self, index: int, line: str) -> tuple[Literal["opens", "branches", "closes", ""], int]:
        """What a line without its indentation does, and the depth at which it stands."""
        keyword = keyword_of(line)
        if keyword is None or keyword == "label" or (self.is_in_form and keyword != "endform"):
            return "", len(self.open)
        if keyword in CLOSERS:
            while keyword == "procedure" and self._n_open[keyword]:  # Procedures do not nest.
                self.unpaired.append(self._pop())
            self.open.append(KeywordLine(index, keyword))
            self._n_open[keyword] += 1
            return "opens", len(self.open) - 1
        if not self._n_open[opener := OPENERS.get(keyword, "if")]:
            self.unpaired.append(KeywordLine(index, keyword))
            return "", len(self.open)
        while self.open[-1].keyword != opener:
            self.unpaired.append(self._pop())
        if keyword in BRANCHES:
            return "branches", len(self.open) - 1
        self._pop()
        return "closes", len(self.open)

    def _pop(self) -> KeywordLine:
        self._n_open[self.open[-1].keyword] -= 1
        return self.open.pop()


class _OpenBlock:
    def __init__(self, opening: nodes.Statement) -> None:
        self.branches: list[list[nodes.Statement]] = [[opening]]  # each starts with its keyword

    def closed(self, closing: nodes.Statement | None) -> nodes.Block:
        first, *others = (nodes.Block(head, tuple(body)) for head, *body in self.branches)
        for block, (*_, last) in zip((first, *others), self.branches, strict=True):
            block.span = Span(*block.opening.span[:2], *last.span[2:])
        span = Span(*first.span[:2], *(closing or self.branches[-1][-1]).span[2:])
        return first.replace(branches=tuple(others), closing=closing, span=span)


class _ScriptParser:
    def __init__(self, source: Source) -> None:
        self._source, self._parser = source, Parser()
        self._statements: list[nodes.Statement] = []
        self._comments: list[nodes.Comment] = []
        self._errors: list[ScriptError] = []
        self._open: list[_OpenBlock] = []
        self._nesting = Nesting()

    def script(self) -> nodes.Script:
        for index, line in enumerate(self._source.lines):
            if line:
                self._add(index, line)
        self._close_down_to(0)
        for block in (*self._nesting.unpaired, *self._nesting.open):
            self._errors.append(located(block.unmatched(), self._source, block.position))
        self._errors.sort(key=lambda error: error.line or 0)
        return nodes.Script(tuple(self._statements), self._comments, self._errors)

    def _add(self, index: int, line: str) -> None:
        was_in_form = self._nesting.is_in_form
        role, depth = self._nesting.add(index, line)
        node = self._line(index, line, was_in_form and not role)
        self._close_down_to(depth + (role in ("branches", "closes")))
        if role == "opens":
            self._open.append(_OpenBlock(node))
        elif role == "branches":
            self._open[-1].branches.append([node])
        else:
            self._append(self._open.pop().closed(node) if role else node)

    def _line(self, index: int, line: str, is_field: bool) -> nodes.Statement:
        marked = MarkedLine(line, lambda _: not is_field)
        root: nodes.Statement = nodes.Include(line[8:].strip()).at(0, len(marked.text.rstrip()))
        if index not in self._source.includes:
            root = parse_marked(marked, self._parser.field if is_field else self._parser.statement)
        found = nodes.walk(root)
        if isinstance(root, nodes.Comment):
            self._comments.append(root)
        elif ";" in line or "(=" in line:
            code = tokens(marked.text, "field" if is_field else "line")
            rest = marked.text[code[-1].end_pos if code else 0 :].lstrip()
            if rest.startswith((";", "(=")):
                found.append(nodes.Comment(rest).at(len(marked.text) - len(rest), len(marked.text)))
                self._comments.append(found[-1])  # type: ignore[arg-type]
        for node in found:
            node.span = self._source.span(
                index, *map(marked.written_offset, (node.start, node.end))
            )
            if marked.interpolations:
                texts = {key: text for key, text in vars(node).items() if isinstance(text, str)}
                vars(node).update({key: marked.written(text) for key, text in texts.items()})
            is_excused = isinstance(root, nodes.Prefixed) or (
                node is not root and marked.interpolations
            )
            if isinstance(node, nodes.Invalid) and not is_excused:
                node.error.cause = marked.written(node.error.cause)
                self._errors.append(located(node.error, self._source, index))
        return root

    def _append(self, node: nodes.Statement) -> None:
        (self._open[-1].branches[-1] if self._open else self._statements).append(node)

    def _close_down_to(self, depth: int) -> None:
        while len(self._open) > depth:
            self._append(self._open.pop().closed(None))
