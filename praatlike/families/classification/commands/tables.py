"""ClassificationTable and Categories: queries and conversions."""

import math
from collections import Counter
from operator import ne

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import ClassificationTable, Confusion
from praatlike.families.lists.strings import Categories, Strings
from praatlike.families.multivariate.sscp import Correlation
from praatlike.limits import check_size
from praatlike.numerics import descriptive
from praatlike.numerics.arrays import IntArray
from praatlike.numerics.descriptive import group_codes, normalized
from praatlike.objects.picking import take
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Word
from praatlike.runtime.session import Session
from praatlike.text.numbers import UNDEFINED


@command("Get class index at maximum in row...", unit=" (class index at maximum in row)", each=True)
def class_index(table: ClassificationTable, row_number: Natural = 1) -> int:
    """Give the column of the likeliest class of a row; 0 if there is no such row."""
    if row_number > len(table.values):
        return 0
    row = table.values[row_number - 1]
    position = int(row.argmax())
    if math.isnan(row[position]):
        raise ScriptError(f"The cell in row {row_number}, column {position + 1} is undefined.")
    return position + 1


@command("Get class label at maximum in row...", each=True)
def class_label(table: ClassificationTable, row_number: Natural = 1) -> str:
    """Give the label of the likeliest class of a row; empty if there is no such row."""
    number = class_index(table, row_number)
    return table.column_labels[number - 1] if number else ""


@command("To Strings (max. prob.)")
def likeliest_labels(table: ClassificationTable) -> Strings:
    """List the likeliest class of each row."""
    return Strings(take(table.column_labels, _likeliest(table)))


@command("To Confusion...")
def to_confusion(table: ClassificationTable, only_class_labels: bool = True) -> Confusion:
    """Count how often each row label goes with each likeliest class.

    The rows of the result are the classes, or without Only class labels the row labels that occur.
    """
    labels, codes = group_codes(table.row_labels)
    if only_class_labels:
        codes = _positions(labels, table.column_labels, "row label", "classes")[codes]
        labels = table.column_labels
    return cross_tabulated(labels, codes, table.column_labels, _likeliest(table))


@command("To Confusion")
def to_confusion_of_row_labels(table: ClassificationTable) -> Confusion:
    """Count how often each row label that occurs goes with each likeliest class."""
    return to_confusion(table, only_class_labels=False)


@command("Increase confusion count")
def increase_counts(table: ClassificationTable, confusion: Confusion) -> None:
    """Count each row in the Confusion: its label is the stimulus, its class the response."""
    labels, codes = group_codes(table.row_labels)
    rows = _positions(labels, confusion.row_labels, "row label", "stimuli")[codes]
    columns = _positions(table.column_labels, confusion.column_labels, "class", "responses")
    responses = columns[_likeliest(table)]
    counts = cross_tabulated(confusion.row_labels, rows, confusion.column_labels, responses)
    confusion.values += counts.values


@command("To Correlation (columns)", name="{table}_col")
def correlate_columns(table: ClassificationTable) -> Correlation:
    """Give the cosines between the columns, which are not centred."""
    check_size(table.n_columns, table.n_columns)
    directions = normalized(table.defined_cells(), 0)
    cosines = np.clip(directions.T @ directions, -1.0, 1.0)
    np.fill_diagonal(cosines, 1.0)
    labels, origin = table.column_labels, np.zeros(table.n_columns)
    return Correlation(cosines, labels, labels, n_observations=float(table.n_rows), centroid=origin)


def cross_tabulated(
    stimuli: list[str], rows: IntArray, responses: list[str], columns: IntArray
) -> Confusion:
    """Count each pair of a position among the stimuli and one among the responses."""
    n_rows, n_columns = len(stimuli), len(responses)
    check_size(n_rows, n_columns)
    counts = np.bincount(rows * n_columns + columns, minlength=n_rows * n_columns)
    return Confusion(counts.reshape(n_rows, n_columns), stimuli, responses)


def _likeliest(table: ClassificationTable) -> IntArray:
    positions: IntArray = table.defined_cells().argmax(1)
    return positions


def _positions(labels: list[str], known: list[str], noun: str, known_noun: str) -> IntArray:
    first_position = {label: position for position, label in reversed(list(enumerate(known)))}
    try:
        return np.array([first_position[label] for label in labels])
    except KeyError as missing:
        cause = f'The {noun} "{missing.args[0]}" is not among the {known_noun}.'
        raise ScriptError(cause) from None


@command("Create Categories...")
def create(name: Word = "empty") -> Categories:
    """Make an empty list of categories."""
    return Categories([])


@command("To Categories")
def from_strings(strings: Strings) -> Categories:
    """Take each string as the category of one observation."""
    return Categories(strings.items.copy())


@command("To Strings")
def to_strings(categories: Categories) -> Strings:
    """Copy the items to a Strings object."""
    return Strings(categories.items.copy())


@command("Append category...", old=["Append 1 category..."], each=False)
def append_category(categories: Categories, category: str = "") -> None:
    """Add an item at the end."""
    categories.items.append(category)


@command("Permute items (in-place)")
def permute(session: Session, categories: Categories) -> None:
    """Put the items in a random order."""
    session.random.shuffle(categories.items)


@command("To unique Categories", name="{categories}_uniq")
def to_unique(categories: Categories) -> Categories:
    """List each category once, sorted."""
    return Categories(sorted(set(categories.items)))


@command("Get number of categories", unit=" categories")
def number_of_items(categories: Categories) -> int:
    """Count the items, repeated ones included."""
    return len(categories.items)


@command("Get entropy", unit=" bits")
def entropy(categories: Categories) -> float:
    """Give the entropy of the distribution of the items, in bits."""
    return descriptive.entropy(np.fromiter(Counter(categories.items).values(), np.intp))


@command("Get number of differences", unit=" differences")
def number_of_differences(first: Categories, second: Categories) -> int:
    """Count the positions at which the two lists differ."""
    _check_paired(first, second)
    return sum(map(ne, first.items, second.items))


@command("Get fraction different", unit=" (fraction different)")
def fraction_different(first: Categories, second: Categories) -> float:
    """Give the share of the positions at which the two lists differ."""
    differences = number_of_differences(first, second)
    return differences / len(first.items) if first.items else UNDEFINED


@command("To Confusion", name="{first}_{second}")
def categories_to_confusion(first: Categories, second: Categories) -> Confusion:
    """Count the pairs: the items of the first list are the stimuli, of the second the responses."""
    _check_paired(first, second)
    if not first.items:
        raise ScriptError("There are no categories to count.")
    stimuli, responses = descriptive.group_codes(first.items), descriptive.group_codes(second.items)
    return cross_tabulated(*stimuli, *responses)


def _check_paired(first: Categories, second: Categories) -> None:
    if len(first.items) != len(second.items):
        raise ScriptError(
            f'The lists should be equally long, but "{first.name}" has {first.summary()} '
            f'and "{second.name}" has {len(second.items)}.'
        )
