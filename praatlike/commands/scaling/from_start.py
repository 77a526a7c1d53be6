"""Multidimensional scaling of a Dissimilarity, starting from a given Configuration."""

from praatlike.commands.scaling.search import LABELS, Effort, Scaling
from praatlike.commands.scaling.stress import KruskalMeasure, Spline
from praatlike.numerics.scaling import disparities
from praatlike.numerics.scaling.disparities import Ties
from praatlike.objects.configuration import Configuration, Dissimilarity
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session


@command("To Configuration (absolute mds)...", name="{dissimilarity}_absolute", labels=LABELS)
def absolute(
    session: Session, start: Configuration, dissimilarity: Dissimilarity, effort: Effort
) -> Configuration:
    """Move the points until their distances equal the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(disparities.absolute)


@command("To Configuration (ratio mds)...", name="{dissimilarity}_ratio", labels=LABELS)
def ratio(
    session: Session, start: Configuration, dissimilarity: Dissimilarity, effort: Effort
) -> Configuration:
    """Move the points until their distances are proportional to the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(disparities.ratio)


@command("To Configuration (interval mds)...", name="{dissimilarity}_interval", labels=LABELS)
def interval(
    session: Session, start: Configuration, dissimilarity: Dissimilarity, effort: Effort
) -> Configuration:
    """Move the points until their distances rise along a straight line with the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(disparities.interval)


@command("To Configuration (i-spline mds)...", name="{dissimilarity}_ispline", labels=LABELS)
def ispline(
    session: Session,
    start: Configuration,
    dissimilarity: Dissimilarity,
    spline: Spline = Spline(order_of_i_spline=1),
    effort: Effort = Effort(),
) -> Configuration:
    """Move the points until their distances rise along a spline with the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(spline.model(dissimilarity))


@command("To Configuration (monotone mds)...", name="{dissimilarity}_monotone", labels=LABELS)
def monotone(
    session: Session,
    start: Configuration,
    dissimilarity: Dissimilarity,
    handling_of_ties: Ties = "Primary approach",
    effort: Effort = Effort(),
) -> Configuration:
    """Move the points until their distances have the order of the dissimilarities."""
    search = Scaling(session, dissimilarity, start, effort)
    return search.by_smacof(disparities.monotone(handling_of_ties))


@command("To Configuration (kruskal)...", name="{dissimilarity}_kruskal", labels=LABELS)
def kruskal(
    session: Session,
    start: Configuration,
    dissimilarity: Dissimilarity,
    handling_of_ties: Ties = "Primary approach",
    stress_measure: KruskalMeasure = "Kruskal's stress-1",
    effort: Effort = Effort(),
) -> Configuration:
    """Move the points to minimize Kruskal's stress, in their own metric."""
    search = Scaling(session, dissimilarity, start, effort)
    return search.by_kruskal(start.metric, handling_of_ties, stress_measure)
