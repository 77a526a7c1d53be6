"""Expressions that read objects, and the names that mean something only inside a formula."""

import ast
import math
import re
from collections.abc import Callable
from typing import NamedTuple

from praatlike.compiler.bounds import COUNT, UNBOUNDED
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Code, Emitter, is_name
from praatlike.compiler.interpolation.placeholders import Placeholders
from praatlike.compiler.typed import Typed, number, of_kind
from praatlike.errors import ScriptError, suggestion
from praatlike.index import TYPES
from praatlike.runtime import cells
from praatlike.runtime.dialect import ABSENT_TYPES, FORMER_TYPES
from praatlike.runtime.session import Session
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.syntax.nodes import Expression, Expressions
from praatlike.values import Kind, kind_of_name

ATTRIBUTES = ("nrow", "ncol", "nx", "ny", "dx", "dy", "xmin", "xmax", "ymin", "ymax")
CELL_NAMES = ("row", "col", "x", "y")
LABELS = ("row$", "col$")
# The locals of a compiled formula. `CELLS [PLACE]` is the value of the current cell.
ROW, COLUMN, PLACE = "<row>", "<col>", "<place>"
FORMULA_PARAMETERS = GRID, CELLS, N_ROWS, N_COLUMNS = "<grid>", "<cells>", "<nrow>", "<ncol>"

_OBJECT_NAME = re.compile(r"(?:Self|self|([^\W_]+)_([^.$#]+))(\$|\.[^#]*)?")


class Reference(NamedTuple):
    """A name such as `Table_t`, `Object_7.nrow` or `self$`, taken apart."""

    target: float | str | None  # an ID, "Type name", or None for the formula's own object
    suffix: str  # "", "$", or a dot and an attribute


def parse_reference(session: Session, name: str) -> Reference | None:
    if name[0].islower() and name not in ("self", "self$"):
        return None
    reference = _reference(session, name)
    if name[0].isupper() and PLACEHOLDER.search(name if reference is None else reference.suffix):
        raise ScriptError("The name of the object is not known yet.", fragment=name)
    return reference


def names_an_object(session: Session, name: str) -> bool:
    """Whether a call of this name reads an object, and so is no function."""
    return name == "object" or parse_reference(session, name) is not None


def _reference(session: Session, name: str) -> Reference | None:
    match = _OBJECT_NAME.fullmatch(name)
    if match is None:
        return None
    type_name, own_name, suffix = match[1], match[2], match[3] or ""
    if type_name is None:
        return Reference(None, suffix)
    if type_name == "Object" and own_name.isdecimal():
        return Reference(float(own_name), suffix)
    if type_name == "Object" and PLACEHOLDER.fullmatch(own_name):
        return Reference(own_name, suffix)
    known = (TYPES, FORMER_TYPES, ABSENT_TYPES, session.host_types)
    is_type = any(type_name in names for names in known)
    return Reference(f"{type_name} {own_name}", suffix) if is_type else None


