"""Compiling a busy loop again, for what it has been seen to do.

A loop that has made many passes is hot. It is compiled once more, with its interpolated lines and
its calls of commands written out in place, and on the assumption that its counters stay whole
numbers. Those get a Python int beside them, so that `v# [i]` becomes, in effect,

    if i is not seen:
        seen, k = i, small_whole(i)
        if k is None: <compile again, without this assumption>
    ... v.item(k - 1) ...

The test comes before every line that relies on it, so anything at all may change the variable.
But a loop that only computes is *closed*: no other code sees the variables while it runs. Then one
test before the loop is enough, and the numbers that it assigns to are kept in Python's locals.
"""

import ast
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from praatlike.compiler.bounds import NumberBounds
from praatlike.compiler.emitter import Body, Emitter
from praatlike.compiler.typed import Typed
from praatlike.runtime.variables import Variables
from praatlike.values import Kind

HOT_PASSES = 8000  # About so many more passes repay the compiling.
_MOST_MISFITS = 4  # Each costs another compiling.
_LIMIT = 2**26  # The product of two such numbers is still exact.
_SMALL_WHOLE = NumberBounds(0.0, float(_LIMIT), True)


class Effects(NamedTuple):
    """What a loop does to the variables."""

    changing: set[str]  # a guess at those that are not worth an assumption
    assigned: set[str] | None  # exactly, after the first line, if the loop is closed
    counter: str = ""


class Experience:
    """What running has shown of one routine."""

    def __init__(self, regions: dict[int, Callable[[], int]]) -> None:
        self.hot: dict[int, int] = {}  # from the first line of a loop to the one after its last
        self.misfits: set[str] = set()  # variables that did not stay small whole numbers
        self.texts: dict[int, str] = {}  # the lines that were compiled with placeholders
        self._regions = regions
        self._passes: dict[int, Iterator[bool]] = {}

    def passes(self, start: int, stop: int) -> Iterator[bool]:
        """It runs out when the loop is hot. A long loop tends to skip most of its lines."""
        return self._passes.setdefault(start, repeat(True, HOT_PASSES * (1 + (stop - start) // 50)))

    def heat_up(self, start: int, stop: int, resume: int) -> int:
        """Have a loop or a procedure compiled again. Its body starts at `resume`."""
        if start not in self.hot:
            self.hot[start] = stop
            self._regions.pop(resume, None)
        return resume

    def give_up(self, name: str, resume: int) -> int:
        self.misfits.add(name)
        self._regions.clear()
        return resume


class Speculation:
    """The assumptions of one region. `guards` has to precede each line that asked for `whole`."""

    def __init__(self, py: Emitter, variables: Variables, experience: Experience) -> None:
        self._py, self._variables, self._experience = py, variables, experience
        self._loop: Effects | None = None  # the innermost hot one
        self._may_assume, self._resume = False, 0
        self._locals: dict[str, tuple[str, str]] = {}  # the float that was seen, and its int
        self._before_line: dict[str, None] = {}
        self._before_loop: dict[str, None] = {}

    def around_loop(self, loop: Effects, resume: int, compile_loop: Callable[[], Body]) -> Body:
        if self._variables.is_reused:  # Its variables come and go.
            return compile_loop()
        outer = self._loop, self._before_loop
        self._loop, self._before_loop = loop, {}
        plain, names = self._variables.plain, sorted({loop.counter, *(loop.assigned or ())})
        numbers = [name for name in names if name[:1].islower() and type(plain.get(name)) is float]
        body = self._py.with_locals(numbers, compile_loop)
        guards = self._guards(self._before_loop, resume)
        self._loop, self._before_loop = outer
        return guards + body

    def start_line(self, may_assume: bool, resume: int) -> None:
        """If an assumption fails, the run goes on at the line `resume`."""
        self._resume = resume
        self._may_assume = may_assume and len(self._experience.misfits) < _MOST_MISFITS
        self._before_line.clear()

    def assume_no_more(self) -> None:
        """For the rest of this line, since a variable may have changed."""
        self._may_assume = False

    def whole(self, name: str) -> Typed | None:
        """The variable with its int, if it is likely to stay a small whole number."""
        py, loop = self._py, self._loop
        if (
            not (self._may_assume and loop)
            or name in loop.changing
            or name in self._experience.misfits
            or _small_whole(self._variables.plain.get(name, math.nan)) is None
        ):
            return None
        is_steady = loop.assigned is not None and name not in loop.assigned
        (self._before_loop if is_steady else self._before_line)[name] = None
        _, as_int = self._locals.setdefault(name, (py.temporary(), py.temporary()))
        return Typed(py.load(name), Kind.NUMBER, bounds=_SMALL_WHOLE, as_int=py.load(as_int))

    def guards(self) -> Body:
        return self._guards(self._before_line, self._resume)

    def counting(self, name: str, step: Body) -> Body:
        """`step` adds 1 to the variable. Its int keeps pace, which spares the next guard."""
        if name not in self._locals:
            return step
        py, (seen, as_int) = self._py, self._locals[name]
        more = py.assign(as_int, py.arithmetic(py.load(as_int), "+", py.constant(1)))
        both = [*step, more, py.assign(seen, py.load(name))]
        is_small = py.compare(py.load(as_int), "<", py.constant(_LIMIT))
        if name in self._before_loop:
            return [py.if_(is_small, both, [self._giving_up(name, self._resume)])]
        is_seen = py.compare(py.load(name), "is", py.load(seen))
        return [py.if_(py.all_of(is_seen, is_small), both, step)]

    def prologue(self) -> Body:
        return [self._py.assign(seen, self._py.constant(None)) for seen, _ in self._locals.values()]

    def _guards(self, names: Iterable[str], resume: int) -> Body:
        py, body = self._py, Body()
        for name in names:
            seen, as_int = self._locals[name]
            renew = [
                py.assign(as_int, py.call(_small_whole, py.keep(seen, py.load(name)))),
                py.if_(py.not_(py.is_something(py.load(as_int))), [self._giving_up(name, resume)]),
            ]
            body.append(py.if_(py.compare(py.load(name), "is not", py.load(seen)), renew))
        return body

    def _giving_up(self, name: str, resume: int) -> ast.stmt:
        py = self._py
        return py.return_(py.call(self._experience.give_up, py.constant(name), py.constant(resume)))


def _small_whole(x: float) -> int | None:
    is_fit = x.is_integer() and x <= _LIMIT and (x > 0 or str(x) == "0.0")  # An int has no -0.
    return math.floor(x) if is_fit else None
