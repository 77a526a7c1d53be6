"""Making a Confusion, asking about it, and merging its labels."""

from collections import Counter

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import Confusion
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.families.shared.replacing import SearchKind, replaced
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics import by_group
from praatlike.numerics.arrays import IntArray
from praatlike.numerics.descriptive import group_codes, total
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Word
from praatlike.runtime.session import Session


@command("Create simple Confusion...")
def create(name: Word = "simple", labels: str = "u i a") -> Confusion:
    """Make a Confusion of zeros, with the same labels for stimuli and responses."""
    words = labels.split()
    if not words:
        raise ScriptError("Give at least one label.")
    ((commonest, count),) = Counter(words).most_common(1)
    if count > 1:
        raise ScriptError(f'The label "{commonest}" occurs more than once.')
    check_size(len(words), len(words))
    return Confusion(np.zeros((len(words), len(words))), words, words)


@command("Increase...")
def increase(confusion: Confusion, stimulus: Word = "u", response: Word = "i") -> None:
    """Count one more of this response to this stimulus."""
    confusion.values[_row(confusion, stimulus), _column(confusion, response)] += 1


@command("Get value (labels)...", unit=' (["{stimulus}", "{response}"])')
def value(confusion: Confusion, stimulus: Word = "u", response: Word = "i") -> float:
    """Give how often this stimulus drew this response."""
    return confusion.values.item(_row(confusion, stimulus), _column(confusion, response))


@command("Get fraction correct", unit=" (fraction correct)")
def fraction_correct(confusion: Confusion) -> float:
    """Give the share of the counts whose stimulus and response have the same label."""
    return confusion.fraction_correct()


@command("Get stimulus sum...", unit=" (stimulus sum)")
def stimulus_sum(confusion: Confusion, stimulus: Word = "u") -> float:
    """Give how often a stimulus was presented."""
    return total(confusion.values[_row(confusion, stimulus)])


@command("Get response sum...", unit=" (response sum)")
def response_sum(confusion: Confusion, response: Word = "u") -> float:
    """Give how often a response was given."""
    return total(confusion.values[:, _column(confusion, response)])


@command("Get row sum...", unit="(row sum)")
def row_sum(confusion: Confusion, row: int = 1) -> float:
    """Add up the counts in a row."""
    return total(confusion.values[confusion.check_row(row)])


@command("Get column sum...", unit="(column sum)")
def column_sum(confusion: Confusion, column: int = 1) -> float:
    """Add up the counts in a column."""
    return total(confusion.values[:, confusion.check_column(column)])


@command("Get grand sum", unit="(grand sum)")
def grand_sum(confusion: Confusion) -> float:
    """Add up all the counts."""
    return total(confusion.values)


@command("To TableOfReal (marginals)")
def marginals(confusion: Confusion) -> TableOfReal:
    """Copy the counts, with their sums in an extra row and column."""
    cells = np.empty((confusion.n_rows + 1, confusion.n_columns + 1))
    cells[:-1, :-1] = confusion.values
    cells[:-1, -1] = confusion.values.sum(1)
    cells[-1] = cells[:-1].sum(0)
    return TableOfReal(cells, [*confusion.row_labels, ""], [*confusion.column_labels, ""])


@command("Sum", name="sum")
def add_up(confusions: list[Confusion]) -> Confusion:
    """Add up Confusions that have the same labels in the same order."""
    first, *others = confusions
    result = first.copy()
    for other in others:
        if (other.row_labels, other.column_labels) != (first.row_labels, first.column_labels):
            raise ScriptError(f'The labels of "{other.name}" differ from those of "{first.name}".')
        result.values += other.values
    return result


@command("To difference matrix", name="diffs")
def difference(first: Confusion, second: Confusion) -> Matrix:
    """Subtract the second from the first, cell by cell."""
    for axis in (0, 1):
        check_equal_sizes([first, second], axis)
    return Matrix(first.values - second.values)


def _row(confusion: Confusion, stimulus: str) -> int:
    return confusion.position_of(stimulus, 0, "stimulus")


def _column(confusion: Confusion, response: str) -> int:
    return confusion.position_of(response, 1, "response")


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
