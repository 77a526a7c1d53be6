"""Fitting a Discriminant, and classifying, measuring and projecting data with it."""

from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import ClassificationTable
from praatlike.families.lists.strings import Categories
from praatlike.families.matrices.matrix import PatternList
from praatlike.families.multivariate.checks import NamingColumns, check_variables, leading
from praatlike.families.multivariate.discriminant import Discriminant
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.shared.ranges import check_category_count
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics import grouping
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.descriptive import group_codes
from praatlike.numerics.multivariate.discriminant import leave_one_out_posteriors, posteriors
from praatlike.numerics.multivariate.factors import squared_distances
from praatlike.numerics.multivariate.groups import Groups
from praatlike.numerics.scatter import centroid_and_sscp
from praatlike.objects.checked_grid import CheckedGrid
from praatlike.objects.grid import label_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered


@command("To Discriminant")
def table_to_discriminant(session: Session, table: TableOfReal) -> Discriminant:
    """Find the directions that best separate the groups of rows that share a label."""
    return _fit_table(session, table)[0]


@command("To Discriminant", name="{patterns}_{categories}")
def patterns_to_discriminant(
    session: Session, patterns: PatternList, categories: Categories
) -> Discriminant:
    """Find the directions that best separate the categories of the patterns."""
    check_category_count(categories, patterns)
    labels = numbered(patterns.n_columns)
    return _fit(session, patterns.defined_cells(), categories.items, labels)[0]


def _fit_table(session: Session, table: TableOfReal) -> tuple[Discriminant, IntArray]:
    labels = table.column_labels
    labels = labels.copy() if all(labels) else numbered(len(labels), "c")
    return _fit(session, table.defined_cells(), table.row_labels, labels)


def _fit(
    session: Session, data: FloatArray, row_labels: Sequence[str], column_labels: list[str]
) -> tuple[Discriminant, IntArray]:
    """The model, and the group of each row; that is -1 for a row that is alone with its label."""
    names, codes = group_codes(row_labels)
    if not names[0]:
        raise ScriptError(
            f"Row {row_labels.index('') + 1} has no label.", "Label every row with its group."
        )
    counts = np.bincount(codes)
    members, member_codes = data, codes
    if 1 in counts.tolist():
        is_group = counts > 1
        session.warn(
            f'The label "{names[is_group.argmin()]}" has only one row. Such rows form no group.'
        )
        names = [name for name, is_kept in zip(names, is_group, strict=True) if is_kept]
        codes, counts = np.where(is_group, is_group.cumsum() - 1, -1)[codes], counts[is_group]
        members, member_codes = data[codes >= 0], codes[codes >= 0]
    if len(names) < 2:
        raise ScriptError(
            f"There should be at least two groups of two or more rows, not {len(names)}.",
            hint="The rows of a group are those that share a label.",
        )
    check_size(len(names), len(column_labels), len(column_labels))
    with NamingColumns(column_labels):
        model = Discriminant.fitted(
            Groups.of_data(members, member_codes, counts), names, column_labels
        )
        if members is not data:
            centroid, sscp = centroid_and_sscp(data)
            model.total = model.sscp(sscp, len(data), centroid)
    return model, codes


@command("To ClassificationTable...", name="{model}_{table}")
def classify_table(
    session: Session,
    model: Discriminant,
    table: TableOfReal,
    pool_covariance_matrices: bool = True,
    use_apriori_probabilities: bool = True,
) -> ClassificationTable:
    """Give each row its probability of belonging to each group."""
    values = _posteriors(session, model, table, pool_covariance_matrices, use_apriori_probabilities)
    return ClassificationTable(values, table.row_labels, model.group_labels)


@command("To Categories...", name="{model}_{patterns}")
def classify_patterns(
    session: Session,
    model: Discriminant,
    patterns: PatternList,
    pool_covariance_matrices: bool = True,
    use_apriori_probabilities: bool = True,
) -> Categories:
    """Give each pattern the label of its most probable group."""
    values = _posteriors(
        session, model, patterns, pool_covariance_matrices, use_apriori_probabilities
    )
    return Categories([model.group_labels[group] for group in values.argmax(axis=1).tolist()])