class ObjectAccess:
    """The public methods give None for a node that is not theirs."""

    def __init__(
        self,
        context: Context,
        py: Emitter,
        placeholders: Placeholders,
        compile_: Callable[[Expression], Typed],
        in_formula: bool,
    ) -> None:
        self._session, self._py, self._compile = context.session, py, compile_
        self._placeholders, self._in_formula = placeholders, in_formula

    def name(self, name: str) -> Typed | None:
        if self._in_formula and (special := self._formula_name(name)):
            return special
        reference = parse_reference(self._session, name)
        if reference is None:
            return None
        if reference.suffix.startswith("."):
            return self._attribute(self._grid(reference), reference.suffix[1:], None)
        return self._cell(self._grid(reference), name, ())

    def index(self, node: nodes.Index) -> Typed | None:
        if node.name in ("object", "object$"):
            return self._cell(self._object(node.arguments), node.name, node.arguments[1:])
        if self._in_formula and node.name in LABELS:
            return self._attribute(self._py.load(GRID), node.name, node.arguments)
        reference = parse_reference(self._session, node.name)
        if reference is None:
            return None
        if reference.suffix.startswith("."):
            return self._attribute(self._grid(reference), reference.suffix[1:], node.arguments)
        return self._cell(self._grid(reference), node.name, node.arguments)

    def call(self, node: nodes.Call) -> Typed | None:
        """`object (id, x, y)` and `Matrix_m (x, y)`."""
        if node.name == "object":
            return self._interpolated(self._object(node.arguments), node.arguments[1:])
        reference = parse_reference(self._session, node.name)
        if reference is None or reference.suffix:
            return None
        return self._interpolated(self._grid(reference), node.arguments)

    def attribute(self, node: nodes.Attribute) -> Typed:
        return self._attribute(self._object(node.owner.arguments), node.name, node.arguments)

    def _formula_name(self, name: str) -> Typed | None:
        py, grid = self._py, self._py.load(GRID)
        if name == "self":
            return number(py.item(py.load(CELLS), py.load(PLACE)), UNBOUNDED)
        if name in ("row", "col", "nrow", "ncol"):
            return number(py.load(f"<{name}>"), COUNT)
        if name in ("x", "y"):
            return number(
                py.call(cells.coordinate, grid, py.constant(name), self._here(name == "x"))
            )
        if name in LABELS:
            return self._attribute(grid, name, (nodes.Name(name[:-1]),))
        return self._attribute(grid, name, None) if name in ATTRIBUTES else None

    def _here(self, axis: int) -> Code:
        if not self._in_formula:
            raise ScriptError("Outside a formula, say which row and column of the object you mean.")
        return self._py.load(COLUMN if axis else ROW)

    def _grid(self, reference: Reference) -> Code:
        py = self._py
        if isinstance(reference.target, str) and PLACEHOLDER.search(reference.target):
            return self._found(self._placeholders.object_reference(reference.target))
        if reference.target is not None:
            return self._found(py.constant(reference.target))
        if not self._in_formula:
            raise ScriptError('"self" has a meaning only inside a formula.', fragment="self")
        return py.load(GRID)

    def _object(self, arguments: Expressions) -> Code:
        if not arguments:
            raise ScriptError('"object" needs the ID or the name of an object.', fragment="object")
        return self._found(self._place(arguments[0]).code)

    def _found(self, target: Code) -> Code:
        return self._py.call(cells.find_grid, self._py.bound(self._session.store), target)

    def _place(self, node: Expression) -> Typed:
        """A number, or a string that names what the number would."""
        typed = self._compile(node)
        if typed.kind is Kind.ANY:
            return Typed(self._py.call(cells.checked_place, typed.code), Kind.ANY)
        return typed if typed.kind is Kind.STRING else number(of_kind(self._py, typed, Kind.NUMBER))

    def _cell(self, grid: Code, name: str, arguments: Expressions) -> Typed:
        py, kind = self._py, kind_of_name(name)
        places = list(map(self._place, arguments)) or [number(self._here(1))]
        if len(places) > 2:
            raise ScriptError("An object takes at most two indexes: the row and the column.")
        if name == "self" and all(place.kind is Kind.NUMBER for place in places):
            return self._own_cell(*[self._here(0), *(place.code for place in places)][-2:])
        if len(places) == 1 and not self._in_formula and kind is places[0].kind is Kind.NUMBER:
            places.insert(0, number(py.constant(None)))
        elif len(places) == 1:
            grid, same = py.once(grid)
            current = self._here(0) if self._in_formula else py.constant(None)
            places.insert(0, number(py.call(cells.implied_row, same, current)))
        codes = [place.code for place in places]
        are_numbers = all(place.kind is Kind.NUMBER for place in places)
        # A grid that has yet to be found is found and read in one call.
        if kind is Kind.NUMBER and are_numbers and isinstance(grid, ast.Call):
            return number(py.call(cells.number_in, *grid.args, *codes), UNBOUNDED)
        read = cells.cell_text if kind is Kind.STRING else cells.cell_number
        return Typed(py.call(read, grid, *codes), kind)

    def _own_cell(self, row: Code, column: Code) -> Typed:
        """Recurrences read these all the time, so the usual case is written out."""
        py = self._py
        tests: list[Code] = []
        numbers, positions = [], []
        for axis, (code, size) in enumerate(((row, N_ROWS), (column, N_COLUMNS))):
            first, again = py.once(code)
            numbers.append(again)
            if is_name(code, (ROW, COLUMN)[axis]):
                positions.append(py.item(py.load(PLACE), py.constant(axis)))
                continue
            # Both numbers are computed before either is found to be out of range.
            tests.insert(0, py.is_something(first))
            tests += [
                py.compare(again, ">=", py.constant(0.5)),
                py.compare(again, "<=", py.load(size)),
            ]
            positions.append(py.call(math.floor, py.arithmetic(again, "-", py.constant(0.5))))
        inside = py.item(py.load(CELLS), py.tuple_of(positions))
        outside = py.call(cells.cell_number, py.load(GRID), *numbers)
        code = py.choose(py.all_of(py.constant(True), *tests), inside, outside)
        return number(code, UNBOUNDED)

    def _attribute(self, grid: Code, name: str, arguments: Expressions | None) -> Typed:
        py = self._py
        if name in LABELS and arguments and len(arguments) == 1:
            position = of_kind(py, self._compile(arguments[0]), Kind.NUMBER)
            axis = py.constant(LABELS.index(name))
            return Typed(py.call(cells.label, grid, axis, position), Kind.STRING)
        if name in ATTRIBUTES and arguments is None:
            if isinstance(grid, ast.Call):  # Any object may have attributes, not only a grid.
                grid = py.call(self._session.store.find, grid.args[1])
            return number(py.method(grid, "attribute", py.constant(name)))
        hint = suggestion(name, ATTRIBUTES) or "Labels are read as .row$ [i] and .col$ [i]."
        raise ScriptError(f'An object has no attribute "{name}" of this form.', hint, name)

    def _interpolated(self, grid: Code, arguments: Expressions) -> Typed:
        py = self._py
        if len(arguments) > 2 or not (arguments or self._in_formula):
            raise ScriptError("Give an x and a y between the parentheses.")
        given = arguments or (nodes.Name("x"),)
        coordinates = [of_kind(py, self._compile(node), Kind.NUMBER) for node in given]
        if len(coordinates) == 1:
            grid, same = py.once(grid)
            place = [py.load(n) if self._in_formula else py.constant(None) for n in (GRID, ROW)]
            coordinates.append(py.call(cells.implied_y, same, *place))
        return number(py.call(cells.value_between, grid, *coordinates))
