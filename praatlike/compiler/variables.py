"""Reading and assigning variables: plain, indexed, and the elements of tensors."""

from collections.abc import Sequence

from praatlike.compiler.context import Context
from praatlike.compiler.elements import ELEMENT_KINDS, Update, write_element
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.interpolation.placeholders import Placeholders
from praatlike.compiler.typed import Typed, finite_number, plain, storable
from praatlike.errors import ScriptError
from praatlike.limits import MAX_STRING_LENGTH
from praatlike.runtime.operations import too_long
from praatlike.runtime.variables import Variables, qualified
from praatlike.syntax.grammar import CONSTANTS, name_pattern
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Kind, Value, kind_of_name


class VariableAccess:
    def __init__(self, context: Context, py: Emitter, placeholders: Placeholders) -> None:
        self._variables, self._procedure = context.variables, context.procedure
        self._py, self._placeholders = py, placeholders

    def exists(self, name: str) -> bool:
        return qualified(name, self._procedure) in self._variables.plain

    def full_name(self, name: str) -> Code:
        if PLACEHOLDER.search(name):
            return self._placeholders.name(name)
        return self._py.constant(qualified(name, self._procedure))

    def assignable_name(self, name: str, kind: Kind) -> Code:
        self._check_assignable(name)
        if kind_of_name(name) is not kind:
            raise ScriptError(f'"{name}" should be a variable that holds {kind.value}.', None, name)
        return self.full_name(name)

    def read(self, name: str) -> Typed:
        return (self._is_global(name) and self._placeholders.whole(name)) or self.stored(name)

    def stored(self, name: str) -> Typed:
        """`read`, without any assumption about the value."""
        py, kind = self._py, kind_of_name(name)
        if self._is_global(name):
            code = py.load(qualified(name, self._procedure))
        elif PLACEHOLDER.search(name):
            code = py.item(py.bound(self._variables.plain), self._placeholders.existing_name(name))
        else:
            code = py.call(_read, py.bound(self._variables), self.full_name(name))
        return Typed(code, kind, is_shared=kind not in (Kind.NUMBER, Kind.STRING))

    def write(self, name: str, update: Update) -> Body:
        self._check_assignable(name)
        return self._store(name, update(lambda: self.read(name)))

    def extend(self, name: str, tail: Code) -> Body:
        """Add to the end of a string, in a time that does not grow with its length.

        Python extends a string in place only if a local variable alone refers to it.
        """
        py, text, more = self._py, self._py.temporary(), self._py.temporary()
        size = py.arithmetic(py.call(len, py.load(text)), "+", py.call(len, py.load(more)))
        is_too_long = py.compare(size, ">", py.constant(MAX_STRING_LENGTH))
        return [
            py.assign(text, self.stored(name).code),
            py.assign(more, tail),
            py.if_(is_too_long, [py.run(py.call(too_long, size))]),
            *self.write(name, lambda _: Typed(py.constant(""), Kind.STRING)),
            py.assign(text, py.arithmetic(py.load(text), "+", py.load(more))),
            # Without this, Python 3.14 would fuse that store with the next load, and copy again.
            py.assign(more, py.constant(None)),
            *self.write(name, lambda _: Typed(py.load(text), Kind.STRING)),
            py.assign(text, py.constant(None)),
        ]

    def write_parameter(self, procedure: str, parameter: str, value: Typed) -> Body:
        self._check_assignable(parameter)
        return self._store(qualified(parameter, procedure), value)

    def read_indexed(self, name: str, indexes: Sequence[Typed]) -> Typed:
        keys = [plain(self._py, index) for index in self._keys(name, indexes)]
        return Typed(self._py.item(self._table(name), self._key(keys)), kind_of_name(name))

    def write_indexed(self, name: str, indexes: Sequence[Typed], update: Update) -> Body:
        py, kind = self._py, kind_of_name(name)
        if kind in ELEMENT_KINDS:
            return write_element(py, self.read(name), indexes, update)
        key = py.temporary()
        keys = [self._canonical(index) for index in self._keys(name, indexes)]
        table = self._table(name)
        value = storable(py, update(lambda: Typed(py.item(table, py.load(key)), kind)), kind)
        return [py.assign(key, self._key(keys)), py.assign_item(table, py.load(key), value)]

    def _store(self, name: str, value: Typed) -> Body:
        py = self._py
        code = storable(py, value, kind_of_name(name))
        if self._is_global(name):
            return [py.assign_variable(qualified(name, self._procedure), code)]
        return [py.assign_item(py.bound(self._variables.plain), self.full_name(name), code)]

    def _is_global(self, name: str) -> bool:
        """Only a name that can mean nothing else to Python, as "None" does, becomes a global."""
        return qualified(name, self._procedure)[0].islower() and not PLACEHOLDER.search(name)

    def _check_assignable(self, name: str) -> None:
        if name in CONSTANTS:
            raise ScriptError(
                f'"{name}" is built in, and cannot be a variable.', "Use another name."
            )
        if not name_pattern().fullmatch(name):
            raise ScriptError(f'"{name}" is not the name of a variable.', fragment=name)

    def _table(self, name: str) -> Code:
        py, tables = self._py, self._variables.indexed
        if PLACEHOLDER.search(name):
            return py.item(py.bound(tables), self.full_name(name))
        return py.bound(tables[qualified(name, self._procedure)])

    def _keys(self, name: str, indexes: Sequence[Typed]) -> list[Typed]:
        if not indexes or any(index.kind in ELEMENT_KINDS for index in indexes):
            raise ScriptError(f'The indexes of "{name}" should be numbers or strings.', None, name)
        return [
            Typed(self._py.call(_checked_key, index.code), Kind.ANY)
            if index.kind is Kind.ANY
            else finite_number(self._py, index)
            for index in indexes
        ]

    def _key(self, keys: Sequence[Code]) -> Code:
        return self._py.tuple_of(keys) if keys[1:] else keys[0]

    def _canonical(self, index: Typed) -> Code:
        """NaN is found in a table only by identity."""
        py = self._py
        if index.kind is Kind.STRING or index.bounds.is_defined:
            return plain(py, index)
        first, again = py.once(plain(py, index))
        return py.choose(py.compare(first, "=", again), again, py.bound(UNDEFINED))


def _read(variables: Variables, name: str) -> Value:
    try:
        return variables.plain[name]
    except KeyError:
        raise variables.unknown(name) from None


def _checked_key(key: Value) -> Value:
    if isinstance(key, float | str):
        return key
    raise ScriptError("An index should be a number or a string.")
