"""Making, rotating and matching Configurations."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.scaling.transform import AffineTransform, Procrustes, Transform
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import centred, normalized
from praatlike.numerics.scaling import matching, rotations
from praatlike.objects.grid import checked_position
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, Word, written
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered
from praatlike.text.plurals import counted


@command("Create Configuration...")
def create(
    name: Word = "uniform",
    number_of_points: Natural = 10,
    number_of_dimensions: Natural = 2,
    formula: Formula = written("randomUniform (-1.5, 1.5)"),
) -> Configuration:
    """Make points whose coordinates come from a formula."""
    check_size(number_of_points, number_of_dimensions)
    check_size(number_of_points + number_of_dimensions, limit=MAX_TEXT_CELLS, unit="labels")
    labels = numbered(number_of_points)
    points = Configuration.of(np.zeros((number_of_points, number_of_dimensions)), labels)
    formula.apply(points)
    return points


@command("To Configuration")
def from_table(table: TableOfReal) -> Configuration:
    """Take each row as a point."""
    return Configuration(table.values.copy(), table.row_labels, table.column_labels)


@command("Randomize")
def randomize(session: Session, points: Configuration) -> None:
    """Draw all coordinates anew, uniformly between -1 and 1."""
    points.values = session.random.uniform(-1, 1, points.shape)


@command("Centralize")
def centralize(points: Configuration) -> None:
    """Move the centroid to the origin."""
    centred(points.values, 0, out=points.values)


@command("Normalize...")
def normalize(
    points: Configuration, sum_of_squares: float = 0.0, each_dimension_separately: bool = True
) -> None:
    """Centre, and scale to a sum of squares. 0 means 1 for a dimension, or 1 for each point."""
    axis, standard = (0, 1) if each_dimension_separately else (None, points.n_rows)
    cells = centred(points.defined_cells(), 0, out=points.values)
    normalized(cells, axis, math.sqrt(max(sum_of_squares, 0) or standard), out=cells)


@command("Rotate...")
def rotate(
    session: Session,
    points: Configuration,
    dimension_1: Natural = 1,
    dimension_2: Natural = 2,
    angle: float = 60.0,
) -> None:
    """Turn counterclockwise, in degrees, from the lower-numbered dimension to the higher."""
    low, high = sorted((dimension_1 - 1, dimension_2 - 1))
    # From an axis to itself there is no way to turn.
    if _has_dimension(session, points, high + 1) and low < high:
        rotations.rotate_plane(points.values[:, low], points.values[:, high], math.radians(angle))


@command("Rotate (pc)")
def rotate_to_principal_axes(points: Configuration) -> None:
    """Turn about the origin until the first dimensions hold the largest sums of squares."""
    points.values = rotations.to_principal_axes(points.defined_cells())


@command("Invert dimension...")
def invert_dimension(session: Session, points: Configuration, dimension: Natural = 1) -> None:
    """Change the sign of one coordinate of every point."""
    if _has_dimension(session, points, dimension):
        column = points.values[:, dimension - 1]
        np.subtract(0, column, out=column)


def _has_dimension(session: Session, points: Configuration, number: int) -> bool:
    if number > points.n_columns:
        session.warn(f"Nothing changes, since there is no dimension {number}.")
    return number <= points.n_columns


@command("To Configuration (varimax)...", name="{points}_varimax")
def to_varimax(
    session: Session,
    points: Configuration,
    normalize_rows: bool = True,
    quartimax: bool = False,
    maximum_number_of_iterations: Natural = 50,
    tolerance: Positive = 1e-6,
) -> Configuration:
    """Rotate so that each point lies as nearly along one axis as possible."""
    cells, sweeps = points.defined_cells(), maximum_number_of_iterations
    return points.moved_to(
        rotations.varimax(
            cells, normalize_rows, quartimax, sweeps, tolerance, session.cancellation.poll
        )
    )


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
        *_matching_cells(moved, target),
        maximum_number_of_iterations,
        tolerance,
        session.cancellation.poll,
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
