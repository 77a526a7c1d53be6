"""The selection and the list of objects."""

from collections.abc import Sequence
from math import floor

from praatlike.errors import ScriptError, suggestion
from praatlike.index import TYPES
from praatlike.lazy import np
from praatlike.runtime.dialect import ABSENT_TYPES, FORMER_TYPES
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.runtime.store import full_name
from praatlike.values import StringVector, Value, Vector


def _ids(session: Session, objects: tuple[Value, ...]) -> list[int]:
    store, ids = session.store, list[int]()
    for given in objects:
        if type(given) is float and given in store.objects:
            ids.append(floor(given))
        elif isinstance(given, float | str):
            ids.append(store.id_of(given))
        else:
            ids += map(store.id_of, given if isinstance(given, list) else given.ravel().tolist())
    return ids


@function("selectObject")
def select_by_id(session: Session, id_: float) -> None:
    """Select the one object with this ID."""
    if id_ in (store := session.store).objects:
        store.select_one(floor(id_))
    else:
        select_objects(session, id_)


@function("selectObject")
def select_objects(session: Session, *objects: Value) -> None:
    """Select exactly these objects, each an ID, a "Type name", or a vector of IDs."""
    store = session.store
    try:
        if len(objects) == 1 and type(objects[0]) is str:
            store.select_one(store.id_of(objects[0]))
        else:
            store.select(_ids(session, objects))
    except ScriptError:
        store.select(())
        raise


@function("<select all>")
def select_all(session: Session) -> None:
    session.store.select(map(int, session.store.objects))


@function("plusObject")
def plus_object(session: Session, *objects: Value) -> None:
    """Add objects to the selection."""
    session.store.select_also(_ids(session, objects))


@function("minusObject")
def minus_object(session: Session, *objects: Value) -> None:
    """Take objects out of the selection."""
    session.store.deselect(set(_ids(session, objects)))


@function("removeObject")
def remove_object(session: Session, *objects: Value) -> None:
    """Remove objects, and leave the rest of the selection as it is."""
    session.store.remove(_ids(session, objects))


@function("objectsAreIdentical")
def objects_are_identical(session: Session, first: float, second: float) -> bool:
    """Whether two objects have the same type and contents, whatever their names."""
    return session.store.find(first) == session.store.find(second)


def _selected_ids(session: Session, type_name: str) -> Sequence[int]:
    store = session.store
    if not type_name or type_name == getattr(store.signature, "__name__", None):
        return store.selected_ids
    type_name = FORMER_TYPES.get(type_name, type_name)
    ids = store.selected_of_type(type_name)
    if not ids and type_name not in TYPES and type_name not in (*ABSENT_TYPES, *session.host_types):
        known = (*TYPES, *ABSENT_TYPES, *session.host_types)
        raise ScriptError(
            f'There is no type "{type_name}".', suggestion(type_name, known), type_name
        )
    return ids


@function("selected")
def selected_of_type(session: Session, type_: str, position: int = 1) -> int:
    """The ID of a selected object of a type. A negative position counts from the end."""
    ids = _selected_ids(session, type_)
    if not ids:
        raise ScriptError(f"No {type_ or 'object'} is selected.")
    if abs(position) > len(ids):
        raise ScriptError(f"The selection holds {len(ids)} of these, so there is no {position}.")
    return ids[position - 1 if position > 0 else position]


@function("selected")
def selected(session: Session, position: int = 1) -> int:
    """The ID of a selected object. A negative position counts from the end."""
    return selected_of_type(session, "", position)


@function("selected$")
def selected_name_of_type(session: Session, type_: str, position: int = 1) -> str:
    """The name, without the type, of a selected object of a type."""
    return session.store.objects[selected_of_type(session, type_, position)].name


@function("selected$")
def selected_name(session: Session, position: int = 1) -> str:
    """The type and name of a selected object."""
    return full_name(session.store.objects[selected(session, position)])


@function("selected#")
def selected_ids(session: Session, type_: str = "") -> Vector:
    """The IDs of the selected objects, or of those of one type."""
    return np.array(list(_selected_ids(session, type_)), dtype=np.float64)


@function("selected$#")
def selected_names(session: Session, type_: str = "") -> StringVector:
    """The types and names of the selected objects, or the bare names of those of one type."""
    items = [session.store.objects[id_] for id_ in _selected_ids(session, type_)]
    return [item.name if type_ else full_name(item) for item in items]


@function("numberOfSelected")
def number_of_selected(session: Session, type_: str = "") -> int:
    """How many objects are selected, or how many of one type."""
    return len(_selected_ids(session, type_))
