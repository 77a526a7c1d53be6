"""The typed syntax tree: expressions, then statements."""

from typing import Literal, NamedTuple, TypeAlias, Union

Expression: TypeAlias = Union[
    "Number",
    "Text",
    "Hole",
    "Name",
    "Index",
    "Attribute",
    "Call",
    "SumOver",
    "Tensor",
    "Element",
    "Unary",
    "Binary",
    "Conditional",
]
Expressions: TypeAlias = tuple[Expression, ...]

# How a text was delimited, which decides what interpolation may paste into it unnoticed:
# by quotes, by a tilde, by blanks, by the end of the line after blanks, or not at all.
Delimiting: TypeAlias = Literal["quoted", "tilde", "word", "rest", "free"]


class Number(NamedTuple):
    value: float


class Text(NamedTuple):
    value: str
    delimiting: Delimiting = "quoted"


class Hole(NamedTuple):
    """An interpolated variable that stands where a number literal would."""

    mark: str


class Name(NamedTuple):
    name: str


class Index(NamedTuple):
    name: str
    arguments: Expressions


class Attribute(NamedTuple):
    """`object [id].nrow`, or `object [id].row$ [i]`."""

    owner: Index
    name: str
    arguments: Expressions | None


class Call(NamedTuple):
    name: str
    arguments: Expressions


class Range(NamedTuple):
    variable: str
    first: Expression
    last: Expression


class SumOver(NamedTuple):
    range: Range
    term: Expression


class Tensor(NamedTuple):
    items: Expressions


class Element(NamedTuple):
    tensor: Tensor
    arguments: Expressions


class Unary(NamedTuple):
    operator: str
    operand: Expression


class Binary(NamedTuple):
    operator: str
    left: Expression
    right: Expression


class Conditional(NamedTuple):
    condition: Expression
    then: Expression
    otherwise: Expression


class Nothing(NamedTuple):
    """An empty line, a comment or a label."""

    label: str = ""


class Evaluate(NamedTuple):
    expression: Expression


class Command(NamedTuple):
    """A command with colon `arguments`, or with the unsplit `words` that follow three dots."""

    title: str
    arguments: Expressions = ()
    words: str | None = None


class Unchecked(NamedTuple):
    """A statement after `nocheck`."""

    statement: "Statement"


class Assign(NamedTuple):
    target: Name | Index
    operator: str  # "" for a plain assignment, else the "+" of "+=" and so on
    value: Expression | Command
    unchecked: bool = False


class Fill(NamedTuple):
    """`v# ~ formula`."""

    name: str
    formula: Text


class Increment(NamedTuple):
    name: str
    step: float


class Keyword(NamedTuple):
    """A line that opens, continues or closes a block."""

    keyword: str
    condition: Expression | None = None


class For(NamedTuple):
    range: Range


class Goto(NamedTuple):
    label: str
    condition: Expression | None


class ProcedureCall(NamedTuple):
    """The arguments stay text until the parameters are known: surplus ones are never parsed."""

    name: str
    arguments: str
    old_style: bool


class Assert(NamedTuple):
    condition: Expression


class AssertError(NamedTuple):
    message: Text


Statement: TypeAlias = (
    Nothing
    | Evaluate
    | Command
    | Unchecked
    | Assign
    | Fill
    | Increment
    | Keyword
    | For
    | Goto
    | ProcedureCall
    | Assert
    | AssertError
)


def children(node: object) -> list[tuple[object, ...]]:
    """The nodes, and tuples of nodes, directly below a node."""
    return [part for part in node if isinstance(part, tuple)] if isinstance(node, tuple) else []


def walk(root: tuple[object, ...]) -> list[tuple[object, ...]]:
    """Every node of a tree, parents before children."""
    found = [root]
    for node in found:
        found.extend(children(node))
    return found


def depth(root: tuple[object, ...]) -> int:
    level, count = [root], 0
    while level:
        level, count = [child for node in level for child in children(node)], count + 1
    return count
