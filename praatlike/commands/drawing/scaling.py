"""How well a scaling fits: a mark for each pair of points, against its dissimilarity."""

import numpy as np

from praatlike.commands.drawing.plots import axis_range, garnish_plot, mark_points
from praatlike.commands.ranges import check_equal_sizes
from praatlike.commands.scaling.distances import between_points
from praatlike.commands.scaling.stress import pairs_of, spline_model
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scaling import disparities
from praatlike.numerics.scaling.disparities import Model, Ties
from praatlike.numerics.scaling.stress import standard_size
from praatlike.objects.configuration import Configuration, Dissimilarity, Distance
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Positive
from praatlike.runtime.session import Session


def _diagram(
    session: Session,
    x: FloatArray,
    y: FloatArray,
    ranges: tuple[float, float, float, float],
    mark_size: float,
    mark: str,
    garnish: bool,
) -> None:
    picture, (left, right, bottom, top) = session.part(Picture), ranges
    picture.set_axes(
        *axis_range(left, right, x, may_reverse=False),
        *axis_range(bottom, top, y, may_reverse=False),
    )
    mark_points(picture, x, y, mark_size, mark)
    if garnish:
        garnish_plot(picture, "Dissimilarity", "Distance")


def _fitted(
    session: Session, points: Configuration, dissimilarity: Dissimilarity, model: Model | None
) -> tuple[FloatArray, FloatArray]:
    """The dissimilarity of each pair, and its disparity or, without a model, its distance."""
    pairs = pairs_of(dissimilarity, points)
    x, y = pairs.dissimilarities, pairs.pick(between_points(session, points).values)
    if model is not None:
        y = x if model is disparities.absolute else standard_size(model(x)(y))
    return x, y


@command("Draw scatter diagram...", changes=False)
def scatter_diagram(
    session: Session,
    points: Configuration,
    distance: Distance,
    minimum_x_distance: float = 0.0,
    maximum_x_distance: float = 0.0,
    minimum_y_distance: float = 0.0,
    maximum_y_distance: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the distances in the configuration against the given ones."""
    cells = distance.square_cells()
    check_equal_sizes([distance, points], 0)
    upper = np.triu_indices(len(cells), 1)
    x, y = cells[upper], between_points(session, points).values[upper]
    ranges = minimum_x_distance, maximum_x_distance, minimum_y_distance, maximum_y_distance
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw Shepard diagram...", changes=False)
def shepard_diagram_of_distances(
    session: Session,
    dissimilarity: Dissimilarity,
    distance: Distance,
    left_dissimilarity_range: float = 0.0,
    right_dissimilarity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the distances against the dissimilarities."""
    pairs = pairs_of(dissimilarity, distance)
    x, y = pairs.dissimilarities, pairs.pick(distance.square_cells())
    ranges = (
        left_dissimilarity_range,
        right_dissimilarity_range,
        left_distance_range,
        right_distance_range,
    )
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw Shepard diagram...", changes=False)
def shepard_diagram(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    left_proximity_range: float = 0.0,
    right_proximity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the distances in the configuration against the dissimilarities."""
    x, y = _fitted(session, points, dissimilarity, None)
    ranges = left_proximity_range, right_proximity_range, left_distance_range, right_distance_range
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw monotone regression...", changes=False)
def monotone_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    handling_of_ties: Ties = "Primary approach",
    left_proximity_range: float = 0.0,
    right_proximity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the rising function that fits the distances best, scaled to a mean square of 1."""
    x, y = _fitted(session, points, dissimilarity, disparities.monotone(handling_of_ties))
    ranges = left_proximity_range, right_proximity_range, left_distance_range, right_distance_range
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw i-spline regression...", changes=False)
def spline_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    number_of_interior_knots: int = 1,
    order_of_i_spline: int = 3,
    left_proximity_range: float = 0.0,
    right_proximity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the rising spline that fits the distances best, scaled to a mean square of 1."""
    model = spline_model(dissimilarity, number_of_interior_knots, order_of_i_spline)
    x, y = _fitted(session, points, dissimilarity, model)
    ranges = left_proximity_range, right_proximity_range, left_distance_range, right_distance_range
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw interval regression...", changes=False)
def interval_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    left_proximity_range: float = 0.0,
    right_proximity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the straight line that fits the distances best, scaled to a mean square of 1."""
    x, y = _fitted(session, points, dissimilarity, disparities.interval)
    ranges = left_proximity_range, right_proximity_range, left_distance_range, right_distance_range
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw ratio regression...", changes=False)
def ratio_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    left_proximity_range: float = 0.0,
    right_proximity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the multiple of the dissimilarities that has a mean square of 1."""
    x, y = _fitted(session, points, dissimilarity, disparities.ratio)
    ranges = left_proximity_range, right_proximity_range, left_distance_range, right_distance_range
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)


@command("Draw absolute regression...", changes=False)
def absolute_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    left_proximity_range: float = 0.0,
    right_proximity_range: float = 0.0,
    left_distance_range: float = 0.0,
    right_distance_range: float = 0.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Plot the dissimilarities against themselves, as absolute scaling fits them."""
    x, y = _fitted(session, points, dissimilarity, disparities.absolute)
    ranges = left_proximity_range, right_proximity_range, left_distance_range, right_distance_range
    _diagram(session, x, y, ranges, mark_size, mark_string, garnish)