def _posteriors(
    session: Session, model: Discriminant, data: CheckedGrid, is_pooled: bool, uses_priors: bool
) -> FloatArray:
    check_variables(data, model, model.column_labels)
    check_size(len(data.values), len(model.group_labels))
    priors = model.priors if uses_priors else None
    singular: list[int] = []
    with naming(model):
        values = posteriors(model.scatter, data.defined_cells(), priors, is_pooled, singular.append)
    if singular:
        labels = ", ".join(f'"{model.group_labels[group]}"' for group in singular)
        session.warn(
            f"The pooled covariance stands in for the singular one of {labels}: a group needs "
            "more rows than columns, and no column that is constant or follows from the others."
        )
    return values


@command("To ClassificationTable (leave-one-out)...")
def leave_one_out(
    session: Session,
    table: TableOfReal,
    pool_covariance_matrices: bool = True,
    use_apriori_probabilities: bool = True,
) -> ClassificationTable:
    """Classify each row by a Discriminant of all the other rows: cross-validation by row."""
    model, codes = _fit_table(session, table)
    check_size(table.n_rows, len(model.group_labels))
    with naming(model):
        values = leave_one_out_posteriors(
            model.scatter, table.values, codes, use_apriori_probabilities, pool_covariance_matrices
        )
    return ClassificationTable(values, table.row_labels, model.group_labels)


@command("To TableOfReal (mahalanobis)...", name="mahalanobis")
def distances_to_group(
    model: Discriminant,
    table: TableOfReal,
    group_label: str = "",
    pool_covariance_matrices: bool = False,
) -> TableOfReal:
    """Give the Mahalanobis distance of each row to one group."""
    check_variables(table, model, model.column_labels)
    group = group_position(model, group_label)
    distances = _distances(model, table.values, group, pool_covariance_matrices)
    return TableOfReal(distances[:, None], table.row_labels, ["d"])


@command("To TableOfReal (mahalanobis, all)...", name="mahalanobis")
def distances_to_own_groups(
    model: Discriminant, table: TableOfReal, pool_covariance_matrices: bool = False
) -> TableOfReal:
    """Give each row's Mahalanobis distance to the group with its label, or 0 if there is none."""
    check_variables(table, model, model.column_labels)
    names, codes = group_codes(table.row_labels)
    groups = {label: group for group, label in enumerate(model.group_labels)}
    distances = np.zeros(table.n_rows)
    rows_by_name = grouping.RowGroups((len(names), codes)).rows()
    for name, rows in zip(names, rows_by_name, strict=True):
        if name in groups:
            distances[rows] = _distances(
                model, table.values[rows], groups[name], pool_covariance_matrices
            )
    return TableOfReal(distances[:, None], table.row_labels)


def _distances(model: Discriminant, data: FloatArray, group: int, is_pooled: bool) -> FloatArray:
    scatter = model.scatter
    with naming(model):
        white = scatter.pooled_whitening if is_pooled else scatter.own_whitening(group)
    return np.sqrt(squared_distances(data, scatter.centroids[group], white))


@command("To Configuration...", name="{model}_{table}")
def to_configuration(
    model: Discriminant, table: TableOfReal, number_of_dimensions: int = 0
) -> Configuration:
    """Project the rows on the first discriminant functions (0: all), without centring them."""
    check_variables(table, model, model.column_labels)
    count = leading(number_of_dimensions, len(model.eigenvalues), "discriminant functions")
    points = table.values @ model.eigenvectors[:count].T
    return Configuration(points, table.row_labels, numbered(count, "Eigenvector "))


@command("To Configuration (lda)...", name="{table}_lda")
def table_to_configuration(
    session: Session, table: TableOfReal, number_of_dimensions: int = 0
) -> Configuration:
    """Project the rows on their own first discriminant functions (0: all)."""
    return to_configuration(table_to_discriminant(session, table), table, number_of_dimensions)


def naming(model: Discriminant) -> NamingColumns:
    return NamingColumns(model.column_labels, model.group_labels)


def group_position(model: Discriminant, label: str) -> int:
    return label_position(label, model.group_labels, "group")
