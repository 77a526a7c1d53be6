"""The commands of ClassificationTable. The class of a row is that of its first maximum."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import IntArray
from praatlike.numerics.descriptive import group_codes, normalized
from praatlike.objects.classification import ClassificationTable, Confusion
from praatlike.objects.picking import take
from praatlike.objects.sscp import Correlation
from praatlike.objects.strings import Strings
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural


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
