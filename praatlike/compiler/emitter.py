"""Building Python syntax trees, and turning them into functions.

Nothing of a script is ever Python source: its names and texts go into nodes as data. The generated
function has the script's variables as its globals, and reaches all else through its closure.
"""

import ast
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from praatlike.errors import Place, ScriptError
from praatlike.runtime.failures import GENERATED
from praatlike.syntax.nodes import Node

Code = ast.expr
Body = list[ast.stmt]
Target = str | tuple["Target", ...]

_LOAD, _STORE = ast.Load(), ast.Store()
_ARITHMETIC = {
    "+": ast.Add(),
    "-": ast.Sub(),
    "*": ast.Mult(),
    "/": ast.Div(),
    "//": ast.FloorDiv(),
    "%": ast.Mod(),
}
_COMPARISONS = {
    "=": ast.Eq(),
    "<>": ast.NotEq(),
    "<": ast.Lt(),
    "<=": ast.LtE(),
    ">": ast.Gt(),
    ">=": ast.GtE(),
    "is": ast.Is(),
    "is not": ast.IsNot(),
    "in": ast.In(),
    "not in": ast.NotIn(),
}


def is_name(code: Code, name: str) -> bool:
    return isinstance(code, ast.Name) and code.id == name


class Emitter:
    """Makes the nodes of one function. Each carries its line and column in the script."""

    def __init__(self) -> None:
        self.line = 0
        self.failures: list[ScriptError] = []  # those that the code raises if it gets there
        self.text = ""  # what is being compiled, if the offsets of nodes are to count
        self.node: Node | None = None
        self._at: dict[str, Any] = {"lineno": 1, "col_offset": 0}
        self._bound: dict[int, tuple[str, Any]] = {}
        self._assigned: set[str] = set()
        self._locals: dict[str, str] = {}  # for some of the script's variables
        self._n_temporaries = 0

    def at_line(self, index: int, text: str) -> None:
        self.line, self.text = index, text
        self.at_node(None)

    def at_node(self, node: Node | None) -> None:
        self.node = node
        self._at = {"lineno": self.line + 1, "col_offset": node.start if node else 0}

    def placed(self, error: ScriptError) -> ScriptError:
        """Blame the node that is being compiled, unless the error has its place."""
        if error.place is None and self.node and self.text:
            error.place = Place(self.text, self.node.start, self.node.end)
        return error

    # Names in angle brackets cannot clash with those of a script.

    def bound(self, value: Any) -> Code:
        """Any Python object, made available to the generated code."""
        name, _ = self._bound.setdefault(id(value), (f"<bound {len(self._bound)}>", value))
        return self.load(name)

    def temporary(self) -> str:
        self._n_temporaries += 1
        return f"<{self._n_temporaries}>"

    def once(self, code: Code) -> tuple[Code, Code]:
        """Code that computes a value, and code that uses it again without computing."""
        if isinstance(code, ast.Name | ast.Constant):
            return code, code
        name = self.temporary()
        return self.keep(name, code), self.load(name)

    def keep(self, name: str, code: Code) -> Code:
        return ast.NamedExpr(self._store(name), code, **self._at)

    def constant(self, value: float | str | None) -> Code:
        return ast.Constant(value, **self._at)

    def load(self, name: str) -> Code:
        return ast.Name(self._locals.get(name, name), _LOAD, **self._at)

    def call(self, function: Any, *arguments: Code) -> Code:
        callee = function if isinstance(function, Code) else self.bound(function)
        return ast.Call(callee, list(arguments), [], **self._at)

    def attribute(self, owner: Code, name: str) -> Code:
        return ast.Attribute(owner, name, _LOAD, **self._at)

    def method(self, owner: Code, name: str, *arguments: Code) -> Code:
        return self.call(self.attribute(owner, name), *arguments)

    def item(self, container: Code, key: Code) -> Code:
        return ast.Subscript(container, key, _LOAD, **self._at)

    def arithmetic(self, left: Code, operator: str, right: Code) -> Code:
        return ast.BinOp(left, _ARITHMETIC[operator], right, **self._at)

    def minus(self, operand: Code) -> Code:
        return ast.UnaryOp(ast.USub(), operand, **self._at)

    def compare(self, left: Code, operator: str, right: Code) -> Code:
        return ast.Compare(left, [_COMPARISONS[operator]], [right], **self._at)

    def is_something(self, code: Code) -> Code:
        if isinstance(code, ast.Constant):  # Python would warn of "is not" with a literal.
            return self.constant(code.value is not None)
        return self.compare(code, "is not", self.constant(None))

    def not_(self, operand: Code) -> Code:
        return ast.UnaryOp(ast.Not(), operand, **self._at)

    def all_of(self, *parts: Code) -> Code:
        return ast.BoolOp(ast.And(), list(parts), **self._at) if parts[1:] else parts[0]

    def any_of(self, *parts: Code) -> Code:
        return ast.BoolOp(ast.Or(), list(parts), **self._at)

    def choose(self, test: Code, then: Code, otherwise: Code) -> Code:
        return ast.IfExp(test, then, otherwise, **self._at)

    def list_of(self, items: Sequence[Code]) -> Code:
        return ast.List(list(items), _LOAD, **self._at)

    def tuple_of(self, items: Sequence[Code]) -> Code:
        return ast.Tuple(list(items), _LOAD, **self._at)

    def joined(self, texts: Sequence[Code]) -> Code:
        """Of strings and ints."""
        parts = [
            self.constant(str(part.value))
            if isinstance(part, ast.Constant)
            else ast.FormattedValue(part, -1, **self._at)
            for text in texts
            for part in (self.parts_of(text) if isinstance(text, ast.JoinedStr) else [text])
        ]
        return ast.JoinedStr(parts, **self._at)

    def parts_of(self, text: Code) -> list[Code]:
        """What the code of a string joins."""
        if isinstance(text, ast.JoinedStr):
            return [p.value if isinstance(p, ast.FormattedValue) else p for p in text.values]
        return [text.left, text.right] if isinstance(text, ast.BinOp) else [text]

    def thunk(self, code: Code) -> Code:
        return ast.Lambda(self._parameters(()), code, **self._at)

    def assign_variable(self, name: str, value: Code) -> ast.stmt:
        self._assigned.add(name)
        return self.assign(self._locals.get(name, name), value)

    def with_locals(self, variables: Iterable[str], build: Callable[[], Body]) -> Body:
        """Code that keeps these variables in Python's locals, which are quicker to assign to."""
        if self._locals or not (new := {name: self.temporary() for name in variables}):
            return build()
        fetch = [self.assign(local, self.load(name)) for name, local in new.items()]
        self._locals = new
        self._assigned.update(new)
        guarded = ast.Try(build(), [], [], self.write_back(), **self._at)
        self._locals = {}
        return [*fetch, guarded]

    def write_back(self) -> Body:
        return [self.assign(name, self.load(local)) for name, local in self._locals.items()]

    def assign(self, name: str, value: Code) -> ast.stmt:
        return ast.Assign([self._store(name)], value, **self._at)

    def assign_item(self, container: Code, key: Code, value: Code) -> ast.stmt:
        return ast.Assign([ast.Subscript(container, key, _STORE, **self._at)], value, **self._at)

    def run(self, code: Code) -> ast.stmt:
        return ast.Expr(code, **self._at)

    def return_(self, code: Code) -> ast.stmt:
        return ast.Return(code, **self._at)

    def if_(self, test: Code, body: Body, otherwise: Body | None = None) -> ast.stmt:
        return ast.If(test, self._filled(body), otherwise or [], **self._at)

    def do_while(self, body: Body, test: Code) -> ast.stmt:
        leave = self.if_(self.not_(test), [ast.Break(**self._at)])
        return self.forever([*body, leave])

    def forever(self, body: Body) -> ast.stmt:
        return ast.While(self.constant(True), body, [], **self._at)

    def for_each(self, target: Target, items: Code, body: Body) -> ast.stmt:
        return ast.For(self._unpacking(target), items, body, [], **self._at)

    def try_(self, body: Body, on_error: Callable[[Code], Body], on_success: Body) -> ast.stmt:
        name = self.temporary()
        recovery = on_error(self.load(name))
        handler = ast.ExceptHandler(self.bound(Exception), name, recovery, **self._at)
        return ast.Try(self._filled(body), [handler], on_success, [], **self._at)

    def function(
        self, body: Body, variables: dict[str, Any], parameters: Sequence[str] = ()
    ) -> Callable[..., Any]:
        if self._assigned:
            body = [ast.Global(list(self._assigned), **self._at), *body]
        # The name tells an error which text the columns refer to.
        inner = self._define(own_name := f"<:{self.text}", parameters, self._filled(body))
        names = [name for name, _ in self._bound.values()]
        outer = self._define("<binder>", names, [inner, self.return_(self.load(own_name))])
        defined: dict[str, Any] = {}
        exec(compile(ast.Module([outer], []), GENERATED, "exec"), variables, defined)
        made: Callable[..., Any] = defined["<binder>"](
            *(value for _, value in self._bound.values())
        )
        return made

    def _define(self, name: str, parameters: Sequence[str], body: Body) -> ast.stmt:
        return ast.FunctionDef(name, self._parameters(parameters), body, [], **self._at)

    def _parameters(self, names: Sequence[str]) -> ast.arguments:
        return ast.arguments(
            [], [ast.arg(name, **self._at) for name in names], None, [], [], None, []
        )

    def _unpacking(self, target: Target) -> Code:
        if isinstance(target, str):
            return self._store(target)
        return ast.Tuple(list(map(self._unpacking, target)), _STORE, **self._at)

    def _store(self, name: str) -> ast.Name:
        return ast.Name(name, _STORE, **self._at)

    def _filled(self, body: Body) -> Body:
        return body or [ast.Pass(**self._at)]
