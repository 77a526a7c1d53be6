"""How well the groups in a Table differ in some of its columns."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import ClassificationTable
from praatlike.families.multivariate.group_sections import group_sections
from praatlike.families.multivariate.hypothesis_sections import multivariate_section
from praatlike.families.tables.columns import missing_cells, positions
from praatlike.families.tables.table import Table
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.grouping import RowGroups
from praatlike.numerics.multivariate.cross_validation import held_out_posteriors
from praatlike.numerics.multivariate.discriminant import discriminant_functions
from praatlike.numerics.multivariate.groups import Groups
from praatlike.numerics.multivariate.manova import squared_correlations
from praatlike.numerics.scatter import ColumnError
from praatlike.objects.sections import sections_text
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import StringArray, written
from praatlike.runtime.session import Session


@command("Get Pillai score...")
def pillai_score(
    table: Table, columns: StringArray = written("F1 F2"), factor: str = "vowel"
) -> float:
    """Measure how far groups are apart, by Pillai's trace in a MANOVA.

    For two vowels it runs from 0 (full overlap) to 1 (none). With more groups it can reach the
    number of columns, or that of the groups minus 1 if that is smaller.
    """
    return float(_squares(_scatter(table, columns, factor)[1]).sum())


@command("Report one-way manova...")
def manova(table: Table, columns: StringArray = written("F1 F2"), factor: str = "vowel") -> Report:
    """Test whether groups differ in several columns at once, by Pillai's trace and its kin."""
    labels, groups = _scatter(table, columns, factor)
    ranks, n = (len(columns), len(labels) - 1), table.n_rows
    tests = multivariate_section("Tests that all groups have one mean", _squares(groups), n, ranks)
    title = f"One-way MANOVA of {n} rows in {len(labels)} groups"
    return sections_text(title, [tests, *group_sections(groups, labels, columns)]) + "\n"


@command("To ClassificationTable (cross-validation)...")
def cross_validation(
    session: Session,
    table: Table,
    columns: StringArray = written("F1 F2"),
    factor: str = "vowel",
    leave_out: str = "speaker",
) -> ClassificationTable:
    """Classify the rows of each speaker, say, by a linear Discriminant of all the others.

    `Factor` is the column to predict. Rows that agree in `Leave out` are held out together.
    """
    if leave_out == factor:
        cause = f'With each "{factor}" left out in turn, none could ever be recognized.'
        raise ScriptError(cause, "Leave out by another column, such as the speaker.")
    labels, codes = _groups(table, factor)
    fold_labels, fold_codes = _groups(table, leave_out)
    check_size(table.n_rows, len(labels))
    folds = RowGroups((len(fold_labels), fold_codes)).rows()
    chances = np.empty((table.n_rows, len(labels)))
    results = held_out_posteriors(_cells(table, columns), codes, folds)
    for label, rows in zip(fold_labels, folds, strict=True):
        session.cancellation.poll()
        without = f'Without {leave_out} "{label}": '
        try:
            chances[rows] = next(results)
        except ColumnError as error:
            raise _named(error, columns, without) from None
        except DataError as error:
            raise ScriptError(f"{without}{error}") from None
    return ClassificationTable(chances, table.column_texts(table.position(factor)), labels)


def _scatter(table: Table, columns: list[str], factor: str) -> tuple[list[str], Groups]:
    labels, codes = _groups(table, factor)
    cells = _cells(table, columns)
    if table.n_rows < (needed := len(labels) + len(columns)):
        raise ScriptError(
            f"{len(labels)} groups in {len(columns)} columns need at least {needed} rows, "
            f"not {table.n_rows}."
        )
    try:
        groups = Groups.of_data(cells, codes, np.bincount(codes))
        _ = groups.pooled_whitening  # This fails if the covariance is singular.
    except ColumnError as error:
        raise _named(error, columns) from None
    return labels, groups


def _squares(groups: Groups) -> FloatArray:
    return squared_correlations(discriminant_functions(groups)[0])


def _groups(table: Table, label: str) -> tuple[list[str], IntArray]:
    position = table.position(label)
    _refuse_missing(table, position)
    labels, codes = table.block(position).text_groups
    if len(labels) < 2:
        raise ScriptError(f'Column "{label}" should have at least two groups, not {len(labels)}.')
    return labels, codes


def _cells(table: Table, labels: list[str]) -> FloatArray:
    check_size(max(table.n_rows, len(labels)), len(labels))
    columns = positions(table, labels, "with measurements")
    cells = np.column_stack([table.measured_column(column) for column in columns])
    for column in columns:
        _refuse_missing(table, column)
    return cells


def _refuse_missing(table: Table, column: int) -> None:
    if (is_missing := missing_cells(table, column)).any():
        label = table.column_labels[column]
        raise ScriptError(
            f'The cell in row {is_missing.argmax() + 1} of column "{label}" is missing.',
            hint=f'To leave such rows out: Extract complete rows: {{"{label}"}}',
        )


def _named(error: ColumnError, labels: list[str], context: str = "") -> ScriptError:
    return ScriptError(f'{context}Column "{labels[error.column]}" {error.problem}.', error.hint)
