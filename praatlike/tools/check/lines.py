"""What a line says, whatever the rest of the script holds. Offsets count in its marked text."""

from collections.abc import Hashable
from functools import cached_property
from typing import Literal, NamedTuple

from praatlike.compiler.directives import modernized
from praatlike.compiler.elements import ELEMENT_KINDS
from praatlike.errors import ScriptError
from praatlike.runtime.registry.results import Caller, Use
from praatlike.syntax import forms, nodes
from praatlike.syntax.grammar import tokens
from praatlike.syntax.interpolation import MarkedLine, placeholder
from praatlike.syntax.lexemes import head_of
from praatlike.syntax.parser import Parser
from praatlike.syntax.script import parse_marked
from praatlike.syntax.source import blank_out_strings
from praatlike.tools.check.names import stem_of
from praatlike.values import kind_of_name

ANY_NAME = placeholder(0)
WINDOW_DIRECTIVES = ("editor", "endeditor", "demo")

_FIELDS = (*forms.TEXT_FIELDS, *forms.NUMBER_FIELDS, *forms.CHOICE_FIELDS, *forms.VECTOR_FIELDS)

Role = Literal["uses", "defines", "changes", "asks"]


class Mention(NamedTuple):
    """A name in a line. An indexed variable goes by its name and a bracket, as in `a$[`."""

    kind: Literal["variable", "procedure", "label"]
    name: str
    start: int
    end: int
    role: Role = "uses"


class Problem(NamedTuple):
    cause: str
    hint: str | None
    start: int
    end: int
    stops: bool = True  # a run that reaches it


class Verdict(NamedTuple):
    """The variables that are read are mistakes too, if the script does not assign them."""

    mistakes: list[Problem]
    reads: list[Mention]


