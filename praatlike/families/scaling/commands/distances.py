"""Making a Distance or a Dissimilarity, and turning one into the other."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import Confusion
from praatlike.families.scaling.configuration import Configuration, Dissimilarity, Distance
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.scaling import distances
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered

# The points of Praat's example: the stem, the top, the bow, the bar and the leg.
_LETTER_R = [
    *((0, y) for y in range(11)),
    *((x, 10) for x in range(1, 7)),
    *((7.25, 9.5), (8, 8), (8, 7), (7.25, 5.5)),
    *((x, 5) for x in range(6, 0, -1)),
    *((x, 8 - x) for x in range(4, 9)),
]


@command("Create letter R example...", name="R")
def letter_r(session: Session, noise_range: float = 32.5) -> Dissimilarity:
    """Make dissimilarities of 32 points on a letter R: squared distance + 5 + uniform noise."""
    points = np.array(_LETTER_R, dtype=np.float64)
    squares = np.square(points[:, None] - points).sum(axis=2)
    upper = np.triu(squares + 5 + noise_range * session.random.random(squares.shape), 1)
    labels = numbered(len(points))
    return Dissimilarity(upper + upper.T, labels, labels)


@command("To Dissimilarity")
def to_dissimilarity(table: TableOfReal | Distance) -> Dissimilarity:
    """Take the cells of a square table as dissimilarities."""
    return Dissimilarity(table.square_cells().copy(), table.row_labels, table.column_labels)


@command("To Distance")
def table_to_distance(table: TableOfReal) -> Distance:
    """Take the cells of a square table as distances."""
    table.refuse_cells(table.square_cells() < 0, "is negative", "A distance is at least 0.")
    return Distance(table.values.copy(), table.row_labels, table.column_labels)


@command("To Distance")
def between_points(session: Session, points: Configuration) -> Distance:
    """Measure the distances between all points."""
    check_size(points.n_rows, points.n_rows)
    if points.metric < 1 or len(points.weights) != points.n_columns or points.weights.min() < 0:
        raise ScriptError(
            "Distances need a metric of at least 1, and a weight of at least 0 for each dimension."
        )
    cells = distances.distance_matrix(
        points.defined_cells(), points.metric, points.weights, session.cancellation.poll
    )
    return Distance(cells, points.row_labels, points.row_labels)


@command("To Distance...")
def dissimilarity_to_distance(dissimilarity: Dissimilarity, scale: bool = True) -> Distance:
    """Average mirror cells and, to scale, add the constant that makes the distances Euclidean."""
    cells = distances.symmetrized(dissimilarity.square_cells())
    if scale:
        cells += distances.additive_constant(cells)
        np.fill_diagonal(cells, 0)
    return Distance(cells, dissimilarity.row_labels, dissimilarity.column_labels)


@command("Get additive constant", each=True)
def additive_constant(dissimilarity: Dissimilarity) -> float:
    """Give the constant that turns the dissimilarities into Euclidean distances (Cailliez)."""
    return distances.additive_constant(distances.symmetrized(dissimilarity.square_cells()))


@command("To Dissimilarity (pdf)...", name="{confusion}_pdf")
def from_confusion(confusion: Confusion, minimum_confusion_level: Positive = 0.5) -> Dissimilarity:
    """Turn confusions into separations of normal densities. A count of 0 gets the minimum."""
    confusion.refuse_cells(confusion.square_cells() < 0, "is negative", "A Confusion holds counts.")
    cells = distances.confusions_to_dissimilarities(confusion.values, minimum_confusion_level)
    return Dissimilarity(cells, confusion.row_labels, confusion.column_labels)


@command("To Configuration (torsca)...", name="{distance}_torsca")
def classical_scaling(distance: Distance, number_of_dimensions: Natural = 2) -> Configuration:
    """Find points with these distances by Torgerson's classical scaling."""
    cells = distances.symmetrized(distance.square_cells())
    check_dimensions(number_of_dimensions, len(cells))
    points = distances.classical_scaling(cells, number_of_dimensions)
    return Configuration.of(points, distance.row_labels)


def check_dimensions(n_dimensions: int, n_points: int) -> None:
    if n_dimensions > n_points:
        raise ScriptError(
            f"There cannot be more dimensions ({n_dimensions}) than points ({n_points})."
        )
