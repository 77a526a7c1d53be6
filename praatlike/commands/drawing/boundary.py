"""Drawing the line where a logistic regression finds both outcomes equally likely."""

import numpy as np

from praatlike.commands.drawing.clipping import clipped_lines
from praatlike.commands.drawing.fields import Bounds
from praatlike.commands.drawing.plots import axis_range, garnish_plot
from praatlike.errors import ScriptError, suggestion
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.regression import Factor, LogisticRegression
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session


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
