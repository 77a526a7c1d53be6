"""The commands that every object has."""

import time

from praatlike.errors import Quit
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Text
from praatlike.runtime.session import Session


@command("Remove", changes=False)
def remove(session: Session, objects: list[PraatObject]) -> None:
    """Remove the selected objects from the list."""
    session.store.remove(session.store.selected_ids)


@command("Rename...", each=False, changes=False)
def rename(session: Session, item: PraatObject, new_name: Text = "") -> None:
    """Give the object another name. Blanks and most punctuation become underscores."""
    session.store.rename(session.store.selected_ids[0], new_name)


@command("Copy...", each=False)
def copy(item: PraatObject, name_of_new_object: Text = "") -> PraatObject:
    """Make an independent copy."""
    return item.copy().named(name_of_new_object)


@command("Info")
def info(session: Session, item: PraatObject) -> Report:
    """Describe the object."""
    lines = [f"Object id: {session.store.selected_ids[0]}"]
    if item.source_file:
        lines.append(f"Associated file: {item.source_file}")
    if item.has_info_heading:
        lines += [f"Object type: {type(item).__name__}", f"Object name: {item.name}"]
        lines += [f"Date: {time.asctime()}", ""]
    return "".join(f"{line}\n" for line in lines + item.info_lines())


@command("Quit")
def quit_() -> None:
    """End the whole run, with success."""
    raise Quit
