"""Concentration and confidence ellipses of groups."""

from typing import NamedTuple

import numpy as np

from praatlike.families.multivariate.concentration import (
    PointGroups,
    Radius,
    confidence,
    draw_ellipses,
    sigmas,
)
from praatlike.families.multivariate.discriminant import Discriminant
from praatlike.families.multivariate.sscp import SSCP
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.shared.plot_fields import Dimensions, Ranges
from praatlike.families.shared.plots import garnish_plot
from praatlike.families.tables.columns import matching
from praatlike.families.tables.plot_columns import Plane, texts
from praatlike.families.tables.table import Table
from praatlike.objects.grid import checked_position
from praatlike.picture.picture import Picture
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, written
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered


class _Indices(NamedTuple):
    index_for_x_axis: Natural = 1
    index_for_y_axis: Natural = 2


class _Projection(NamedTuple):
    discriminant_plane: bool = True
    x_dimension: int = 1
    y_dimension: int = 2


class _Framing(NamedTuple):
    ranges: Ranges = Ranges()
    label_size: Positive = 12.0
    garnish: bool = True


class _Scene(NamedTuple):
    groups: PointGroups
    titles: tuple[str, str] = ("", "")

    def draw(
        self, session: Session, radius: Radius, layout: _Framing, only: str | None = None
    ) -> None:
        draw_ellipses(session, self.groups, radius, layout.ranges, layout.label_size, only)
        if layout.garnish:
            garnish_plot(session.part(Picture), *self.titles)


def _sscp_plane(sscp: SSCP, indices: _Indices) -> _Scene:
    at = [checked_position(number, min(sscp.shape), "dimension") for number in indices]
    sizes = np.array([sscp.n_observations], np.float64)
    part = sscp.symmetric_cells()[np.ix_(at, at)]
    return _Scene(PointGroups([""], sizes, sscp.centroid[np.newaxis, at], part[np.newaxis]))


def _discriminant_plane(discriminant: Discriminant, projection: _Projection) -> _Scene:
    is_projected, *dimensions = projection
    if is_projected:
        basis, noun = discriminant.eigenvectors, "discriminant function"
        titles = numbered(len(basis), "function ")
    else:
        basis, noun = np.eye(discriminant.dimension), "dimension"
        titles = discriminant.column_labels
    at = [checked_position(number, len(basis), noun) for number in dimensions]
    plane, scatter = basis[at], discriminant.scatter
    centroids, sscps = scatter.centroids @ plane.T, plane @ scatter.sscps @ plane.T
    projected = PointGroups(discriminant.group_labels, scatter.counts, centroids, sscps)
    return _Scene(projected, (titles[at[0]], titles[at[1]]))


def _configuration_plane(points: Configuration, dimensions: Dimensions) -> _Scene:
    at = [checked_position(number, points.n_columns, "dimension") for number in dimensions]
    x, y = points.values[:, at].T
    titles = points.column_labels[at[0]], points.column_labels[at[1]]
    return _Scene(PointGroups.of_points(x, y, points.row_labels), titles)


@command("Draw sigma ellipse...", changes=False)
def sscp_sigma_ellipse(
    session: Session,
    sscp: SSCP,
    number_of_sigmas: Positive = 1.0,
    indices: _Indices = _Indices(),
    ranges: Ranges = Ranges(),
    garnish: bool = True,
) -> None:
    """Draw the ellipse at some standard deviations from the centroid."""
    plane = _sscp_plane(sscp, indices)
    plane.draw(session, sigmas(number_of_sigmas), _Framing(ranges, 0.0, garnish))


@command("Draw confidence ellipse...", changes=False)
def sscp_confidence_ellipse(
    session: Session,
    sscp: SSCP,
    confidence_level: Positive = 0.95,
    indices: _Indices = _Indices(),
    ranges: Ranges = Ranges(),
    garnish: bool = True,
) -> None:
    """Draw the confidence region of the centroid."""
    plane = _sscp_plane(sscp, indices)
    plane.draw(session, confidence(confidence_level), _Framing(ranges, 0.0, garnish))


