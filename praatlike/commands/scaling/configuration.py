"""Making a Configuration, and moving its points."""

import math

import numpy as np

from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.descriptive import centred, normalized
from praatlike.numerics.scaling import rotations
from praatlike.objects.configuration import Configuration
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive, Word, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered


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
        rotations.varimax(cells, normalize_rows, quartimax, sweeps, tolerance, session.watch.poll)
    )