class Line:
    """`node` has no prefixes, and a function call in place of an old directive."""

    def __init__(self, marked: MarkedLine, parser: Parser) -> None:
        node = parse_marked(marked, parser.statement)
        self.marked, self.may_fail = marked, "nocheck" in getattr(node, "prefixes", ())
        node = node.statement if isinstance(node, nodes.Prefixed) else node
        self.directive = node.keyword if isinstance(node, nodes.Directive) else ""
        needs_a_window = self.directive in WINDOW_DIRECTIVES
        if isinstance(node, nodes.Directive | nodes.Redirection) and not needs_a_window:
            node = modernized(node)
        self.node, self.nodes = node, nodes.walk(node)
        self.calls = [part for part in self.nodes if isinstance(part, nodes.Call)]
        # A string that is interpolated outside quotes can be any number of arguments or operators.
        self.is_open = marked.has_string_in(blank_out_strings(marked.text))
        self.may_be_anything = marked.has_string_in(marked.text[:1])
        self.command, self.use = _command_in(node)
        self.verdicts: dict[Hashable, Verdict] = {}  # by the command or the parameters, if any

    @cached_property
    def writes(self) -> list[Mention]:
        if self.may_be_anything or isinstance(self.node, nodes.Invalid | nodes.Interpolated):
            return self._guessed_writes()
        found = []
        for node in self.nodes:
            match node:
                case nodes.Assignment(target, operator):
                    is_tensor = kind_of_name(target.name) in ELEMENT_KINDS
                    is_element = is_tensor and isinstance(target, nodes.Index)
                    role: Role = "changes" if operator or is_element else "defines"
                    found.append(variable(target)._replace(role=role))
                case nodes.LoopRange(target) | nodes.Increment(target):
                    found.append(variable(target)._replace(role="defines"))
                case nodes.ProcedureHeader():
                    found += (
                        Mention("variable", t.value, t.start_pos or 0, t.end_pos or 0, "defines")
                        for t in tokens(self.marked.text)
                        if t.type == "PARAMETER"
                    )
                case nodes.Call("variableExists", (nodes.Text(name) as text,)):
                    stem = stem_of(name)
                    found.append(Mention("variable", stem, text.start + 1, text.end - 1, "asks"))
                case nodes.Call(name, arguments) if name.lower() in _FIELDS and arguments:
                    label = next(a for a in (*arguments, node) if not isinstance(a, nodes.Number))
                    written = label.value if isinstance(label, nodes.Text) else ANY_NAME
                    names = forms.FormField(name.lower(), written, "").variables
                    found += (
                        Mention("variable", name, label.start, label.end, "defines")
                        for name in dict.fromkeys(names)
                    )
        return found

    @cached_property
    def link(self) -> Mention | None:
        """The procedure or label that the line defines, calls or goes to."""
        match self.node:
            case nodes.ProcedureHeader(name) | nodes.Label(name):
                role = "defines"
            case nodes.ProcedureCall(name) | nodes.Goto(name):
                role = "uses"
            case _:
                return None
        kind = "label" if isinstance(self.node, nodes.Label | nodes.Goto) else "procedure"
        start = self.marked.text.find(name, tokens(self.marked.text)[0].end_pos)
        return Mention(kind, name, start, start + len(name), role)  # type: ignore[arg-type]

    @cached_property
    def title(self) -> nodes.Node:
        """Where the title of the command stands, without its dots."""
        assert self.command is not None
        title, start = self.command.title.removesuffix("..."), self.command.start
        if not self.marked.text.startswith(title, start):  # It is written with other blanks.
            title = head_of(self.marked.text).title.rstrip() or title
        return nodes.Text(title).at(start, start + len(title))

    @cached_property
    def ends_the_script(self) -> bool:
        match self.node:
            case nodes.Evaluation(nodes.Call("exitScript")) | nodes.CommandCall("Quit"):
                return True
        return False

    def mistake(self, error: ScriptError) -> Problem:
        """At the error's place, or else at the whole statement."""
        _, start, end = error.place or ("", 0, len(self.marked.text.rstrip()))
        return Problem(error.cause, error.hint, start, end)

    def _guessed_writes(self) -> list[Mention]:
        """A line that does not parse still counts, so that one mistake gives one message."""
        lead = "x" * self.may_be_anything  # With a letter before it, it can be read as a name.
        found, is_any = tokens(lead + self.marked.text), self.may_be_anything
        if found and found[0].type in ("FOR_KEYWORD", "STEP_KEYWORD"):
            found, is_any = found[1:2], self.is_open
        if found and (found[0].type == "VARIABLE" or (found[0].type == "NAME" and not lead)):
            name, start = found[0][len(lead) :], found[0].start_pos or 0
            bracket = "[" * (found[1:2] == ["["])
            return [Mention("variable", name + bracket, start, start + len(name), "defines")]
        return [Mention("variable", ANY_NAME, 0, 1, "defines")] if is_any else []


def variable(node: nodes.Name | nodes.Index) -> Mention:
    is_indexed = isinstance(node, nodes.Index) and kind_of_name(node.name) not in ELEMENT_KINDS
    name = node.name + "[" * is_indexed
    return Mention("variable", name, node.start, node.start + len(node.name))


def _command_in(node: nodes.Statement) -> tuple[nodes.CommandCall | None, Use]:
    match node:
        case nodes.CommandCall():
            return node, Caller.STATEMENT
        case nodes.Assignment(target, value=nodes.CommandCall() as command):
            kind = kind_of_name(target.name)
            is_element = isinstance(target, nodes.Index)
            return command, ELEMENT_KINDS.get(kind, kind) if is_element else kind
        case nodes.Evaluation(value) | nodes.Assignment(value=value):
            match value:
                case nodes.Call("do" | "do$", (nodes.Text(title) as text, *arguments)):
                    call = nodes.CommandCall(title, tuple(arguments))
                    return call.at(text.start + 1, value.end), Caller.DO
    return None, Caller.STATEMENT
