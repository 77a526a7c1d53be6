"""Concentration ellipses: where groups of points lie in a plane."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import check_level
from praatlike.families.shared.plots import Ends, label_points, set_plot_axes
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import group_codes
from praatlike.numerics.multivariate.hypotheses import mean_region_sigmas
from praatlike.objects.grid import label_position
from praatlike.picture.picture import Picture
from praatlike.runtime.session import Session

_POINTS = 101

Radius = Callable[[FloatArray], FloatArray]  # in standard deviations, from the group sizes


class PointGroups(NamedTuple):
    """The size (g,), centroid (g, 2) and sums of squares and cross products (g, 2, 2) of each."""

    labels: list[str]
    sizes: FloatArray
    centroids: FloatArray
    sscps: FloatArray

    @classmethod
    def of_points(cls, x: FloatArray, y: FloatArray, labels: Sequence[str]) -> "PointGroups":
        """Group the points by their labels, leaving out the undefined ones."""
        names, codes = group_codes(labels)
        defined = np.isfinite(x) & np.isfinite(y)
        points, codes = np.stack((x[defined], y[defined])), codes[defined]
        sizes = np.bincount(codes, minlength=len(names)).astype(np.float64)
        centroids = np.array([np.bincount(codes, row, len(names)) / sizes for row in points])
        dx, dy = points - centroids[:, codes]
        xx, xy, yy = (np.bincount(codes, row, len(names)) for row in (dx * dx, dx * dy, dy * dy))
        return cls(names, sizes, centroids.T, np.array([[xx, xy], [xy, yy]]).transpose(2, 0, 1))


def sigmas(number: float) -> Radius:
    return lambda sizes: np.where(sizes > 1, number, math.nan)


def confidence(level: float) -> Radius:
    """The region that holds the true mean with a given probability, by Hotelling's T squared."""
    check_level(level)
    return lambda sizes: np.array([mean_region_sigmas(level, n) for n in sizes.tolist()])


def draw_ellipses(
    session: Session,
    groups: PointGroups,
    radius: Radius,
    ranges: tuple[Ends, Ends],
    label_size: float = 0.0,
    only: str | None = None,
) -> None:
    """Set the axes, by default around all the ellipses, and draw them all or `only` one."""
    if only is not None:
        label_position(only, groups.labels, "group")
    picture, radii = session.part(Picture), radius(groups.sizes)
    wanted = np.array([only in (None, label) for label in groups.labels], dtype=bool)
    shown = wanted & np.isfinite(radii)
    if not shown.any():
        raise ScriptError(
            "There are too few points for an ellipse.",
            hint="A sigma ellipse needs 2 points with one label, and a confidence ellipse 3.",
        )
    shapes = groups.sscps * (radii**2 / (groups.sizes - 1))[:, np.newaxis, np.newaxis]
    reach = np.sqrt(np.maximum(shapes[:, [0, 1], [0, 1]], 0))
    edges = np.concatenate((groups.centroids - reach, groups.centroids + reach))
    set_plot_axes(picture, ranges, edges[:, 0], edges[:, 1], may_reverse=True)
    if skipped := int((wanted & ~shown).sum()):
        session.warn(f"{skipped} of the {len(shown)} groups have too few points for an ellipse.")
    centroids = groups.centroids[shown]
    picture.curve(*_outlines(centroids, reach[shown], shapes[shown, 0, 1]))
    if label_size > 0:
        labels = [label for label, is_shown in zip(groups.labels, shown, strict=True) if is_shown]
        label_points(picture, centroids[:, 0], centroids[:, 1], labels, label_size)


def _outlines(
    centroids: FloatArray, reach: FloatArray, covariances: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """Two cosines make an ellipse if the cosine of their phase difference is the correlation."""
    correlations = np.nan_to_num(covariances / reach[:, 0] / reach[:, 1]).clip(-1, 1)
    angles = np.append(np.linspace(0, 2 * math.pi, _POINTS), math.nan)
    x = centroids[:, :1] + reach[:, :1] * np.cos(angles)
    y = centroids[:, 1:] + reach[:, 1:] * np.cos(angles + np.arccos(correlations)[:, np.newaxis])
    return x.ravel(), y.ravel()
