"""How well a Configuration fits a Dissimilarity, under each model of scaling."""

from typing import Literal, NamedTuple

from praatlike.errors import ScriptError
from praatlike.families.scaling.commands.distances import between_points
from praatlike.families.scaling.configuration import Configuration, Dissimilarity, Distance
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scaling import disparities
from praatlike.numerics.scaling.disparities import Model, Ties
from praatlike.numerics.scaling.stress import Measure, Pairs, standard_size, stress
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session

KruskalMeasure = Literal["Kruskal's stress-1", "Kruskal's stress-2"]

_MOST_SPLINES = 100


def pairs_of(dissimilarity: Dissimilarity, other: Configuration | Distance | None = None) -> Pairs:
    """The pairs of a Dissimilarity, which should have as many points as the other object."""
    cells = dissimilarity.square_cells()
    if other is not None:
        check_equal_sizes([dissimilarity, other], 0)
    if len(cells) < 2:
        raise ScriptError("Scaling needs at least two points.")
    return Pairs(cells)


class Spline(NamedTuple):
    number_of_interior_knots: int = 1
    order_of_i_spline: int = 3

    def model(self, dissimilarity: Dissimilarity) -> Model:
        n_knots, order = self
        if min(n_knots, order) < 0 or not 0 < n_knots + order <= _MOST_SPLINES:
            raise ScriptError(
                "The number of interior knots and the order should each be at least 0, "
                f"and together from 1 to {_MOST_SPLINES}."
            )
        check_size(dissimilarity.values.size // 2, n_knots + 2 * order + 1)
        return disparities.spline(n_knots, order)


def paired(
    session: Session, points: Configuration, dissimilarity: Dissimilarity
) -> tuple[FloatArray, FloatArray]:
    """The dissimilarity of each pair of points, ascending, and their distance."""
    pairs = pairs_of(dissimilarity, points)
    return pairs.dissimilarities, pairs.pick(between_points(session, points).values)


def fitted(model: Model, dissimilarities: FloatArray, distances: FloatArray) -> FloatArray:
    """The disparities, on the scale that the scaling commands give their points."""
    free = model(dissimilarities)(distances)
    return free if model is disparities.absolute else standard_size(free)


def _stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    model: Model,
    measure: Measure,
) -> float:
    dissimilarities, distances = paired(session, points, dissimilarity)
    return stress(fitted(model, dissimilarities, distances), distances, measure)


@command("Get stress (absolute mds)...", unit=" (absolute mds stress)")
def absolute_stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    stress_measure: Measure = "Normalized",
) -> float:
    """Measure how far the distances are from the dissimilarities."""
    return _stress(session, points, dissimilarity, disparities.absolute, stress_measure)


@command("Get stress (ratio mds)...", unit=" (ratio mds stress)")
def ratio_stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    stress_measure: Measure = "Normalized",
) -> float:
    """Measure how far the distances are from a multiple of the dissimilarities."""
    return _stress(session, points, dissimilarity, disparities.ratio, stress_measure)


@command("Get stress (interval mds)...", unit=" (interval mds stress)")
def interval_stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    stress_measure: Measure = "Normalized",
) -> float:
    """Measure how far the distances are from a rising straight line in the dissimilarities."""
    return _stress(session, points, dissimilarity, disparities.interval, stress_measure)


@command("Get stress (i-spline mds)...", unit=" (i-spline mds stress)")
def spline_stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    spline: Spline,
    stress_measure: Measure = "Normalized",
) -> float:
    """Measure how far the distances are from a rising spline in the dissimilarities."""
    return _stress(session, points, dissimilarity, spline.model(dissimilarity), stress_measure)


@command("Get stress (monotone mds)...", unit=" (monotone mds stress)")
def monotone_stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    handling_of_ties: Ties = "Primary approach",
    stress_measure: Measure = "Normalized",
) -> float:
    """Measure how far the distances are from rising with the dissimilarities."""
    model = disparities.monotone(handling_of_ties)
    return _stress(session, points, dissimilarity, model, stress_measure)


@command("Get stress...", unit=" (stress)")
def kruskal_stress(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    handling_of_ties: Ties = "Primary approach",
    stress_measure: KruskalMeasure = "Kruskal's stress-1",
) -> float:
    """Give the stress that `To Configuration (kruskal)` minimizes."""
    return monotone_stress(session, points, dissimilarity, handling_of_ties, stress_measure)


@command("Monotone regression...", name="{dissimilarity}")
def monotone_regression(
    dissimilarity: Dissimilarity, distance: Distance, handling_of_ties: Ties = "Primary approach"
) -> Distance:
    """Give the numbers nearest to the distances that rise with the dissimilarities."""
    pairs = pairs_of(dissimilarity, distance)
    fit = disparities.monotone(handling_of_ties)(pairs.dissimilarities)
    cells = pairs.to_matrix(fit(pairs.pick(distance.square_cells())))
    return Distance(cells, distance.row_labels, distance.column_labels)
