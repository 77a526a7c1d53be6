"""What a neural net has learned: how its cost fell, and where its units divide the inputs."""

import numpy as np

from praatlike.commands.drawing.fields import Bounds, IndexRange, Ranges
from praatlike.commands.drawing.plots import (
    Ends,
    axis_range,
    extent,
    garnish_plot,
    numbers_of,
    part,
)
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.eigen import PCA, Eigen
from praatlike.objects.ffnet import FFNet
from praatlike.objects.grid import checked_position
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.runtime.session import Session


@command("Draw cost history...", changes=False)
def cost_history(
    session: Session,
    net: FFNet,
    iteration_range: IndexRange = IndexRange(),
    cost_range: Bounds = Bounds(),
    garnish: bool = True,
) -> None:
    """Draw the cost after each epoch of the last training."""
    picture, costs = session.part(Picture), np.asarray(net.cost_history, np.float64)
    if not len(costs):
        raise ScriptError(
            "This net has no cost history.", hint="It gets one from Learn; files do not keep it."
        )
    epochs = part(iteration_range, len(costs), "epoch")
    x, y = numbers_of(epochs), costs[epochs]
    picture.set_axes(*extent(x), *axis_range(cost_range, y))
    picture.graph(x, y)
    if garnish:
        cost = "Minimum squared error" if net.cost_function == 1 else "Minimum cross-entropy"
        garnish_plot(picture, "Number of epochs", cost)


@command("Draw decision plane...", changes=False)
def decision_plane(
    session: Session,
    net: FFNet,
    pca: PCA,
    unit_number: Natural = 1,
    layer_number: Natural = 1,
    horizontal_eigenvector_number: Natural = 1,
    vertical_eigenvector_number: Natural = 2,
    ranges: Ranges = Ranges(),
) -> None:
    """Draw where a unit's net input is 0, in the plane of two components of its layer's inputs.

    The plane goes through the centroid. An empty range is that of the current axes.
    """
    units = net.layer(layer_number)
    unit = units[[checked_position(unit_number, len(units), "unit")]]
    numbers = horizontal_eigenvector_number, vertical_eigenvector_number
    _draw_boundaries(session, unit, pca, numbers, *ranges)


@command("Draw hyperplane intersections...", old=["Draw hyperplane intersections"], changes=False)
def hyperplane_intersections(
    session: Session,
    eigen: Eigen,
    net: FFNet,
    x_component: Natural = 1,
    y_component: Natural = 2,
    xmin: float = 0.0,
    xmax: float = 0.0,
    ymin: float = 0.0,
    ymax: float = 0.0,
) -> None:
    """Draw where the net input of each unit of layer 1 is 0, in the plane of two eigenvectors.

    An empty range is that of the current axes.
    """
    units, numbers = net.layer(1), (x_component, y_component)
    _draw_boundaries(session, units, eigen, numbers, (xmin, xmax), (ymin, ymax))


def _draw_boundaries(
    session: Session,
    units: FloatArray,
    eigen: Eigen | PCA,
    numbers: tuple[int, int],
    x_range: Ends,
    y_range: Ends,
) -> None:
    picture, vectors = session.part(Picture), eigen.eigenvectors
    weights, biases = units[:, :-1], units[:, -1]
    if vectors.shape[1] != weights.shape[1]:
        raise ScriptError(
            f"The units have {weights.shape[1]} inputs, "
            f"but the eigenvectors have {vectors.shape[1]} elements."
        )
    plane = vectors[[checked_position(number, len(vectors), "eigenvector") for number in numbers]]
    if isinstance(eigen, PCA):  # The coordinates are uncentred, like those of a projection.
        biases = biases + weights @ (eigen.centroid - plane @ eigen.centroid @ plane)
    left, right = x_range if x_range[0] != x_range[1] else picture.axes[:2]
    bottom, top = y_range if y_range[0] != y_range[1] else picture.axes[2:]
    picture.set_axes(left, right, bottom, top)
    corners = np.array([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)])
    n_lines = 0
    for sums in weights @ plane.T @ corners.T + biases[:, np.newaxis]:
        # A line enters and leaves through the two edges along which the sum changes its sign.
        edges = np.flatnonzero(np.diff(sums > 0))
        if len(edges) == 2:
            along = (sums[edges] / (sums[edges] - sums[edges + 1]))[:, np.newaxis]
            ends = corners[edges] + along * (corners[edges + 1] - corners[edges])
            picture.line(*ends.ravel().tolist())
            n_lines += 1
    if not n_lines:
        session.warn("No boundary crosses the drawing area. Try wider ranges.")
