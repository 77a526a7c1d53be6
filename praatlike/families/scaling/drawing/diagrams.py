"""Shepard diagrams and their kin, which show how well a multidimensional scaling fits."""

from typing import NamedTuple

import numpy as np

from praatlike.families.scaling.commands.distances import between_points
from praatlike.families.scaling.commands.stress import Spline, fitted, paired, pairs_of
from praatlike.families.scaling.configuration import Configuration, Dissimilarity, Distance
from praatlike.families.shared.plot_fields import Bounds, Mark
from praatlike.families.shared.plots import garnish_plot, mark_points, set_plot_axes
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scaling import disparities
from praatlike.numerics.scaling.disparities import Model, Ties
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


class _Diagram(NamedTuple):
    proximity_range: Bounds = Bounds()
    distance_range: Bounds = Bounds()
    mark: Mark = Mark()
    garnish: bool = True

    def draw(self, session: Session, x: FloatArray, y: FloatArray) -> None:
        picture = session.part(Picture)
        set_plot_axes(picture, (self.proximity_range, self.distance_range), x, y)
        mark_points(picture, x, y, self.mark)
        if self.garnish:
            garnish_plot(picture, "Dissimilarity", "Distance")

    def draw_fit(
        self, session: Session, points: Configuration, dissimilarity: Dissimilarity, model: Model
    ) -> None:
        x, distances = paired(session, points, dissimilarity)
        self.draw(session, x, fitted(model, x, distances))


@command("Draw scatter diagram...", changes=False)
def scatter_diagram(
    session: Session,
    points: Configuration,
    distance: Distance,
    minimum_x_distance: float = 0.0,
    maximum_x_distance: float = 0.0,
    minimum_y_distance: float = 0.0,
    maximum_y_distance: float = 0.0,
    mark: Mark = Mark(),
    garnish: bool = True,
) -> None:
    """Plot the distances in the configuration against the given ones."""
    cells = distance.square_cells()
    check_equal_sizes([distance, points], 0)
    upper = np.triu_indices(len(cells), 1)
    x, y = cells[upper], between_points(session, points).values[upper]
    x_range = Bounds(minimum_x_distance, maximum_x_distance)
    y_range = Bounds(minimum_y_distance, maximum_y_distance)
    _Diagram(x_range, y_range, mark, garnish).draw(session, x, y)


@command("Draw Shepard diagram...", changes=False)
def shepard_diagram_of_distances(
    session: Session,
    dissimilarity: Dissimilarity,
    distance: Distance,
    dissimilarity_range: Bounds,
    distance_range: Bounds,
    mark: Mark,
    garnish: bool = True,
) -> None:
    """Plot the distances against the dissimilarities."""
    pairs = pairs_of(dissimilarity, distance)
    x, y = pairs.dissimilarities, pairs.pick(distance.square_cells())
    _Diagram(dissimilarity_range, distance_range, mark, garnish).draw(session, x, y)


@command("Draw Shepard diagram...", changes=False)
def shepard_diagram(
    session: Session, points: Configuration, dissimilarity: Dissimilarity, diagram: _Diagram
) -> None:
    """Plot the distances in the configuration against the dissimilarities."""
    diagram.draw(session, *paired(session, points, dissimilarity))


@command("Draw monotone regression...", changes=False)
def monotone_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    handling_of_ties: Ties = "Primary approach",
    diagram: _Diagram = _Diagram(),
) -> None:
    """Plot the rising function that fits the distances best, scaled to a mean square of 1."""
    diagram.draw_fit(session, points, dissimilarity, disparities.monotone(handling_of_ties))


@command("Draw i-spline regression...", changes=False)
def spline_regression(
    session: Session,
    points: Configuration,
    dissimilarity: Dissimilarity,
    spline: Spline,
    diagram: _Diagram,
) -> None:
    """Plot the rising spline that fits the distances best, scaled to a mean square of 1."""
    diagram.draw_fit(session, points, dissimilarity, spline.model(dissimilarity))


@command("Draw interval regression...", changes=False)
def interval_regression(
    session: Session, points: Configuration, dissimilarity: Dissimilarity, diagram: _Diagram
) -> None:
    """Plot the straight line that fits the distances best, scaled to a mean square of 1."""
    diagram.draw_fit(session, points, dissimilarity, disparities.interval)


@command("Draw ratio regression...", changes=False)
def ratio_regression(
    session: Session, points: Configuration, dissimilarity: Dissimilarity, diagram: _Diagram
) -> None:
    """Plot the multiple of the dissimilarities that has a mean square of 1."""
    diagram.draw_fit(session, points, dissimilarity, disparities.ratio)


@command("Draw absolute regression...", changes=False)
def absolute_regression(
    session: Session, points: Configuration, dissimilarity: Dissimilarity, diagram: _Diagram
) -> None:
    """Plot the dissimilarities against themselves, as absolute scaling fits them."""
    diagram.draw_fit(session, points, dissimilarity, disparities.absolute)
