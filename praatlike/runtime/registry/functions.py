"""Declaring built-in functions: the annotations of a Python function say how scripts call it.

    float, str, Vector, Matrix, StringVector    a value of that type
    int                                         a number, rounded; undefined is an error
    bool                                        a number, true unless it is 0
    Value                                       a value of any type
    *rest                                       any number of further arguments
    session: Session                            (first) the interpreter's state

A result may also be None (which scripts see as 1). An `int` result is a count, position or ID,
from 0 to 2^32: the compiler leaves out checks on that ground. A function returns a new array, never
its argument. Several functions may share a name; the first whose parameters fit is called.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from praatlike import index
from praatlike.errors import ScriptError, suggestion
from praatlike.runtime.dialect import ABSENT_HINT
from praatlike.runtime.registry.catalogue import Catalogue
from praatlike.runtime.session import Session
from praatlike.values import Kind

Implementation = TypeVar("Implementation", bound=Callable[..., Any])

_KINDS = {
    "float": Kind.NUMBER,
    "int": Kind.NUMBER,
    "bool": Kind.NUMBER,
    "None": Kind.NUMBER,
    "str": Kind.STRING,
    "Vector": Kind.VECTOR,
    "Matrix": Kind.MATRIX,
    "StringVector": Kind.STRINGS,
    "Value": Kind.ANY,
}
_SPELLINGS = {
    "ndarray": "Vector",
    "np.ndarray": "Vector",
    "list[str]": "StringVector",
    "Any": "Value",
}
_NAMES_FROM_ELSEWHERE = {
    "log": 'Write "ln" for the natural logarithm, or "log10".',
    "ceil": 'Write "ceiling".',
    "len": 'Write "length" for a string, or "size" for a vector.',
    "pow": "Write x ^ y.",
}
_HAS_STAR_ARGUMENTS = 0x04


class Parameter(NamedTuple):
    name: str
    type: str  # a key of _KINDS

    @property
    def kind(self) -> Kind:
        return _KINDS[self.type]


class BuiltIn(NamedTuple):
    """The core of a function of one argument, which generated code calls without its wrapper.

    It raises nothing for undefined, nor for a finite number within the bounds that are given.
    """

    call: Callable[[Any], float]
    above: float | None = None
    below: float | None = None


class Function:
    """One form of a function.

    `array` computes it for whole arrays of numbers at once, in formulas. It takes the same
    arguments, except that a function with a session gets `(session, shape, ...)`; only such a one
    may raise. `clean` promises that a numeric result is a plain float and never infinite, which
    saves a check on each call. `pure` promises that a function with a session depends on its
    arguments alone, without effects.
    """

    def __init__(
        self,
        name: str,
        call: Callable[..., Any],
        array: Callable[..., Any] | None = None,
        clean: bool = False,
        pure: bool = False,
        built_in: BuiltIn | None = None,
    ) -> None:
        self.name, self.call, self.array, self.clean = name, call, array, clean
        self.built_in, self.home = built_in, call.__module__
        code = call.__code__
        names = list(code.co_varnames[: code.co_argcount])
        self.needs_session = names[:1] == ["session"]
        self.is_pure = pure or not self.needs_session
        self.parameters = [self._parameter(name) for name in names[self.needs_session :]]
        self.n_required = len(self.parameters) - len(call.__defaults__ or ())
        self.rest = None
        if code.co_flags & _HAS_STAR_ARGUMENTS:
            self.rest = self._parameter(code.co_varnames[code.co_argcount + code.co_kwonlyargcount])
        self.result = self._parameter("return")

    def parameters_for(self, count: int) -> list[Parameter] | None:
        """The parameter that each of `count` arguments goes to, if that many are allowed."""
        surplus = count - len(self.parameters)
        if count < self.n_required or (surplus > 0 and self.rest is None):
            return None
        return self.parameters[:count] + ([self.rest] * surplus if self.rest else [])

    @property
    def usage(self) -> str:
        """The call as a script writes it, such as `left$ (text$ [, count])`."""
        suffixes = {"str": "$", "Vector": "#", "Matrix": "##", "StringVector": "$#"}
        names = [p.name.rstrip("_") + suffixes.get(p.type, "") for p in self.parameters]
        optional = names[self.n_required :]
        if self.rest:
            optional.append(f"{self.rest.name}{suffixes.get(self.rest.type, '')}...")
        text = ", ".join(names[: self.n_required])
        if optional:
            text += f"{' [, ' if text else '['}{', '.join(optional)}]"
        return f"{self.name} ({text})"

    def _parameter(self, name: str) -> Parameter:
        annotation = self.call.__annotations__.get(name, "missing")
        if hasattr(annotation, "__metadata__"):
            annotation = annotation.__metadata__[0].name.capitalize()
        spelling = annotation.__name__ if isinstance(annotation, type) else str(annotation)
        spelling = spelling.strip("'\"").removesuffix(" | None")
        spelling = _SPELLINGS.get(spelling, spelling)
        if spelling not in _KINDS:
            raise TypeError(f'{self.name}: annotate "{name}" with one of {", ".join(_KINDS)}')
        return Parameter(name, spelling)


FUNCTIONS = Catalogue[Function](index.FUNCTIONS)


def function(
    *names: str,
    array: Callable[..., Any] | None = None,
    clean: bool = False,
    pure: bool = False,
    built_in: BuiltIn | None = None,
    home: str = "",
) -> Callable[[Implementation], Implementation]:
    """Declare a built-in function under one or more names. Its docstring is its help.

    `home` is the declaring module, for the index, if the implementation is defined in another.
    """

    def declare(implementation: Implementation) -> Implementation:
        for name in names:
            form = Function(name, implementation, array, clean, pure, built_in)
            form.home = home or form.home
            FUNCTIONS.declare(name, form)
        return implementation

    return declare


def function_names(session: Session) -> list[str]:
    """The names that a script can call."""
    return [name for name in (*FUNCTIONS.everything(), *session.host_functions) if name[0] != "<"]


def find_function(session: Session, name: str) -> list[Function]:
    forms = session.host_functions.get(name) or FUNCTIONS.lookup(name)
    if forms:
        return forms
    if name.startswith(("demo", "editor", "runNotebook")):
        raise ScriptError(f'"{name}" needs a window, which praatlike lacks.', ABSENT_HINT, name)
    hint = _NAMES_FROM_ELSEWHERE.get(name) or suggestion(name, function_names(session))
    raise ScriptError(f'Unknown function "{name}".', hint, name)
