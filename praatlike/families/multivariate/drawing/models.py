"""Drawing eigenvalues, eigenvectors, and the boundary of a logistic regression."""

import math
from typing import Literal, NamedTuple

import numpy as np

from praatlike.errors import ScriptError, suggestion
from praatlike.families.multivariate.cca import CCA
from praatlike.families.multivariate.eigen import EigenSystem
from praatlike.families.multivariate.regression import Factor, LogisticRegression
from praatlike.families.shared.clipping import clipped_lines
from praatlike.families.shared.plot_fields import Bounds, IndexRange, Mark
from praatlike.families.shared.plots import (
    axis_range,
    extent,
    garnish_plot,
    garnish_side,
    mark_zero,
    numbers_of,
    part,
    set_cell_axes,
)
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import checked_position
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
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


@command("Draw boundary...", changes=False)
def boundary(
    session: Session,
    model: LogisticRegression,
    horizontal_factor: str = "",
    horizontal_range: Bounds = Bounds(),
    vertical_factor: str = "",
    vertical_range: Bounds = Bounds(),
    garnish: bool = True,
) -> None:
    """Draw the line of even odds, with any other factors at the middle of their ranges."""
    picture = session.part(Picture)
    x, y = _factor(model, horizontal_factor), _factor(model, vertical_factor)
    if x is y:
        raise ScriptError("A boundary needs two different factors.")
    across = axis_range(horizontal_range, _extremes(x), may_reverse=True)
    up = axis_range(vertical_range, _extremes(y), may_reverse=True)
    picture.set_axes(*across, *up)
    others = (factor for factor in model.factors if factor is not x and factor is not y)
    intercept = model.intercept + sum(f.coefficient * _extremes(f).mean() for f in others)
    # Solve for the factor with the larger effect, which also serves a level or an upright line.
    if abs(x.coefficient / picture.x_scale) < abs(y.coefficient / picture.y_scale):
        ends = across, -(intercept + x.coefficient * np.array(across)) / y.coefficient
    else:
        ends = -(intercept + y.coefficient * np.array(up)) / x.coefficient, up
    clipped_lines(picture, *np.hsplit(np.array(ends), 2))
    if garnish:
        garnish_plot(picture, x.label, y.label)


def _factor(model: LogisticRegression, label: str) -> Factor:
    labels = [factor.label for factor in model.factors]
    if label not in labels:
        hint = suggestion(label, labels) or "Info lists its factors."
        raise ScriptError(f'The LogisticRegression has no factor "{label}".', hint)
    return model.factors[labels.index(label)]


def _extremes(factor: Factor) -> FloatArray:
    return np.array([factor.minimum, factor.maximum])
