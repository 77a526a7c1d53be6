"""Calls of built-in functions."""

import math
from collections.abc import Sequence

from praatlike.compiler.bounds import COUNT, NumberBounds
from praatlike.compiler.emitter import Code, Emitter
from praatlike.compiler.typed import (
    Typed,
    as_text,
    boolean,
    constant_of,
    failure,
    finite,
    finite_number,
    integer,
    number,
    plain,
)
from praatlike.errors import ScriptError
from praatlike.runtime.operations import whole
from praatlike.runtime.registry.functions import BuiltIn, Function, Parameter
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number
from praatlike.values import Kind


def fitting_form(forms: Sequence[Function], kinds: Sequence[Kind]) -> Function | None:
    for form in forms:
        parameters = form.parameters_for(len(kinds))
        if parameters is not None and all(
            parameter.kind in (kind, Kind.ANY)
            for parameter, kind in zip(parameters, kinds, strict=True)
        ):
            return form
    return None


def call_function(
    session: Session, forms: Sequence[Function], py: Emitter, arguments: Sequence[Typed]
) -> Typed:
    kinds = [argument.kind for argument in arguments]
    form = fitting_form(forms, kinds)
    if form is None:
        given = " and ".join(kind.value for kind in kinds) or "no arguments"
        usage = " or ".join(form.usage for form in forms)
        name = forms[0].name
        cause = f'"{name}" cannot take {given}.'
        if all(form.parameters_for(len(kinds)) is None for form in forms):
            few = "few" if len(kinds) < min(form.n_required for form in forms) else "many"
            cause = f'"{name}" has too {few} arguments: it cannot take {given}.'
        return failure(py, ScriptError(cause, f"Write {usage}.", name))
    if form.call is format_number:
        return Typed(as_text(py, arguments[0]), Kind.STRING)
    parameters = form.parameters_for(len(arguments)) or []
    codes = [_argument(py, *pair) for pair in zip(parameters, arguments, strict=True)]
    if form.built_in is not None:
        code = _built_in(py, form, form.built_in, codes[0], arguments[0].bounds)
    else:
        code = py.call(form.call, *([py.bound(session)] if form.needs_session else []), *codes)
    match form.result.type:
        case "bool":
            return boolean(code)
        case "int" if form.name not in session.host_functions:
            return integer(py, code, COUNT)
        case "int":
            return number(py.arithmetic(code, "+", py.constant(0.0)))
        case "None":
            return number(py.any_of(code, py.constant(1.0)))
        case "float" if not form.clean:
            return number(finite(py, py.call(float, code)))
    return Typed(code, form.result.kind)


def _built_in(
    py: Emitter, form: Function, built_in: BuiltIn, code: Code, bounds: NumberBounds
) -> Code:
    operator, bound = (">", built_in.above) if built_in.below is None else ("<", built_in.below)
    if bound is None or (bounds.low > bound if operator == ">" else bounds.high < bound):
        return py.call(built_in.call, code)
    first, again = py.once(code)
    is_inside = py.compare(first, operator, py.constant(bound))
    return py.choose(is_inside, py.call(built_in.call, again), py.call(form.call, again))


def _argument(py: Emitter, parameter: Parameter, argument: Typed) -> Code:
    if parameter.type == "bool":
        return py.compare(plain(py, argument), "<>", py.constant(0.0))
    code = plain(py, finite_number(py, argument))
    if parameter.type != "int":
        return code
    constant = constant_of(argument)
    if constant is not None and math.isfinite(constant):
        return py.constant(whole(constant))
    # `failures.py` rewords the complaint about an undefined number.
    return argument.as_int or py.call(math.floor, py.arithmetic(code, "+", py.constant(0.5)))
