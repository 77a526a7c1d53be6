"""Merging the stimuli or responses of a Confusion."""

import numpy as np

from praatlike.commands.strings.replacing import SearchKind, replaced
from praatlike.errors import ScriptError
from praatlike.numerics import by_group
from praatlike.numerics.arrays import IntArray
from praatlike.numerics.descriptive import group_codes
from praatlike.objects.classification import Confusion
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session

_STIMULI, _RESPONSES = 0, 1


@command("Condense...", name="{confusion}_cnd")
def condense(
    session: Session,
    confusion: Confusion,
    search: str = "^(u|i)$",
    replace: str = "high",
    replace_limit: int = 0,
    search_and_replace_are: SearchKind = "Regular Expressions",
) -> Confusion:
    """Replace a text or pattern in all labels, merge those that become equal, and sort."""
    how = search, replace, replace_limit, search_and_replace_are
    for axis in (_STIMULI, _RESPONSES):
        labels = replaced(session, confusion.labels(axis), *how)
        confusion = _merged(confusion, axis, *group_codes(labels))
    return confusion


@command(
    "Group...",
    name="{confusion}_sr{new_label}",
    labels={"stimuli_and_responses": "Stimuli & Responses"},
)
def group(
    session: Session,
    confusion: Confusion,
    stimuli_and_responses: str = "u i",
    new_label: str = "high",
    new_label_position: int = 0,
) -> Confusion:
    """Merge the listed stimuli into one, and likewise the responses (position 0: at the start)."""
    how = stimuli_and_responses, new_label, new_label_position
    return _grouped(session, _grouped(session, confusion, _STIMULI, *how), _RESPONSES, *how)


@command("Group stimuli...", name="{confusion}_s{new_label}")
def group_stimuli(
    session: Session,
    confusion: Confusion,
    stimuli: str = "u i",
    new_label: str = "high",
    new_label_position: int = 0,
) -> Confusion:
    """Merge the listed stimuli into one (position 0: at the start)."""
    return _grouped(session, confusion, _STIMULI, stimuli, new_label, new_label_position)


@command("Group responses...", name="{confusion}_s{new_label}")
def group_responses(
    session: Session,
    confusion: Confusion,
    responses: str = "a i",
    new_label: str = "front",
    new_label_position: int = 0,
) -> Confusion:
    """Merge the listed responses into one (position 0: at the start)."""
    return _grouped(session, confusion, _RESPONSES, responses, new_label, new_label_position)


def _grouped(
    session: Session, confusion: Confusion, axis: int, listed: str, new_label: str, number: int
) -> Confusion:
    labels, words, noun = (
        confusion.labels(axis),
        set(listed.split()),
        ("stimuli", "responses")[axis],
    )
    is_listed = np.array([label in words for label in labels])
    if not is_listed.any():
        raise ScriptError(f'None of "{listed}" is among the {noun}.')
    if absent := sorted(words.difference(labels)):
        session.warn(f'Not among the {noun}, and so left out: "{" ".join(absent)}".')
    kept = [label for label in labels if label not in words]
    position = min(max(number - 1, 0), len(kept))
    codes = (~is_listed).cumsum() - 1
    codes += codes >= position
    codes[is_listed] = position
    kept.insert(position, new_label)
    return _merged(confusion, axis, kept, codes)


def _merged(confusion: Confusion, axis: int, labels: list[str], codes: IntArray) -> Confusion:
    """Add up the rows or columns that share a code."""
    if axis == _STIMULI:
        return Confusion(by_group.sums(confusion.values, codes), labels, confusion.column_labels)
    sums = by_group.sums(confusion.values.T, codes).T.copy()
    return Confusion(sums, confusion.row_labels, labels)
