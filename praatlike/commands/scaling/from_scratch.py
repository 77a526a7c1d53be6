"""Multidimensional scaling of a Dissimilarity, starting from classical scaling."""

from praatlike.commands.scaling.search import LABELS, Search
from praatlike.commands.scaling.stress import KruskalMeasure, spline_model
from praatlike.numerics.scaling import disparities
from praatlike.numerics.scaling.disparities import Ties
from praatlike.objects.configuration import Configuration, Dissimilarity
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.runtime.session import Session


@command(
    "To Configuration (absolute mds)...", name="{dissimilarity}_absolute", labels=LABELS, each=False
)
def absolute(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    tolerance: float = 1e-5,
    iterations: Natural = 50,
    repetitions: Natural = 1,
) -> Configuration:
    """Find points whose distances equal the dissimilarities."""
    search = Search(
        session, dissimilarity, number_of_dimensions, tolerance, iterations, repetitions
    )
    return search.by_smacof(disparities.absolute)


@command("To Configuration (ratio mds)...", name="{dissimilarity}_ratio", labels=LABELS, each=False)
def ratio(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    tolerance: float = 1e-5,
    iterations: Natural = 50,
    repetitions: Natural = 1,
) -> Configuration:
    """Find points whose distances are proportional to the dissimilarities."""
    search = Search(
        session, dissimilarity, number_of_dimensions, tolerance, iterations, repetitions
    )
    return search.by_smacof(disparities.ratio)


@command(
    "To Configuration (interval mds)...", name="{dissimilarity}_interval", labels=LABELS, each=False
)
def interval(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    tolerance: float = 1e-5,
    iterations: Natural = 50,
    repetitions: Natural = 1,
) -> Configuration:
    """Find points whose distances rise along a straight line with the dissimilarities."""
    search = Search(
        session, dissimilarity, number_of_dimensions, tolerance, iterations, repetitions
    )
    return search.by_smacof(disparities.interval)


@command(
    "To Configuration (i-spline mds)...", name="{dissimilarity}_ispline", labels=LABELS, each=False
)
def ispline(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    number_of_interior_knots: int = 1,
    order_of_i_spline: int = 1,
    tolerance: float = 1e-5,
    iterations: Natural = 50,
    repetitions: Natural = 1,
) -> Configuration:
    """Find points whose distances rise along a spline with the dissimilarities."""
    search = Search(
        session, dissimilarity, number_of_dimensions, tolerance, iterations, repetitions
    )
    return search.by_smacof(
        spline_model(dissimilarity, number_of_interior_knots, order_of_i_spline)
    )


@command(
    "To Configuration (monotone mds)...", name="{dissimilarity}_monotone", labels=LABELS, each=False
)
def monotone(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    handling_of_ties: Ties = "Primary approach",
    tolerance: float = 1e-5,
    iterations: Natural = 50,
    repetitions: Natural = 1,
) -> Configuration:
    """Find points whose distances have the order of the dissimilarities."""
    search = Search(
        session, dissimilarity, number_of_dimensions, tolerance, iterations, repetitions
    )
    return search.by_smacof(disparities.monotone(handling_of_ties))


@command("To Configuration (kruskal)...", labels=LABELS, each=False)
def kruskal(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    distance_metric: Natural = 2,
    handling_of_ties: Ties = "Primary approach",
    stress_measure: KruskalMeasure = "Kruskal's stress-1",
    tolerance: float = 1e-5,
    iterations: Natural = 50,
    repetitions: Natural = 1,
) -> Configuration:
    """Minimize Kruskal's stress in a Minkowski metric: 1 is city block, and 2 Euclidean."""
    search = Search(
        session, dissimilarity, number_of_dimensions, tolerance, iterations, repetitions
    )
    return search.by_kruskal(distance_metric, handling_of_ties, stress_measure)
