"""Filling the variables of a form or a pause dialog."""

import os
from collections.abc import Mapping, Sequence

from praatlike.errors import ScriptError, suggestion
from praatlike.lazy import np
from praatlike.runtime.registry.fields import NUMERIC_CHECKS, BadArgument, wanted
from praatlike.runtime.session import Session
from praatlike.runtime.variables import qualified
from praatlike.syntax.forms import CHOICE_FIELDS, PATH_FIELDS, TEXT_FIELDS, VECTOR_FIELDS, FormField
from praatlike.syntax.parser import split_words
from praatlike.text.numbers import UNDEFINED, format_number, parse_number
from praatlike.values import Kind, Value, value_text

_TRUTH = {"1": 1.0, "yes": 1.0, "on": 1.0, "0": 0.0, "no": 0.0, "off": 0.0}


class Truth(float):
    """Python's True or False as an answer: 1 or 0, except that it is no position in a menu."""


def fill_as_praat(
    session: Session, fields: Sequence[FormField], arguments: Sequence[Value] | str
) -> dict[str, Value]:
    """For `runScript` and `execute`: an argument for each field, and numbers go unchecked."""
    if isinstance(arguments, str):
        arguments = [word.value for word in split_words(arguments, len(fields))]
    if len(arguments) != len(fields):
        raise _wrong_count(fields, len(arguments))
    variables: dict[str, Value] = {}
    for field, argument in zip(fields, arguments, strict=True):
        variables |= field_variables(session, field, argument, checked=False)
    return variables


def fill_with_defaults(
    session: Session,
    fields: Sequence[FormField],
    by_position: Sequence[Value],
    named: Mapping[str, Value],
) -> dict[str, Value]:
    """For the command line and Python. Names that are no field are left to the caller."""
    if len(by_position) > len(fields):
        raise _wrong_count(fields, len(by_position))
    by_key = {answer_key(name): value for name, value in named.items()}
    variables: dict[str, Value] = {}
    for position, field in enumerate(fields):
        argument = by_key.get(answer_key(field.name))
        if position < len(by_position):
            if argument is not None:
                raise ScriptError(f'The field "{field.label}" is given by position and by name.')
            argument = by_position[position]
        if field.type in PATH_FIELDS and argument is not None and (path := value_text(argument)):
            argument = session.files.allow(path, writing=field.type != "infile")
        variables |= field_variables(session, field, argument)
    return variables


def with_paths_from(folder: str, fields: Sequence[FormField]) -> list[FormField]:
    """A default is the script's own text, so a relative path in it starts from its folder."""
    return [
        field._replace(default=os.path.join(folder, field.default))
        if field.type in PATH_FIELDS and field.default[:1] not in "~"
        else field
        for field in fields
    ]


def answer_key(name: str) -> str:
    """Names of fields match whatever their case, unit, suffix, and blanks or underscores."""
    return FormField("", name.rstrip("$#"), "").name.strip("_").lower()


def unknown_field(name: str, known: Sequence[str]) -> ScriptError:
    listed = f"The fields are: {', '.join(known)}." if known else None
    return ScriptError(f'The script has no field "{name}".', suggestion(name, known) or listed)


def field_variables(
    session: Session, field: FormField, argument: Value | None, checked: bool = True
) -> dict[str, Value]:
    """The variables that an argument sets. None stands for the default."""
    try:
        values = _values(session, field, argument, checked)
    except BadArgument as problem:
        what = "default" if argument is None else "value"
        cause = f'The {what} of the field "{field.label}" {problem.cause}'
        raise ScriptError(cause, problem.hint) from None
    names = (qualified(name, session.frame.procedure) for name in field.variables)
    return dict(zip(names, values * 2, strict=True))


def _values(
    session: Session, field: FormField, argument: Value | None, checked: bool
) -> list[Value]:
    if field.type in CHOICE_FIELDS:
        position = _option(field, argument, checked)
        return [float(position + 1), field.options[position]]
    given = field.default if argument is None else argument
    if field.type in VECTOR_FIELDS:
        return [_vector(session, field, given)]
    text = value_text(given)
    if field.type in PATH_FIELDS and text:
        return [session.files.absolute(text)]
    if field.type in TEXT_FIELDS:
        return [text]
    if field.type == "boolean":
        truth = _TRUTH.get(text.partition("(")[0].strip().strip('"').lower())
        if truth is None:
            raise wanted('"yes" or "no"', given)
        return [truth]
    return [_checked_number(session, field, text) if checked else parse_number(text)]


def _option(field: FormField, argument: Value | None, checked: bool) -> int:
    options = list(field.options)
    listed = ", ".join(f'"{option}"' for option in options)
    if isinstance(argument, Truth):
        meanings = [_TRUTH.get(option.lower()) if option.isalpha() else None for option in options]
        if argument not in meanings:
            raise BadArgument(f"should be one of {listed}, not {bool(argument)}.")
        return meanings.index(argument)
    text = field.default.strip() or "1" if argument is None else value_text(argument)
    if argument is not None and text in options:
        return options.index(text)
    number = parse_number(text)
    is_position = argument is None or (checked and text == format_number(number // 1))
    if is_position and 1 <= number <= len(options):
        return int(number) - 1
    if text in options:
        return options.index(text)
    raise wanted(f"one of {listed}", text, suggestion(text, options))


def _checked_number(session: Session, field: FormField, text: str) -> float:
    """Like a dialog of Praat, this takes an expression, and a remark in parentheses after it."""
    try:
        number: float = session.frame.evaluate(_without_remark(text), Kind.NUMBER)
    except ScriptError:
        raise wanted("a number", text) from None
    return float(NUMERIC_CHECKS[field.type](number))


def _without_remark(text: str) -> str:
    number, _, remark = text.strip().partition(" ")
    return number if remark.startswith("(") and parse_number(number) is not UNDEFINED else text


def _vector(session: Session, field: FormField, given: Value) -> Value:
    if isinstance(given, str) and ("{" in given or "#" in given):
        given = session.frame.evaluate(given, Kind.VECTOR)
    return NUMERIC_CHECKS[field.type](given).astype(np.float64)


def _wrong_count(fields: Sequence[FormField], given: int) -> ScriptError:
    if not fields:
        return ScriptError(f"The script has no form, so it takes no arguments, not {given}.")
    return ScriptError(
        f"The form of the script has {len(fields)} fields, but {given} arguments are given.",
        hint=f"The fields are: {', '.join(field.label for field in fields)}.",
    )
