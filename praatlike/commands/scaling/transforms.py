"""Finding, reading, inverting and applying a Procrustes or an AffineTransform."""

import numpy as np

from praatlike.commands.ranges import check_equal_sizes
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scaling import matching
from praatlike.objects.configuration import Configuration
from praatlike.objects.grid import checked_position
from praatlike.objects.table_of_real import TableOfReal
from praatlike.objects.transform import AffineTransform, Procrustes, Transform
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered
from praatlike.text.plurals import counted


def _matching_cells(moved: Configuration, target: Configuration) -> tuple[FloatArray, FloatArray]:
    for axis in (0, 1):
        check_equal_sizes([target, moved], axis)
    check_size(moved.n_columns, moved.n_columns)
    return moved.defined_cells(), target.defined_cells()


@command("To Procrustes...", name="{moved}_to_{target}")
def to_procrustes(
    target: Configuration, moved: Configuration, use_orthogonal_transform: bool = False
) -> Procrustes:
    """Find the rotation, scale and translation that take the second nearest to the first.

    The rotation may reflect. An orthogonal transform has no scale and no translation.
    """
    cells = _matching_cells(moved, target)
    if use_orthogonal_transform:
        return Procrustes(matching.best_rotation(*cells), np.zeros(moved.n_columns), 1.0)
    return Procrustes(*matching.best_similarity(*cells))


@command("To Procrustus", name="{moved}_to_{target}")
def to_procrustus(target: Configuration, moved: Configuration) -> Procrustes:
    """Do `To Procrustes: "no"`, as the Praat of 2003 spelt it."""
    return to_procrustes(target, moved)


@command("To AffineTransform (congruence)...", name="{moved}_to_{target}")
def to_congruence(
    session: Session,
    target: Configuration,
    moved: Configuration,
    maximum_number_of_iterations: Natural = 50,
    tolerance: Positive = 1e-6,
) -> AffineTransform:
    """Rotate the second for the highest cosines between its columns and those of the first."""
    rotation = matching.most_congruent_rotation(
        *_matching_cells(moved, target), maximum_number_of_iterations, tolerance, session.watch.poll
    )
    return AffineTransform(rotation, np.zeros(moved.n_columns))


@command("Get transformation element...", unit=" r [{row_number}] [{column_number}]")
def element(transform: Transform, row_number: Natural = 1, column_number: Natural = 1) -> float:
    """Give a cell of the matrix, without any scale."""
    row = checked_position(row_number, transform.dimension, "row")
    return transform.matrix.item(
        row, checked_position(column_number, transform.dimension, "column")
    )


@command("Get translation element...")
def translation_element(transform: Transform, index: Natural = 1) -> float:
    """Give the translation along one dimension."""
    return transform.translation.item(checked_position(index, transform.dimension, "dimension"))


@command("Get scale", unit="(scale)")
def scale(transform: Procrustes) -> float:
    """Give the factor by which all distances grow."""
    return transform.scale


@command("Extract transformation matrix")
def extract_matrix(transform: Procrustes) -> TableOfReal:
    """Tabulate the rotation."""
    labels = numbered(transform.dimension)
    return TableOfReal(transform.matrix.copy(), labels, labels)


@command("Extract translation vector")
def extract_translation(transform: Procrustes) -> TableOfReal:
    """Give the translation as a table of one row."""
    return TableOfReal(transform.translation[None].copy())


@command("Invert", name="{transform}_inv")
def invert(transform: Transform) -> Transform:
    """Make the transform that undoes this one."""
    linear = transform.linear_part()
    if not np.isfinite(linear).all() or np.linalg.matrix_rank(linear) < transform.dimension:
        raise ScriptError("This transform flattens the space, so it has no inverse.")
    if isinstance(transform, Procrustes):
        inverse: Transform = Procrustes(transform.matrix.T.copy(), np.empty(0), 1 / transform.scale)
    else:
        inverse = AffineTransform(np.linalg.inv(linear).astype(np.float64), np.empty(0))
    inverse.translation = 0 - transform.translation @ inverse.linear_part()
    return inverse


@command("To Configuration", name="{points}_{transform}")
def apply(points: Configuration, transform: Transform) -> Configuration:
    """Move each point x to s x R + t, where only a Procrustes has a scale s."""
    if points.n_columns != transform.dimension:
        raise ScriptError(
            f"The {type(transform).__name__} has {counted(transform.dimension, 'dimension')}, "
            f"but the Configuration has {points.n_columns}."
        )
    return points.moved_to(transform.apply(points.values))


@command("To Configuration (inverse)", name="{points}_{transform}_inv")
def apply_inverse(points: Configuration, transform: Transform) -> Configuration:
    """Move the points back: for a Procrustes, each y goes to (y - t) R' / s."""
    return apply(points, invert(transform))
