"""Scree plots of eigenvalues, and plots of the elements of an eigenvector."""

import math
from typing import Literal, NamedTuple

import numpy as np

from praatlike.commands.drawing.fields import Bounds, IndexRange, Mark
from praatlike.commands.drawing.plots import (
    axis_range,
    extent,
    garnish_side,
    mark_zero,
    numbers_of,
    part,
    set_cell_axes,
)
from praatlike.objects.cca import CCA
from praatlike.objects.eigen import EigenSystem
from praatlike.objects.grid import checked_position
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session

_MOST_NUMBERED = 20  # along the horizontal axis


@command("Draw eigenvalues...", changes=False)
def eigenvalues(
    session: Session,
    eigen: EigenSystem,
    eigenvalue_range: IndexRange = IndexRange(),
    amplitude_range: Bounds = Bounds(),
    fraction_of_eigenvalues_summed: bool = False,
    cumulative: bool = False,
    mark: Mark = Mark(),
    garnish: bool = True,
) -> None:
    """Draw a scree plot: the eigenvalues or their running sum, also as fractions of the total."""
    picture, values = session.part(Picture), eigen.eigenvalues
    shown = part(eigenvalue_range, len(values), "eigenvalue")
    y = (values.cumsum() if cumulative else values)[shown]
    if fraction_of_eigenvalues_summed:
        y = y / values.sum()
    set_cell_axes(picture, shown, axis_range(amplitude_range, y))
    picture.marks(numbers_of(shown), y, *mark)
    if garnish:
        kind = "cumulative " * cumulative + "fractional " * fraction_of_eigenvalues_summed
        margins.inner_box(picture)
        garnish_side(picture, "left", f"{kind}eigenvalue".capitalize())
        margins.marks_every(picture, "bottom", math.ceil(len(y) / _MOST_NUMBERED))
        margins.margin_text(picture, "bottom", "Index")


@command("Draw eigenvalues (scree)...", changes=False)
def scree(session: Session, eigen: EigenSystem) -> None:
    """Withdrawn, as in Praat: it only warns. Use `Draw eigenvalues`."""
    session.warn('"Draw eigenvalues (scree)..." was withdrawn. Use "Draw eigenvalues..." instead.')


class _VectorPlot(NamedTuple):
    eigenvector_number: int = 1
    component_loadings: bool = False
    element_range: IndexRange = IndexRange()
    amplitude_range: Bounds = Bounds(-1.0, 1.0)
    mark: Mark = Mark()
    connect_points: bool = True
    garnish: bool = True


@command("Draw eigenvector...", changes=False)
def eigenvector(session: Session, eigen: EigenSystem, plot: _VectorPlot) -> None:
    """Draw the elements of an eigenvector; as loadings, times the root of its eigenvalue."""
    _draw_vector(session.part(Picture), eigen, [], plot)


@command("Draw eigenvector...", each=False, changes=False)
def canonical_weights(
    session: Session, cca: CCA, x_or_y: Literal["y", "x"] = "y", plot: _VectorPlot = _VectorPlot()
) -> None:
    """Draw the weights of one canonical variate, of the dependent (y) or the other (x) set."""
    eigen, labels = (cca.y, cca.y_labels) if x_or_y == "y" else (cca.x, cca.x_labels)
    _draw_vector(session.part(Picture), eigen, labels, plot)


def _draw_vector(
    picture: Picture, eigen: EigenSystem, labels: list[str], plot: _VectorPlot
) -> None:
    which = checked_position(plot.eigenvector_number, len(eigen.eigenvalues), "eigenvector")
    shown = part(plot.element_range, eigen.eigenvectors.shape[1], "element")
    x, y = numbers_of(shown), eigen.eigenvectors[which, shown]
    if plot.component_loadings:
        y = y * np.sqrt(eigen.eigenvalues[which])
    picture.set_axes(*extent(x), *axis_range(plot.amplitude_range, y))
    picture.marks(x, y, *plot.mark)
    if plot.connect_points:
        picture.curve(x, y)
    if plot.garnish:
        _garnish_elements(picture, labels)


def _garnish_elements(picture: Picture, labels: list[str]) -> None:
    """Mark the first and the last element, by their labels if there are any."""
    left, right = picture.axes[:2]
    ends, is_labelled = sorted({math.ceil(left), math.floor(right)}), any(labels)
    names = [labels[i - 1] if is_labelled else str(i) for i in ends]
    margins.inner_box(picture)
    margins.marks_at(picture, "bottom", ends, names)
    if not is_labelled:
        margins.margin_text(picture, "bottom", "Element number")
    garnish_side(picture, "left")
    mark_zero(picture, "left")
