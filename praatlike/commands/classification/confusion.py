"""Creating, counting in and combining Confusions."""

from collections import Counter

import numpy as np

from praatlike.commands.ranges import check_equal_sizes
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.descriptive import total
from praatlike.objects.classification import Confusion
from praatlike.objects.matrix import Matrix
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Word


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
