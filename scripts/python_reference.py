"""What the reference says of the Python interface. scripts/generate_reference.py writes it."""

import enum
import inspect
import re
from collections.abc import Iterator

import python_interface

import praatlike
from praatlike.api.methods import give_methods_to_all_types
from praatlike.api.ported.members import members_of
from praatlike.api.ported.spellings import SPELLINGS
from praatlike.index import METHODS
from praatlike.runtime.registry.commands import Command


def usage(name: str, function: object) -> str:
    """A call with the parameters and their defaults."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return re.sub("<function [^>]*>", "...", f"{name}{inspect.Signature(bare)}")


def described(owner: type, name: str) -> tuple[str, str]:
    member = getattr(owner, name, None)
    if isinstance(member, enum.EnumType):
        return name, f"{member.__doc__} {', '.join(member.__members__)}."
    if not (callable(member) or hasattr(member, "fget") or hasattr(member, "func")):
        return name, ""  # The description of the class has the plain attributes.
    doc = (inspect.getdoc(member) or "").partition("\n\n")[0]
    return usage(name, member) if inspect.isroutine(member) and callable(member) else name, doc


def public_names(kind: type) -> list[str]:
    give_methods_to_all_types()
    return sorted({n for base in kind.__mro__ for n in vars(base).get("public", "").split()})


def members(kind: type) -> Iterator[tuple[str, str]]:
    """The constructor if it is described, and the attributes and methods that are no commands."""
    names = public_names(kind)
    constructor = members_of(kind.__name__).get("constructor", kind.__init__)
    if constructor.__doc__:
        yield usage(kind.__name__, constructor), inspect.getdoc(constructor).partition("\n\n")[0]
    yield from (described(kind, n) for n in names if n not in SPELLINGS.get(kind.__name__, {}))


def methods(kind: type, types) -> Iterator[tuple[str, Command]]:
    titles = {name: title for name, title, kinds in METHODS if kind.__name__ in kinds.split()}
    spelled = SPELLINGS.get(kind.__name__, {})
    for name in sorted((titles.keys() - public_names(kind)) | spelled.keys()):
        command, *_ = python_interface.signatures(kind, name, titles.get(name), types).values()
        yield usage(name, getattr(kind, name)), command


def names_besides_types() -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
    """The usage, the description and the members of each."""
    named = {name: getattr(praatlike, name) for name in praatlike.PUBLIC}
    named |= {f"praat.{name}": getattr(praatlike.praat, name) for name in praatlike.praat.__all__}
    for name, thing in sorted(named.items(), key=lambda item: item[0].casefold()):
        own_name, doc = getattr(thing, "__name__", None), inspect.getdoc(thing) or ""
        if own_name is None:
            yield name, "A version number, as a string.", []
        elif own_name != name.rpartition(".")[2]:
            yield name, f"Another name for `{own_name}`.", []
        elif isinstance(thing, enum.EnumType):
            yield name, described(praatlike, name)[1], []
        elif isinstance(thing, type):
            is_for_users = name == "Interpreter"
            listed = public_names(thing) or [n for n in vars(thing) if n[0] != "_"]
            fields = [*getattr(thing, "_fields", ()), *listed]
            rows = [described(thing, member) for member in dict.fromkeys(fields)]
            yield usage(name, thing) if is_for_users else name, doc, rows
        else:
            yield usage(name, thing), doc, []
