"""Eigenvalues and eigenvectors, against their numbers."""

import math
from typing import Literal

import numpy as np

from praatlike.commands.drawing.plots import (
    axis_range,
    garnish_side,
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
from praatlike.runtime.fields import Positive
from praatlike.runtime.session import Session

_MOST_NUMBERED = 20  # along the horizontal axis


@command("Draw eigenvalues...", changes=False)
def eigenvalues(
    session: Session,
    eigen: EigenSystem,
    left_eigenvalue_range: int = 0,
    right_eigenvalue_range: int = 0,
    left_amplitude_range: float = 0.0,
    right_amplitude_range: float = 0.0,
    fraction_of_eigenvalues_summed: bool = False,
    cumulative: bool = False,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    garnish: bool = True,
) -> None:
    """Draw a scree plot: the eigenvalues or their running sum, also as fractions of the total."""
    picture, values = session.part(Picture), eigen.eigenvalues
    shown = part(left_eigenvalue_range, right_eigenvalue_range, len(values), "eigenvalue")
    y = (values.cumsum() if cumulative else values)[shown]
    if fraction_of_eigenvalues_summed:
        y = y / values.sum()
    set_cell_axes(
        picture,
        shown,
        axis_range(left_amplitude_range, right_amplitude_range, y, may_reverse=False),
    )
    picture.marks(numbers_of(shown), y, mark_size, mark_string)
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


@command("Draw eigenvector...", changes=False)
def eigenvector(
    session: Session,
    eigen: EigenSystem,
    eigenvector_number: int = 1,
    component_loadings: bool = False,
    left_element_range: int = 0,
    right_element_range: int = 0,
    left_amplitude_range: float = -1.0,
    right_amplitude_range: float = 1.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    connect_points: bool = True,
    garnish: bool = True,
) -> None:
    """Draw the elements of an eigenvector; as loadings, times the root of its eigenvalue."""
    picture = session.part(Picture)
    which = checked_position(eigenvector_number, len(eigen.eigenvalues), "eigenvector")
    shown = part(left_element_range, right_element_range, eigen.eigenvectors.shape[1], "element")
    x, y = numbers_of(shown), eigen.eigenvectors[which, shown]
    if component_loadings:
        y = y * np.sqrt(eigen.eigenvalues[which])
    picture.set_axes(
        *axis_range(0, 0, x),
        *axis_range(left_amplitude_range, right_amplitude_range, y, may_reverse=False),
    )
    picture.marks(x, y, mark_size, mark_string)
    if connect_points:
        picture.curve(x, y)
    if garnish:
        _garnish_elements(picture, [])


@command("Draw eigenvector...", each=False, changes=False)
def canonical_weights(
    session: Session,
    cca: CCA,
    x_or_y: Literal["y", "x"] = "y",
    eigenvector_number: int = 1,
    component_loadings: bool = False,
    left_element_range: int = 0,
    right_element_range: int = 0,
    left_amplitude_range: float = -1.0,
    right_amplitude_range: float = 1.0,
    mark_size: Positive = 1.0,
    mark_string: str = "+",
    connect_points: bool = True,
    garnish: bool = True,
) -> None:
    """Draw the weights of one canonical variate, of the dependent (y) or the other (x) set."""
    eigen, labels = (cca.y, cca.y_labels) if x_or_y == "y" else (cca.x, cca.x_labels)
    ranges = left_element_range, right_element_range, left_amplitude_range, right_amplitude_range
    eigenvector(
        session,
        eigen,
        eigenvector_number,
        component_loadings,
        *ranges,
        mark_size,
        mark_string,
        connect_points,
        garnish=False,
    )
    if garnish:
        _garnish_elements(session.part(Picture), labels)


def _garnish_elements(picture: Picture, labels: list[str]) -> None:
    """Mark the first and the last element, by their labels if there are any."""
    left, right, bottom, top = picture.axes
    ends, is_labelled = sorted({math.ceil(left), math.floor(right)}), any(labels)
    margins.inner_box(picture)
    margins.marks_at(
        picture, "bottom", ends, [labels[i - 1] if is_labelled else str(i) for i in ends]
    )
    if not is_labelled:
        margins.margin_text(picture, "bottom", "Element number")
    garnish_side(picture, "left")
    if bottom < 0 < top:
        margins.marks_at(picture, "left", [0.0], ["0"], dotted=True)
