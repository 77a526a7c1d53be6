"""The variables of one script."""

import re
from typing import Any

from praatlike.errors import ScriptError, suggestion
from praatlike.text.numbers import UNDEFINED, format_number, parse_number
from praatlike.values import Value

Key = float | str | tuple[float | str, ...]

_KEY_PART = re.compile(r'"(.*?)"(?=,|$)|([^,]+)', re.DOTALL)


class IndexedVariable(dict[Key, Any]):
    """The elements of `name [...]`. An undefined key is always stored as the one `UNDEFINED`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, key: Key) -> Any:
        parts = tuple(part if part == part else UNDEFINED for part in _parts(key))
        value = self.get(parts if isinstance(key, tuple) else parts[0])
        if value is None:
            raise ScriptError(
                f'Unknown variable "{self.stored_name(key)}".',
                hint="An element exists only once it has been assigned.",
                fragment=self.name.rpartition(".")[2],
            )
        return value

    def stored_name(self, key: Key) -> str:
        texts = (f'"{p}"' if isinstance(p, str) else format_number(p) for p in _parts(key))
        return f"{self.name}[{','.join(texts)}]"


class _IndexedVariables(dict[str, IndexedVariable]):
    def __missing__(self, name: str) -> IndexedVariable:
        return self.setdefault(name, IndexedVariable(name))


class Variables:
    """`plain` serves as the globals of the generated code, which has no built-ins at all."""

    def __init__(self, is_reused: bool = False) -> None:
        self.is_reused = is_reused  # Unless it is cleared for another run, no variable ever goes.
        self.plain: dict[str, Any] = {"__builtins__": {}}
        self.indexed = _IndexedVariables()

    def slot(self, stored_name: str) -> tuple[dict[Any, Any], Key]:
        """The table and key for a name such as `a` or `a[1,"k"]`, whether it exists or not."""
        name, bracket, keys = stored_name.partition("[")
        if bracket and keys.endswith("]"):
            parts = [_key_part(match) for match in _KEY_PART.finditer(keys[:-1])]
            key = parts[0] if len(parts) == 1 else tuple(parts)
            if IndexedVariable(name).stored_name(key) == stored_name:
                return self.indexed[name], key
        return self.plain, stored_name if _is_visible(stored_name) else ""

    def get(self, stored_name: str) -> Value | None:
        table, key = self.slot(stored_name)
        return table.get(key)

    def plain_names(self) -> list[str]:
        """Those that a script can spell: `plain` also holds entries of Python and the compiler."""
        return list(filter(_is_visible, self.plain))

    def names(self) -> list[str]:
        """The stored names of all variables."""
        elements = (table.stored_name(key) for table in self.indexed.values() for key in table)
        return [*self.plain_names(), *elements]

    def clear(self) -> None:
        self.plain.clear()
        self.plain["__builtins__"] = {}
        for table in self.indexed.values():
            table.clear()

    def unknown(self, name: str, procedure: str = "") -> ScriptError:
        """The error for reading a plain variable that does not exist."""

        def hint() -> str | None:
            if self.indexed.get(name):
                return f"It exists only with an index, as in {name} [1]."
            if procedure and f"{procedure}.{name}" in self.plain:
                return f'Did you mean ".{name}", which belongs to the procedure?'
            if procedure and (bare := name.removeprefix(f"{procedure}.")) in self.plain:
                return f'Did you mean "{bare}", without the dot?'
            return suggestion(name, self.plain_names())

        return ScriptError(f'Unknown variable "{name}".', hint, name.rpartition(".")[2])


def qualified(name: str, procedure: str) -> str:
    """The full name of a variable as seen from inside a procedure ("" for none)."""
    return procedure + name if name.startswith(".") else name


def _is_visible(name: str) -> bool:
    return name != "__builtins__" and not name.startswith("literal ")


def _parts(key: Key) -> tuple[float | str, ...]:
    return key if isinstance(key, tuple) else (key,)


def _key_part(match: re.Match[str]) -> float | str:
    return match[1] if match[2] is None else parse_number(match[2])
