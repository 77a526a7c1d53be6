"""A formula as a tree of closures, each of which computes a whole tile of cells.

    if col < 4 then log10 (self) else self fi

becomes, in effect, `np.where(col < 4, np.log10(values), values)`.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from praatlike.compiler.calls import fitting_form
from praatlike.compiler.context import Context
from praatlike.compiler.expressions import CONSTANTS, ExpressionCompiler
from praatlike.compiler.formulas.array_operations import (
    ON_NUMBERS,
    ON_STRINGS,
    finite,
    mapped,
)
from praatlike.compiler.formulas.terms import (
    Compute,
    Term,
    as_number,
    as_scalar,
    as_truth,
    conditional,
    unary,
)
from praatlike.compiler.formulas.tiles import Cells, NotVectorizable, Tile
from praatlike.compiler.object_access import (
    ATTRIBUTES,
    CELL_NAMES,
    LABELS,
    names_an_object,
    parse_reference,
)
from praatlike.compiler.operators import COMPARISONS
from praatlike.compiler.typed import plain
from praatlike.objects.grid import Grid
from praatlike.runtime import cells, tensors
from praatlike.runtime.failures import UNWORDED
from praatlike.runtime.operations import whole
from praatlike.runtime.registry.functions import Function, find_function
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.nodes import Expression
from praatlike.values import Kind, kind_of_name

_SCALARS = (Kind.NUMBER, Kind.STRING)
_OWN_NAMES = frozenset((*ATTRIBUTES, *CELL_NAMES, *LABELS, "object", "object$", "stopwatch"))


class ArrayCompiler:
    """Raises `NotVectorizable` for a formula that can only go cell by cell."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.variables: set[str] = set()  # the plain ones that the formula reads
        self.counters: dict[str, nodes.LoopRange] = {}  # those that `sumOver` writes
        self._open_counters: list[str] = []
        self.is_independent = True  # It reads no other cells, and calls nothing but numpy.

    def compile(self, node: Expression) -> Term:
        if isinstance(node, nodes.Number):
            value = np.float64(node.value)
            return Term(lambda _: value, varies=False)
        if self._is_constant(node):
            return self._constant(node)
        match node:
            case nodes.Name():
                return self._name(node.name)
            case nodes.Binary("and" | "or"):
                return self._logical(node)
            case nodes.Binary():
                return self._binary(
                    node.operator, self.compile(node.left), self.compile(node.right)
                )
            case nodes.Unary():
                return unary(node.operator, self.compile(node.operand))
            case nodes.Conditional():
                return conditional(*map(self.compile, node.fields()))
            case nodes.Call() if self._function_may_be_mapped(node.name):
                return self._call(node)
            case nodes.Call():
                return self._interpolated(node)
            case nodes.Index():
                return self._index(node)
            case nodes.Element():
                return self._element(self.compile(node.tensor), node.arguments)
            case nodes.SumOver():
                return self._sum_over(node)
        raise NotVectorizable

    def _is_constant(self, root: Expression) -> bool:
        """Whether it is the same for all cells, and has no effects."""
        for node in nodes.walk(root):
            if isinstance(node, nodes.SumOver):
                return False
            if isinstance(node, nodes.Name | nodes.Index | nodes.Call):
                if node.name in _OWN_NAMES or parse_reference(self._context.session, node.name):
                    return False
                if isinstance(node, nodes.Call) and not all(f.is_pure for f in self._forms(node)):
                    return False
        return True

    def _forms(self, node: nodes.Call) -> list[Function]:
        return find_function(self._context.session, node.name)

    def _function_may_be_mapped(self, name: str) -> bool:
        """A host's function may have effects or state."""
        session = self._context.session
        return not names_an_object(session, name) and name not in session.host_functions

    def _constant(self, node: Expression) -> Term:
        context, variables = self._context, self._context.variables.plain
        for part in nodes.walk(node):
            if isinstance(part, nodes.Call) and not self._function_may_be_mapped(part.name):
                raise NotVectorizable
            is_tensor = isinstance(part, nodes.Index) and part.name.endswith("#")
            if (isinstance(part, nodes.Name) and part.name not in CONSTANTS) or is_tensor:
                self.variables.add(qualified(part.name, context.procedure))  # type: ignore[attr-defined]
        evaluate: Callable[[], Any]
        if isinstance(node, nodes.Text):
            evaluate, kind = (lambda: node.value), Kind.STRING
        elif isinstance(node, nodes.Name) and node.name not in CONSTANTS:
            name = qualified(node.name, context.procedure)
            evaluate, kind = (lambda: variables[name]), kind_of_name(name)
        else:
            compiler = ExpressionCompiler(context)
            py, typed = compiler.py, compiler.compile(node)
            evaluate, kind = py.function([py.return_(plain(py, typed))], variables), typed.kind
        if kind is Kind.ANY:
            raise NotVectorizable

        def compute(tile: Tile) -> Cells:
            known = tile.run.constants
            if evaluate not in known:
                try:
                    known[evaluate] = np.float64(evaluate()) if kind is Kind.NUMBER else evaluate()
                except UNWORDED:
                    raise NotVectorizable from None
            return known[evaluate]

        may_fail = not isinstance(node, nodes.Text | nodes.Name)
        return Term(compute, kind, varies=False, needs_masking=may_fail)

    def _name(self, name: str) -> Term:
        if name == "row":
            return Term(lambda tile: tile.row)
        if name == "col":
            return Term(lambda tile: tile.col)
        if name == "x":
            return Term(lambda tile: cells.coordinate(tile.run.grid, "x", tile.col))
        if name == "y":
            return Term(lambda tile: cells.coordinate(tile.run.grid, "y", tile.row))
        if name in ATTRIBUTES:
            return Term(lambda tile: np.float64(tile.run.grid.attribute(name)))
        if name in LABELS:
            return self._label(_own_grid, name, (nodes.Name(name[:-1]),))
        if name == "self":
            return Term(lambda tile: tile.read(tile.run.grid, None, None, as_text=False))
        return self._reference(name, None)

    def _index(self, node: nodes.Index) -> Term:
        name, arguments = node.name, node.arguments
        if name in LABELS:
            return self._label(_own_grid, name, arguments)
        if name in ("object", "object$") and arguments:
            target = self._constant_place(arguments[0])
            return self._cells(partial(self._find, target), name, arguments[1:])
        if parse_reference(self._context.session, name):
            return self._reference(name, arguments)
        if name.endswith("#"):
            return self._element(self.compile(nodes.Name(name)), arguments)
        table = self._context.variables.indexed[qualified(name, self._context.procedure)]
        keys = [as_scalar(self.compile(argument)) for argument in arguments]
        read = table.__getitem__ if len(keys) == 1 else lambda *key: table[key]
        return self._mapped(read, keys, kind_of_name(name))

    def _constant_term(self, node: Expression) -> Term:
        if not self._is_constant(node):
            raise NotVectorizable
        return self.compile(node)

    def _constant_place(self, node: Expression) -> Compute:
        return as_scalar(self._constant_term(node)).compute

    def _find(self, target: Compute, tile: Tile) -> Grid:
        return cells.find_grid(self._context.session.store, target(tile))

    def _reference(self, name: str, arguments: nodes.Expressions | None) -> Term:
        reference = parse_reference(self._context.session, name)
        if reference is None:
            raise NotVectorizable
        target, attribute = reference.target, reference.suffix[1:]
        grid = _own_grid if target is None else partial(self._find, lambda _: target)
        if attribute in ATTRIBUTES and arguments is None:
            return Term(
                lambda tile: np.float64(grid(tile).attribute(attribute)), needs_masking=True
            )
        if attribute:
            return self._label(grid, attribute, arguments or ())
        return self._cells(grid, name, arguments or ())

    def _label(self, grid: Callable[[Tile], Grid], name: str, arguments: nodes.Expressions) -> Term:
        if name not in LABELS or len(arguments) != 1:
            raise NotVectorizable
        owner, axis = Term(grid, varies=False), Term(lambda _: LABELS.index(name), varies=False)
        number = as_number(self.compile(arguments[0]))
        return self._mapped(cells.label, [owner, axis, number], Kind.STRING)

    def _cells(self, find: Callable[[Tile], Grid], name: str, arguments: nodes.Expressions) -> Term:
        if len(arguments) > 2:
            raise NotVectorizable
        self.is_independent = False
        row_node, column_node = (None, None, *arguments)[-2:]
        row, column = self._place(row_node, 0), self._place(column_node, 1)
        kind = kind_of_name(name)

        def compute(tile: Tile) -> Cells:
            grid = find(tile)
            rows = row(tile, grid) if grid.follows_row or row_node is not None else np.float64(1)
            return tile.read(grid, rows, column(tile, grid), kind is Kind.STRING)

        is_safe = (
            name == "self" and _is_shifted(row_node, "row", 0) and _is_shifted(column_node, "col")
        )
        return Term(compute, kind, needs_masking=not is_safe)

    def _interpolated(self, node: nodes.Call) -> Term:
        """`Sound_s (x)`, `object (id, x, y)` and their kin."""
        name, arguments = node.name, node.arguments
        find: Callable[[Tile], Grid]
        if name == "object" and arguments:
            find, arguments = partial(self._find, self._constant_place(arguments[0])), arguments[1:]
        elif (reference := parse_reference(self._context.session, name)) and not reference.suffix:
            target = reference.target
            find = _own_grid if target is None else partial(self._find, lambda _: target)
        else:
            raise NotVectorizable
        if len(arguments) > 2:
            raise NotVectorizable
        self.is_independent = False
        x, *y = (as_number(self.compile(place)).compute for place in arguments or [nodes.Name("x")])
        return Term(
            lambda tile: tile.between(find(tile), x(tile), y[0](tile) if y else None),
            needs_masking=True,
        )

    def _place(self, node: Expression | None, axis: int) -> Callable[[Tile, Grid], Cells | None]:
        """Row or column numbers, or None for those of the cells themselves."""
        if node is None or _is_shifted(node, ("row", "col")[axis], 0):
            return lambda tile, grid: None
        compute, kind, *_ = as_scalar(self.compile(node))
        if kind is Kind.NUMBER:
            return lambda tile, grid: compute(tile)
        return lambda tile, grid: (
            1 + mapped(partial(cells.position_on, grid, axis), [compute(tile)], [True], float)
        )

    def _element(self, tensor: Term, arguments: nodes.Expressions) -> Term:
        indexes = [as_number(self.compile(argument)) for argument in arguments]
        if tensor.varies or len(indexes) != 1 + (tensor.kind is Kind.MATRIX):
            raise NotVectorizable
        if tensor.kind is Kind.STRINGS:
            return self._mapped(tensors.string_element, [tensor, *indexes], Kind.STRING)

        def compute(tile: Tile) -> Cells:
            values = tensor.compute(tile)
            positions = [np.floor(index.compute(tile) - 0.5) for index in indexes]
            for position, size in zip(positions, values.shape, strict=True):
                if not 0 <= position.min() <= position.max() < size:
                    raise NotVectorizable
            return finite(values[tuple(position.astype(np.intp) for position in positions)])

        return Term(compute, needs_masking=True)

    def _sum_over(self, node: nodes.SumOver) -> Term:
        """A term at a time, for a range that is the same in all cells."""
        context, variables = self._context, self._context.variables.plain
        name = qualified(node.range.variable.name, context.procedure)
        if name in _OWN_NAMES or name in CONSTANTS or kind_of_name(name) is not Kind.NUMBER:
            raise NotVectorizable
        ends = (node.range.first or nodes.Number(1.0), node.range.last)
        first, last = (as_number(self._constant_term(end)).compute for end in ends)
        if name in self.variables or name in self._open_counters:
            raise NotVectorizable
        self._open_counters.append(name)
        term = as_number(self.compile(node.term)).compute
        self.variables.discard(self._open_counters.pop())
        if self.counters.setdefault(name, node.range) != node.range:
            raise NotVectorizable  # The last cell decides which value the counter is left with.
        self.is_independent = False

        def compute(tile: Tile) -> Cells:
            counter, end, total = float(first(tile)), float(last(tile)), np.float64(0)
            if not math.isfinite(end - counter):
                raise NotVectorizable
            while counter <= end:
                context.session.cancellation.poll()
                variables[name] = counter
                tile.run.constants.clear()
                total, counter = total + term(tile), counter + 1.0
            variables[name] = counter
            return finite(total)

        return Term(compute, needs_masking=True)

    def _binary(self, operator: str, left: Term, right: Term) -> Term:
        is_comparison = operator in COMPARISONS
        if left.kind is right.kind is Kind.STRING and operator in ON_STRINGS:
            kind = Kind.NUMBER if is_comparison else Kind.STRING
            return self._mapped(ON_STRINGS[operator], [left, right], kind, is_comparison)
        operate, a, b = ON_NUMBERS[operator], as_number(left).compute, as_number(right).compute
        return Term(
            lambda tile: operate(a(tile), b(tile)),
            is_boolean=is_comparison,
            needs_masking=left.needs_masking or right.needs_masking,
        )

    def _logical(self, node: nodes.Binary) -> Term:
        left, right = self.compile(node.left), as_truth(self.compile(node.right))
        decided = Term(lambda _: np.bool_(node.operator == "or"), is_boolean=True)
        if not right.needs_masking:
            join = np.logical_or if node.operator == "or" else np.logical_and
            a, b = as_truth(left).compute, right.compute
            return Term(
                lambda tile: join(a(tile), b(tile)),
                is_boolean=True,
                needs_masking=left.needs_masking,
            )
        return conditional(left, *((decided, right) if node.operator == "or" else (right, decided)))

    def _call(self, node: nodes.Call) -> Term:
        arguments = [self.compile(argument) for argument in node.arguments]
        form = fitting_form(self._forms(node), [argument.kind for argument in arguments])
        if form is None or form.result.kind not in _SCALARS:
            raise NotVectorizable
        arguments = [as_number(a) if a.kind is Kind.NUMBER else a for a in arguments]
        types = [parameter.type for parameter in form.parameters_for(len(arguments)) or ()]
        if form.array and all(argument.kind is Kind.NUMBER for argument in arguments):
            return self._array_call(form, form.array, arguments, types)
        if not form.is_pure:
            raise NotVectorizable
        run = partial(form.call, self._context.session) if form.needs_session else form.call
        converters: list[Any] = [{"int": whole, "bool": bool}.get(name) for name in types]

        def call(*values: Any) -> Any:
            pairs = zip(converters, values, strict=True)
            return run(*[value if convert is None else convert(value) for convert, value in pairs])

        term = self._mapped(call if any(converters) else run, arguments, form.result.kind)
        if term.kind is Kind.STRING:
            return term
        return term._replace(compute=lambda tile: finite(term.compute(tile)))

    def _array_call(
        self, form: Function, array: Callable[..., Any], arguments: Sequence[Term], types: list[str]
    ) -> Term:
        session = self._context.session
        self.is_independent &= not form.needs_session

        def compute(tile: Tile) -> Cells:
            values = [argument.compute(tile) for argument in arguments]
            for i, name in enumerate(types):
                if name == "int":
                    if not np.isfinite(values[i]).all():
                        raise NotVectorizable
                    values[i] = np.floor(values[i] + 0.5)
            result = array(session, tile.shape, *values) if form.needs_session else array(*values)
            result = np.asarray(result, dtype=np.float64)
            return finite(result.copy() if any(result is value for value in values) else result)

        needs_masking = (
            form.needs_session or "int" in types or any(a.needs_masking for a in arguments)
        )
        return Term(compute, needs_masking=needs_masking)

    def _mapped(
        self,
        function: Callable[..., Any],
        arguments: Sequence[Term],
        kind: Kind,
        is_boolean: bool = False,
    ) -> Term:
        self.is_independent = False
        varies = [argument.varies for argument in arguments]
        dtype = bool if is_boolean else str if kind is Kind.STRING else float
        return Term(
            lambda tile: mapped(function, [a.compute(tile) for a in arguments], varies, dtype),
            kind,
            is_boolean,
            needs_masking=True,
        )


def _is_shifted(node: Expression | None, name: str, most: float = 1e9) -> bool:
    """Whether an index is `row` or `col`, or lies a fixed distance of at `most` from it."""
    match node:
        case nodes.Binary("+" | "-", nodes.Name(shifted), nodes.Number(distance)):
            return shifted == name and abs(distance) <= most
    return node is None or (isinstance(node, nodes.Name) and node.name == name)


def _own_grid(tile: Tile) -> Grid:
    return tile.run.grid
