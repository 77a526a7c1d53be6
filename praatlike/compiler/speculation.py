"""Compiling a busy loop again, for what it has been seen to do.

A loop that has made many passes is hot. It is compiled once more, with its interpolated lines and
its calls of commands written out in place, and on the assumption that its counters stay whole
numbers. Those get a Python int beside them, so that `v# [i]` becomes, in effect,

    if i is not seen:
        seen, k = i, small_whole(i)
        if k is None: <compile again, without this assumption>
    ... v.item(k - 1) ...

The test comes before every line that relies on it, so anything at all may change the variable.
"""

import math
from collections.abc import Callable, Container, Iterator
from itertools import repeat

from praatlike.compiler.bounds import NumberBounds
from praatlike.compiler.emitter import Body, Emitter
from praatlike.compiler.typed import Typed
from praatlike.runtime.variables import Variables
from praatlike.values import Kind

HOT_PASSES = 2000  # From here on, as many passes again would repay the compiling.
_LIMIT = 2**26  # The product of two such numbers is still exact.
_SMALL_WHOLE = NumberBounds(0.0, float(_LIMIT), True)


class Experience:
    """What running has shown of one routine. Loops go by the index of their first line."""

    def __init__(self, regions: dict[int, Callable[[], int]]) -> None:
        self.hot: set[int] = set()
        self.misfits: set[str] = set()  # variables that did not stay small whole numbers
        self.texts: dict[int, str] = {}  # the lines that were compiled with placeholders
        self._regions = regions
        self._passes: dict[int, Iterator[bool]] = {}

    def passes(self, start: int) -> Iterator[bool]:
        """It runs out when the loop is hot."""
        return self._passes.setdefault(start, repeat(True, HOT_PASSES))

    def heat_up(self, start: int) -> int:
        """Have a loop or procedure compiled again, and give the first line of its body."""
        if start not in self.hot:
            self.hot.add(start)
            self._regions.pop(start + 1, None)
        return start + 1

    def give_up(self, name: str, index: int) -> int:
        self.misfits.add(name)
        self._regions.clear()
        return index


class Speculation:
    """The assumptions of one region. `guards` has to precede each line that asked for `whole`."""

    def __init__(self, py: Emitter, variables: Variables, experience: Experience) -> None:
        self._changing: Container[str] | None = None
        self._py, self._variables, self._experience = py, variables, experience
        self._locals: dict[str, tuple[str, str]] = {}  # the float that was seen, and its int
        self._pending: dict[str, None] = {}

    def start_line(self, changing: Container[str] | None) -> None:
        """Assume nothing of the variables in `changing`; given None, nothing of any."""
        self._changing = changing
        self._pending.clear()

    def assume_no_more(self) -> None:
        """For the rest of this line, since a variable may have changed."""
        self._changing = None

    def whole(self, name: str) -> Typed | None:
        """The variable with its int, if it is likely to stay a small whole number."""
        if (
            self._changing is None
            or name in self._changing
            or name in self._experience.misfits
            or self._variables.is_reused  # Its variables come and go.
            or _small_whole(self._variables.plain.get(name, math.nan)) is None
        ):
            return None
        py, self._pending[name] = self._py, None
        _, as_int = self._locals.setdefault(name, (py.temporary(), py.temporary()))
        return Typed(py.load(name), Kind.NUMBER, bounds=_SMALL_WHOLE, as_int=py.load(as_int))

    def guards(self, resume: int) -> Body:
        """If one fails, the run goes on at the line `resume`."""
        py, body = self._py, Body()
        for name in self._pending:
            seen, as_int = self._locals[name]
            leave = py.call(self._experience.give_up, py.constant(name), py.constant(resume))
            renew = [
                py.assign(as_int, py.call(_small_whole, py.keep(seen, py.load(name)))),
                py.if_(py.not_(py.is_something(py.load(as_int))), [py.return_(leave)]),
            ]
            body.append(py.if_(py.compare(py.load(name), "is not", py.load(seen)), renew))
        return body

    def counting(self, name: str, step: Body) -> Body:
        """`step` adds 1 to the variable. Its int keeps pace, which spares the next guard."""
        if name not in self._locals:
            return step
        py, (seen, as_int) = self._py, self._locals[name]
        is_valid = py.all_of(
            py.compare(py.load(name), "is", py.load(seen)),
            py.compare(py.load(as_int), "<", py.constant(_LIMIT)),
        )
        more = py.assign(as_int, py.arithmetic(py.load(as_int), "+", py.constant(1)))
        return [py.if_(is_valid, [*step, more, py.assign(seen, py.load(name))], step)]

    def prologue(self) -> Body:
        return [self._py.assign(seen, self._py.constant(None)) for seen, _ in self._locals.values()]


def _small_whole(x: float) -> int | None:
    is_fit = x.is_integer() and x <= _LIMIT and (x > 0 or str(x) == "0.0")  # An int has no -0.
    return math.floor(x) if is_fit else None
