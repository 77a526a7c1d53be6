"""The ellipses of an SSCP, and of the groups of a Discriminant or a Configuration."""

from typing import NamedTuple

import numpy as np

from praatlike.commands.drawing.concentration import (
    Groups,
    Radius,
    confidence,
    draw_ellipses,
    sigmas,
)
from praatlike.commands.drawing.plots import Range, garnish_plot
from praatlike.objects.configuration import Configuration
from praatlike.objects.discriminant import Discriminant
from praatlike.objects.grid import checked_position
from praatlike.objects.sscp import SSCP
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive
from praatlike.runtime.session import Session


class _Plane(NamedTuple):
    groups: Groups
    titles: tuple[str, str] = ("", "")


def _sscp_plane(sscp: SSCP, *dimensions: int) -> _Plane:
    at = [checked_position(number, min(sscp.shape), "dimension") for number in dimensions]
    sizes, part = (
        np.array([sscp.n_observations], np.float64),
        sscp.symmetric_cells()[np.ix_(at, at)],
    )
    return _Plane(Groups([""], sizes, sscp.centroid[np.newaxis, at], part[np.newaxis]))


def _discriminant_plane(discriminant: Discriminant, is_projected: bool, *dimensions: int) -> _Plane:
    if is_projected:
        basis, noun = discriminant.eigenvectors, "discriminant function"
        titles = [f"function {i + 1}" for i in range(len(basis))]
    else:
        basis, noun, titles = (
            np.eye(discriminant.dimension),
            "dimension",
            discriminant.column_labels,
        )
    at = [checked_position(number, len(basis), noun) for number in dimensions]
    plane, scatter = basis[at], discriminant.scatter
    centroids, sscps = scatter.centroids @ plane.T, plane @ scatter.sscps @ plane.T
    projected = Groups(discriminant.group_labels, scatter.counts, centroids, sscps)
    return _Plane(projected, (titles[at[0]], titles[at[1]]))


def _configuration_plane(points: Configuration, *dimensions: int) -> _Plane:
    at = [checked_position(number, points.n_columns, "dimension") for number in dimensions]
    x, y = points.values[:, at].T
    titles = points.column_labels[at[0]], points.column_labels[at[1]]
    return _Plane(Groups.of_points(x, y, points.row_labels), titles)


def _draw(
    session: Session,
    plane: _Plane,
    radius: Radius,
    x_range: Range,
    y_range: Range,
    garnish: bool,
    label_size: float = 0.0,
    only: str | None = None,
) -> None:
    draw_ellipses(session, plane.groups, radius, x_range, y_range, label_size, only)
    if garnish:
        garnish_plot(session.part(Picture), *plane.titles)


@command("Draw sigma ellipse...", changes=False)
def sscp_sigma_ellipse(
    session: Session,
    sscp: SSCP,
    number_of_sigmas: Positive = 1.0,
    index_for_x_axis: Natural = 1,
    index_for_y_axis: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw the ellipse at some standard deviations from the centroid."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _sscp_plane(sscp, index_for_x_axis, index_for_y_axis)
    _draw(session, plane, sigmas(number_of_sigmas), x_range, y_range, garnish)


@command("Draw confidence ellipse...", changes=False)
def sscp_confidence_ellipse(
    session: Session,
    sscp: SSCP,
    confidence_level: Positive = 0.95,
    index_for_x_axis: Natural = 1,
    index_for_y_axis: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw the confidence region of the centroid."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _sscp_plane(sscp, index_for_x_axis, index_for_y_axis)
    _draw(session, plane, confidence(confidence_level), x_range, y_range, garnish)


@command("Draw sigma ellipses...", changes=False)
def discriminant_sigma_ellipses(
    session: Session,
    discriminant: Discriminant,
    number_of_sigmas: Positive = 1.0,
    discriminant_plane: bool = True,
    x_dimension: int = 1,
    y_dimension: int = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw each group's ellipse, in the plane of two discriminant functions or of two columns."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _discriminant_plane(discriminant, discriminant_plane, x_dimension, y_dimension)
    _draw(session, plane, sigmas(number_of_sigmas), x_range, y_range, garnish, label_size)


@command("Draw one sigma ellipse...", changes=False)
def discriminant_sigma_ellipse(
    session: Session,
    discriminant: Discriminant,
    label: str = "",
    number_of_sigmas: Positive = 1.0,
    discriminant_plane: bool = True,
    x_dimension: int = 1,
    y_dimension: int = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw one group's ellipse, by default on axes that hold all the groups."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _discriminant_plane(discriminant, discriminant_plane, x_dimension, y_dimension)
    _draw(session, plane, sigmas(number_of_sigmas), x_range, y_range, garnish, label_size, label)


@command("Draw confidence ellipses...", changes=False)
def discriminant_confidence_ellipses(
    session: Session,
    discriminant: Discriminant,
    confidence_level: Positive = 0.95,
    discriminant_plane: bool = True,
    x_dimension: int = 1,
    y_dimension: int = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw the confidence region of each group's centroid."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _discriminant_plane(discriminant, discriminant_plane, x_dimension, y_dimension)
    _draw(session, plane, confidence(confidence_level), x_range, y_range, garnish, label_size)


@command("Draw sigma ellipses...", changes=False)
def configuration_sigma_ellipses(
    session: Session,
    points: Configuration,
    number_of_sigmas: Positive = 1.0,
    horizontal_dimension: Natural = 1,
    vertical_dimension: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw an ellipse for the points of each row label."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _configuration_plane(points, horizontal_dimension, vertical_dimension)
    _draw(session, plane, sigmas(number_of_sigmas), x_range, y_range, garnish, label_size)


@command("Draw one sigma ellipse...", changes=False)
def configuration_sigma_ellipse(
    session: Session,
    points: Configuration,
    label: str = "",
    number_of_sigmas: Positive = 1.0,
    horizontal_dimension: Natural = 1,
    vertical_dimension: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw the ellipse of one row label, by default on axes that hold those of all labels."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _configuration_plane(points, horizontal_dimension, vertical_dimension)
    _draw(session, plane, sigmas(number_of_sigmas), x_range, y_range, garnish, label_size, label)


@command("Draw confidence ellipses...", changes=False)
def configuration_confidence_ellipses(
    session: Session,
    points: Configuration,
    confidence_level: Positive = 0.95,
    horizontal_dimension: Natural = 1,
    vertical_dimension: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw the confidence region of the centroid of each row label."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _configuration_plane(points, horizontal_dimension, vertical_dimension)
    _draw(session, plane, confidence(confidence_level), x_range, y_range, garnish, label_size)


@command("Draw one confidence ellipse...", changes=False)
def configuration_confidence_ellipse(
    session: Session,
    points: Configuration,
    label: str = "",
    confidence_level: Positive = 0.95,
    horizontal_dimension: Natural = 1,
    vertical_dimension: Natural = 2,
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    label_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Draw the confidence region of the centroid of one row label."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = _configuration_plane(points, horizontal_dimension, vertical_dimension)
    _draw(
        session, plane, confidence(confidence_level), x_range, y_range, garnish, label_size, label
    )
