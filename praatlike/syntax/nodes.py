"""The typed syntax tree: expressions, then statements, then the blocks of a whole script."""

from __future__ import annotations

from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeAlias, dataclass_transform

from praatlike.errors import ScriptError, Span

# How a text was delimited, which decides what interpolation can put into it unnoticed:
# by quotes, by a tilde, by blanks, by the end of the line after blanks, or not at all.
Delimiting: TypeAlias = Literal["quoted", "tilde", "word", "rest", "free"]


class _Placed:
    start = end = 0  # offsets in the text that was parsed
    with_parentheses: tuple[int, int] | None = None  # the same, if parentheses enclose the node
    span: Span  # the place in the file, in the nodes that `praatlike.parse` gives


@dataclass_transform()
class Node(_Placed):
    """Nodes are equal if their types and fields are, wherever they stand.

    These are data classes in all but name: real ones would add 20 ms to every start.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *fields: Any, **named: Any) -> None:
        self.__dict__.update(zip(self.__match_args__, fields, strict=False), **named)

    def fields(self) -> list[Any]:
        return [getattr(self, name) for name in self.__match_args__]

    def at(self, start: int, end: int) -> Self:
        self.start, self.end = start, end
        return self

    def replace(self, **fields: Any) -> Self:
        return type(self)(**vars(self) | fields)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and repr(self) == repr(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.fields()))})"


class Number(Node):
    value: float


class Text(Node):
    value: str
    delimiting: Delimiting = "quoted"


class Placeholder(Node):
    """An interpolated variable that stands where a number literal would."""

    text: str


class Name(Node):
    name: str


class Index(Node):
    name: str
    arguments: Expressions


class Attribute(Node):
    """`object [id].nrow`, or `object [id].row$ [i]`."""

    owner: Index
    name: str
    arguments: Expressions | None


class Call(Node):
    name: str
    arguments: Expressions


class LoopRange(Node):
    variable: Name
    first: Expression | None
    last: Expression


class SumOver(Node):
    range: LoopRange
    term: Expression


class Tensor(Node):
    items: Expressions


class Element(Node):
    tensor: Tensor
    arguments: Expressions


class Unary(Node):
    operator: str
    operand: Expression


class Binary(Node):
    operator: str
    left: Expression
    right: Expression


class Conditional(Node):
    condition: Expression
    then: Expression
    otherwise: Expression


class Invalid(Node):
    """Text that does not parse. That is an error only if a run comes to need it."""

    error: ScriptError


Expression: TypeAlias = (
    Number | Text | Placeholder | Name | Index | Attribute | Call | SumOver | Tensor | Element
    | Unary | Binary | Conditional | Invalid
)  # fmt: skip
Expressions: TypeAlias = tuple[Expression, ...]


class Comment(Node):
    text: str


class Evaluation(Node):
    expression: Expression


class CommandCall(Node):
    """A command with colon `arguments`, or with the unsplit `words` that follow three dots."""

    title: str
    arguments: Expressions = ()
    words: Text | None = None


class Directive(Node):
    """An old statement such as `select`, `printline` or `fileappend`."""

    keyword: str
    arguments: Expressions


class Prefixed(Node):
    """A statement after `nocheck`, `nowarn` and their kin."""

    prefixes: tuple[str, ...]
    statement: Statement


class Assignment(Node):
    target: Name | Index
    operator: str  # "" for a plain assignment, else the "+" of "+=" and so on
    value: Expression | CommandCall
    prefixes: tuple[str, ...] = ()


class Fill(Node):
    """`v# ~ formula`."""

    target: Name
    formula: Text


class Redirection(Node):
    """`s$ < path`, `s$ > path` or `s$ >> path`."""

    variable: Name | Index
    operator: str
    path: Text


class Increment(Node):
    target: Name
    step: float


class Keyword(Node):
    """A line that opens, continues or closes a block, other than the three that follow."""

    keyword: str
    condition: Expression | None = None


class For(Node):
    range: LoopRange


class ProcedureHeader(Node):
    name: str
    parameters: tuple[str, ...]


class FormHeader(Node):
    title: str


class FormLine(Node):
    """A field with its label and default, or an option or a comment with its text."""

    type: str
    values: tuple[str, ...]


class Label(Node):
    name: str


class Goto(Node):
    label: str
    condition: Expression | None


class ProcedureCall(Node):
    """`@name` with its `arguments`, or `call name` with the unsplit `words` after it."""

    name: str
    arguments: Expressions = ()
    words: Text | None = None


class Assertion(Node):
    condition: Expression


class ErrorAssertion(Node):
    message: Text


class Include(Node):
    path: str


class Interpolated(Node):
    """A line whose syntax depends on what is interpolated, as in `x = a 'operator$' b`."""

    text: str


class Block(Node):
    """An `elsif` or `else` is one of the `branches`, and has no `closing` of its own."""

    opening: Statement
    body: tuple[Statement, ...]
    branches: tuple[Block, ...] = ()
    closing: Statement | None = None


Statement: TypeAlias = (
    Comment | Evaluation | CommandCall | Directive | Prefixed | Assignment | Fill | Redirection
    | Increment | Keyword | For | ProcedureHeader | FormHeader | FormLine | Label | Goto
    | ProcedureCall | Assertion | ErrorAssertion | Include | Interpolated | Invalid | Block
)  # fmt: skip


class Script(NamedTuple):
    """`comments` also has those that end a line; `errors` are in the order of the lines."""

    statements: tuple[Statement, ...]
    comments: list[Comment]
    errors: list[ScriptError]


def children(node: Node) -> list[Node]:
    found = []
    for field in node.fields():
        if isinstance(field, Node):
            found.append(field)
        elif isinstance(field, tuple):
            found += [item for item in field if isinstance(item, Node)]
    return found


def walk(*roots: Node) -> list[Node]:
    """Every node of some trees, parents before children."""
    found = list(roots)
    for node in found:
        found += children(node)
    return found


def depth(root: Node) -> int:
    level, count = [root], 0
    while level:
        level, count = [child for node in level for child in children(node)], count + 1
    return count
