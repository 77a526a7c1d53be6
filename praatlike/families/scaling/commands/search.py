"""Multidimensional scaling, from scratch or from a given Configuration."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.scaling.commands.distances import check_dimensions
from praatlike.families.scaling.commands.stress import KruskalMeasure, Spline, pairs_of
from praatlike.families.scaling.configuration import Configuration, Dissimilarity
from praatlike.numerics import minimizers
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import normalized
from praatlike.numerics.scaling import disparities, stress
from praatlike.numerics.scaling.disparities import Model, Ties
from praatlike.numerics.scaling.distances import binary_scale, classical_scaling
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session

LABELS = {"iterations": "Maximum number of iterations", "repetitions": "Number of repetitions"}
_FAINT = 1e-6


class Effort(NamedTuple):
    """The fields that say how long to search. They need `LABELS`."""

    tolerance: float = 1e-5
    iterations: Natural = 50
    repetitions: Natural = 1


class Scaling(NamedTuple):
    """`start` holds the first points, or the number of dimensions for classical scaling."""

    session: Session
    dissimilarity: Dissimilarity
    start: Configuration | int
    effort: Effort

    def by_smacof(self, model: Model) -> Configuration:
        pairs = self._pairs()
        are_lengths = pairs.dissimilarities[0] >= 0 and pairs.dissimilarities[-1] > 0
        if model in (disparities.absolute, disparities.ratio) and not are_lengths:
            raise ScriptError(
                "This model needs dissimilarities of at least 0, and some above 0.",
                hint="Interval and monotone scaling take any numbers.",
            )
        is_absolute = model is disparities.absolute
        scale = binary_scale(pairs.dissimilarities) if is_absolute else 1.0
        free_fit = model(pairs.dissimilarities / scale)
        fit = free_fit if is_absolute else lambda found: stress.standard_size(free_fit(found))
        poll = self.session.cancellation.poll
        points = self._best(pairs, lambda first: stress.smacof(pairs, fit, first, poll), 1)
        if isinstance(self.start, Configuration):
            return self.start.moved_to(scale * points)
        return Configuration.of(scale * points, self.dissimilarity.row_labels)

    def by_kruskal(self, metric: int, ties: Ties, measure: stress.Measure) -> Configuration:
        pairs, poll = self._pairs(), self.session.cancellation.poll
        fit = disparities.monotone(ties)(pairs.dissimilarities)
        points = self._best(
            pairs, lambda first: stress.kruskal(pairs, fit, first, metric, measure, poll), 3
        )
        return Configuration.of(points, self.dissimilarity.row_labels, metric)

    def _pairs(self) -> stress.Pairs:
        return pairs_of(self.dissimilarity, None if isinstance(self.start, int) else self.start)

    def _first_points(self, pairs: stress.Pairs) -> FloatArray:
        if isinstance(self.start, Configuration):
            if not np.ptp(self.start.defined_cells(), axis=0).any():
                raise ScriptError("The points to start from all coincide.", 'Use "Randomize".')
            return self.start.values
        check_dimensions(self.start, pairs.n_points)
        positive = pairs.dissimilarities - min(pairs.dissimilarities[0], 0)
        points = normalized(classical_scaling(pairs.to_matrix(positive), self.start), None)
        # Points that coincide, or a dimension that is all zeros, would stay so for ever.
        nudges: FloatArray = np.sin(np.arange(points.size) ** 2.0).reshape(points.shape)
        return points + _FAINT * normalized(nudges, None)

    def _best(
        self, pairs: stress.Pairs, descend: Callable[[FloatArray], minimizers.Path], patience: int
    ) -> FloatArray:
        """The end of the best of the repetitions. All but the first start at random."""
        first, (tolerance, iterations, repetitions) = self._first_points(pairs), self.effort
        best, lowest = first, math.inf
        for repetition in range(repetitions):
            start = self.session.random.uniform(-1, 1, first.shape) if repetition else first
            path = descend(start)
            path = minimizers.until_settled(path, iterations, tolerance, patience)
            points, stresses = minimizers.follow(path, start)
            if stresses[-1] < lowest:
                best, lowest = points, stresses[-1]
        if lowest == math.inf:
            raise ScriptError("The stress is undefined: the distances are all equal, or all 0.")
        return best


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


@command("To Configuration (absolute mds)...", name="{dissimilarity}_absolute", labels=LABELS)
def absolute_from_start(
    session: Session, start: Configuration, dissimilarity: Dissimilarity, effort: Effort
) -> Configuration:
    """Move the points until their distances equal the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(disparities.absolute)


@command("To Configuration (ratio mds)...", name="{dissimilarity}_ratio", labels=LABELS)
def ratio_from_start(
    session: Session, start: Configuration, dissimilarity: Dissimilarity, effort: Effort
) -> Configuration:
    """Move the points until their distances are proportional to the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(disparities.ratio)


@command("To Configuration (interval mds)...", name="{dissimilarity}_interval", labels=LABELS)
def interval_from_start(
    session: Session, start: Configuration, dissimilarity: Dissimilarity, effort: Effort
) -> Configuration:
    """Move the points until their distances rise along a straight line with the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(disparities.interval)


@command("To Configuration (i-spline mds)...", name="{dissimilarity}_ispline", labels=LABELS)
def ispline_from_start(
    session: Session,
    start: Configuration,
    dissimilarity: Dissimilarity,
    spline: Spline = Spline(order_of_i_spline=1),
    effort: Effort = Effort(),
) -> Configuration:
    """Move the points until their distances rise along a spline with the dissimilarities."""
    return Scaling(session, dissimilarity, start, effort).by_smacof(spline.model(dissimilarity))


@command("To Configuration (monotone mds)...", name="{dissimilarity}_monotone", labels=LABELS)
def monotone_from_start(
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
def kruskal_from_start(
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