@command("Draw sigma ellipses...", changes=False)
def discriminant_sigma_ellipses(
    session: Session,
    discriminant: Discriminant,
    number_of_sigmas: Positive = 1.0,
    projection: _Projection = _Projection(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw each group's ellipse, in the plane of two discriminant functions or of two columns."""
    _discriminant_plane(discriminant, projection).draw(session, sigmas(number_of_sigmas), layout)


@command("Draw one sigma ellipse...", changes=False)
def discriminant_sigma_ellipse(
    session: Session,
    discriminant: Discriminant,
    label: str = "",
    number_of_sigmas: Positive = 1.0,
    projection: _Projection = _Projection(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw one group's ellipse, by default on axes that hold all the groups."""
    plane = _discriminant_plane(discriminant, projection)
    plane.draw(session, sigmas(number_of_sigmas), layout, label)


@command("Draw confidence ellipses...", changes=False)
def discriminant_confidence_ellipses(
    session: Session,
    discriminant: Discriminant,
    confidence_level: Positive = 0.95,
    projection: _Projection = _Projection(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw the confidence region of each group's centroid."""
    plane = _discriminant_plane(discriminant, projection)
    plane.draw(session, confidence(confidence_level), layout)


@command("Draw sigma ellipses...", changes=False)
def configuration_sigma_ellipses(
    session: Session,
    points: Configuration,
    number_of_sigmas: Positive = 1.0,
    dimensions: Dimensions = Dimensions(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw an ellipse for the points of each row label."""
    _configuration_plane(points, dimensions).draw(session, sigmas(number_of_sigmas), layout)


@command("Draw one sigma ellipse...", changes=False)
def configuration_sigma_ellipse(
    session: Session,
    points: Configuration,
    label: str = "",
    number_of_sigmas: Positive = 1.0,
    dimensions: Dimensions = Dimensions(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw the ellipse of one row label, by default on axes that hold those of all labels."""
    _configuration_plane(points, dimensions).draw(session, sigmas(number_of_sigmas), layout, label)


@command("Draw confidence ellipses...", changes=False)
def configuration_confidence_ellipses(
    session: Session,
    points: Configuration,
    confidence_level: Positive = 0.95,
    dimensions: Dimensions = Dimensions(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw the confidence region of the centroid of each row label."""
    _configuration_plane(points, dimensions).draw(session, confidence(confidence_level), layout)


@command("Draw one confidence ellipse...", changes=False)
def configuration_confidence_ellipse(
    session: Session,
    points: Configuration,
    label: str = "",
    confidence_level: Positive = 0.95,
    dimensions: Dimensions = Dimensions(),
    layout: _Framing = _Framing(),
) -> None:
    """Draw the confidence region of the centroid of one row label."""
    plane = _configuration_plane(points, dimensions)
    plane.draw(session, confidence(confidence_level), layout, label)


class _Ellipse(NamedTuple):
    plane: Plane = Plane()
    number_of_sigmas: Positive = 2.0
    garnish: bool = True


@command("Draw ellipse (standard deviation)...", changes=False)
def ellipse(session: Session, table: Table, plot: _Ellipse) -> None:
    """Draw the ellipse at some standard deviations from the mean, on axes that span the data."""
    picture = session.part(Picture)
    everything = PointGroups.of_points(*plot.plane.lay_out(picture, table), [""] * table.n_rows)
    ranges = picture.axes[:2], picture.axes[2:]
    draw_ellipses(session, everything, sigmas(plot.number_of_sigmas), ranges)
    if plot.garnish:
        garnish_plot(picture)


@command("Draw ellipse where (standard deviation)...", changes=False)
def ellipse_where(
    session: Session, table: Table, plot: _Ellipse, condition: Formula = written("1")
) -> None:
    """Draw the ellipse of the rows for which a condition holds."""
    ellipse(session, matching(table, condition), plot)


class _EllipsePlot(NamedTuple):
    plane: Plane = Plane(horizontal_column="F2", vertical_column="F1")
    factor_column: str = "Vowel"
    number_of_sigmas: Positive = 1.0
    label_font_size: float = 12.0
    garnish: bool = True


@command("Draw ellipses...", changes=False)
def ellipses(session: Session, table: Table, plot: _EllipsePlot) -> None:
    """Draw an ellipse for each level of a factor. A font size of 0 leaves out their labels."""
    plane, radius = plot.plane, sigmas(plot.number_of_sigmas)
    groups = PointGroups.of_points(*plane.points(table), texts(table, plot.factor_column))
    draw_ellipses(session, groups, radius, plane.ranges, plot.label_font_size)
    if plot.garnish:
        garnish_plot(session.part(Picture), *plane.columns)


@command("Draw ellipses where...", changes=False)
def ellipses_where(
    session: Session, table: Table, plot: _EllipsePlot, condition: Formula = written("1")
) -> None:
    """Draw the ellipses of the rows for which a condition holds."""
    ellipses(session, matching(table, condition), plot)
