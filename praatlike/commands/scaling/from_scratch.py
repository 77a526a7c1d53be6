"""Multidimensional scaling of a Dissimilarity, starting from classical scaling."""

from praatlike.commands.scaling.search import LABELS, Effort, Scaling
from praatlike.commands.scaling.stress import KruskalMeasure, Spline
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
    effort: Effort = Effort(),
) -> Configuration:
    """Find points whose distances equal the dissimilarities."""
    search = Scaling(session, dissimilarity, number_of_dimensions, effort)
    return search.by_smacof(disparities.absolute)


@command("To Configuration (ratio mds)...", name="{dissimilarity}_ratio", labels=LABELS, each=False)
def ratio(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    effort: Effort = Effort(),
) -> Configuration:
    """Find points whose distances are proportional to the dissimilarities."""
    return Scaling(session, dissimilarity, number_of_dimensions, effort).by_smacof(
        disparities.ratio
    )


@command(
    "To Configuration (interval mds)...", name="{dissimilarity}_interval", labels=LABELS, each=False
)
def interval(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    effort: Effort = Effort(),
) -> Configuration:
    """Find points whose distances rise along a straight line with the dissimilarities."""
    search = Scaling(session, dissimilarity, number_of_dimensions, effort)
    return search.by_smacof(disparities.interval)


@command(
    "To Configuration (i-spline mds)...", name="{dissimilarity}_ispline", labels=LABELS, each=False
)
def ispline(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    spline: Spline = Spline(order_of_i_spline=1),
    effort: Effort = Effort(),
) -> Configuration:
    """Find points whose distances rise along a spline with the dissimilarities."""
    search = Scaling(session, dissimilarity, number_of_dimensions, effort)
    return search.by_smacof(spline.model(dissimilarity))


@command(
    "To Configuration (monotone mds)...", name="{dissimilarity}_monotone", labels=LABELS, each=False
)
def monotone(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    handling_of_ties: Ties = "Primary approach",
    effort: Effort = Effort(),
) -> Configuration:
    """Find points whose distances have the order of the dissimilarities."""
    search = Scaling(session, dissimilarity, number_of_dimensions, effort)
    return search.by_smacof(disparities.monotone(handling_of_ties))


@command("To Configuration (kruskal)...", labels=LABELS, each=False)
def kruskal(
    session: Session,
    dissimilarity: Dissimilarity,
    number_of_dimensions: Natural = 2,
    distance_metric: Natural = 2,
    handling_of_ties: Ties = "Primary approach",
    stress_measure: KruskalMeasure = "Kruskal's stress-1",
    effort: Effort = Effort(),
) -> Configuration:
    """Minimize Kruskal's stress in a Minkowski metric: 1 is city block, and 2 Euclidean."""
    search = Scaling(session, dissimilarity, number_of_dimensions, effort)
    return search.by_kruskal(distance_metric, handling_of_ties, stress_measure)
