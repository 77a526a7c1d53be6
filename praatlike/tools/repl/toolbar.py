"""The styled lines of the prompt: what is typed, the selection, and the fields that it has."""

from praatlike.compiler.scope import Scope
from praatlike.objects.display import printable
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.functions import FUNCTIONS
from praatlike.runtime.registry.lookup import commands_titled, describe_slots
from praatlike.runtime.session import Session
from praatlike.runtime.store import full_name
from praatlike.syntax.lexemes import lexemes
from praatlike.tools.help.entries import takes, written_default
from praatlike.tools.repl.cursor import Cursor, Surroundings, cursor_after

Styled = list[tuple[str, str]]  # pieces of text, each after its style

_IDLE = "Tab completes    :help explains    Ctrl-D leaves"
_MAX_NAMED = 6
_SEPARATOR = ",  "


def highlighted(line: str) -> Styled:
    if line.lstrip().startswith((":", "?")):
        tool, blank, rest = line.partition(" ")
        return [("class:keyword", tool), ("", blank + rest)]
    return [(f"class:{kind}", text) for kind, text in lexemes(line)]


def selection_line(session: Session) -> str:
    store = session.store
    named = zip(store.selected_ids[:_MAX_NAMED], store.selected, strict=False)
    parts = [f"{id_}. {printable(full_name(item))}" for id_, item in named]
    if len(store.selected) > _MAX_NAMED:
        parts.insert(0, f"{len(store.selected)} objects")
    return f"Selected: {_SEPARATOR.join(parts)}" if parts else "Nothing is selected"


def guidance_line(text: str, scope: Scope, width: int) -> Styled:
    """`text` is what stands before the cursor."""
    if not text.strip():
        return [("", _IDLE)]
    cursor, around = cursor_after(text), Surroundings.of(scope)
    for owner, _ in reversed(cursor.arguments):
        if owner.startswith("@") and owner[1:] in scope.procedures:
            return [("", f"{owner}: {', '.join(scope.procedures[owner[1:]][1].parameters)}")]
        if owner and (forms := FUNCTIONS.lookup(owner)):
            return [("", "   or   ".join(form.usage for form in forms))]
    if cursor.is_in_title:
        title = cursor.statement.rstrip(".: ")
        dots = "" if commands_titled(scope.session, title) else "..."
        cursor = cursor._replace(title=title + dots, arguments=cursor.arguments[:1])
    command = next(iter(cursor.commands(around)), None)
    if command is None:
        return [("", _IDLE)]
    if not cursor.is_in_block and not around.fits(command):
        return [("", f"{command.title} needs another selection: {describe_slots(command)}")]
    if not command.signature.fields:
        return [("", " ".join(command.doc.split()))]
    return _fields(command, cursor, width)


def _fields(command: Command, cursor: Cursor, width: int) -> Styled:
    """Fields before the current one give way, so that it is always in sight."""
    fields = command.signature.fields
    position, _ = cursor.field_position(len(fields))
    texts = [f"{field.label} = {written_default(field)}" for field in fields]
    if position >= len(fields):
        return [("", f"{command.title} has no more fields than: {_SEPARATOR.join(texts)}")]
    before, current = texts[:position], f"{texts[position]} ({takes(fields[position])})"
    while before and len(_SEPARATOR.join([*before, current])) > width:
        del before[0]
    return [
        ("", "".join(text + _SEPARATOR for text in before)),
        ("class:current-field", current),
        ("", "".join(_SEPARATOR + text for text in texts[position + 1 :])),
    ]
