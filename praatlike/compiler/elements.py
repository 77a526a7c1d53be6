"""Reading and writing single elements of vectors, matrices and string vectors."""

import ast
import math
from collections.abc import Callable, Sequence

from praatlike.compiler.bounds import UNBOUNDED
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.typed import Typed, failure, of_kind, storable
from praatlike.errors import ScriptError
from praatlike.runtime import tensors
from praatlike.runtime.failures import POSITION
from praatlike.values import Kind

# Gives the new value of a target, given a way to read the old one.
Update = Callable[[Callable[[], Typed]], Typed]

ELEMENT_KINDS = {Kind.VECTOR: Kind.NUMBER, Kind.MATRIX: Kind.NUMBER, Kind.STRINGS: Kind.STRING}

_FAR_BEYOND_ANY_SIZE = 1e15


def read_element(py: Emitter, tensor: Typed, indexes: Sequence[Typed]) -> Typed:
    if tensor.error:
        return tensor
    if error := _wrong_count(tensor, indexes):
        return failure(py, error)
    first, again = py.once(tensor.code)
    positions = [
        _position(py, tensor._replace(code=again), i, axis) for axis, i in enumerate(indexes)
    ]
    return _read(py, tensor._replace(code=first), positions)


def write_element(py: Emitter, tensor: Typed, indexes: Sequence[Typed], update: Update) -> Body:
    if error := _wrong_count(tensor, indexes):
        raise error
    names = [py.temporary() for _ in indexes]
    positions = list(map(py.load, names))
    value = storable(py, update(lambda: _read(py, tensor, positions)), ELEMENT_KINDS[tensor.kind])
    place = py.tuple_of(positions) if tensor.kind is Kind.MATRIX else positions[0]
    return [
        *(
            py.assign(name, _position(py, tensor, indexes[axis], axis))
            for axis, name in enumerate(names)
        ),
        py.assign_item(tensor.code, place, value),
    ]


def _wrong_count(tensor: Typed, indexes: Sequence[Typed]) -> ScriptError | None:
    count, wanted = (2, "two indexes") if tensor.kind is Kind.MATRIX else (1, "one index")
    if len(indexes) == count:
        return None
    return ScriptError(f"An element of {tensor.kind.value} takes {wanted}.")


def _read(py: Emitter, tensor: Typed, positions: Sequence[Code]) -> Typed:
    if tensor.kind is Kind.STRINGS:
        return Typed(py.item(tensor.code, positions[0]), Kind.STRING)
    return Typed(py.method(tensor.code, "item", *positions), Kind.NUMBER, bounds=UNBOUNDED)


def _position(py: Emitter, tensor: Typed, index: Typed, axis: int) -> Code:
    """`tensors.position`, with the usual case written out.

    For a vector or matrix variable, numpy tests the upper end by itself, for free. The position is
    then kept under a name from which `failures.py` can word the error.
    """
    first, again = py.once(index.as_int or of_kind(py, index, Kind.NUMBER))
    size = py.call(len, tensor.code)
    if axis:
        size = py.item(py.attribute(tensor.code, "shape"), py.constant(1))
    general = py.call(tensors.position, again, size, py.constant(tensors.NOUNS[axis]))
    lowest = py.constant(1 if index.as_int else 0.5)
    rounded = py.arithmetic(again, "-", lowest)
    rounded = rounded if index.as_int else py.call(math.floor, rounded)
    tests = [py.compare(first, ">=", lowest)]
    variable = tensor.code.id if isinstance(tensor.code, ast.Name) else "<"
    if tensor.kind is Kind.STRINGS or variable[0] == "<":
        tests.append(py.compare(again, "<=", size))
    else:
        rounded = py.keep(f"{POSITION} {axis} {variable}", rounded)
        if not index.as_int:
            tests.append(py.compare(again, "<=", py.constant(_FAR_BEYOND_ANY_SIZE)))
    return py.choose(py.all_of(*tests), rounded, general)
