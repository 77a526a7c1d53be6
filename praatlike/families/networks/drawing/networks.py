"""Drawing a net, its weights and activations, and the course of its training."""

from itertools import pairwise
from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import PatternList
from praatlike.families.multivariate.eigen import Eigen
from praatlike.families.multivariate.pca import PCA
from praatlike.families.networks.commands.responses import to_activations
from praatlike.families.networks.ffnet import FFNet
from praatlike.families.shared.plot_fields import Bounds, IndexRange, Ranges
from praatlike.families.shared.plots import Ends, axis_range, extent, garnish_plot, numbers_of, part
from praatlike.families.tables.squares import CellRange, draw_squares, draw_table, relative
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import checked_position
from praatlike.picture import margins
from praatlike.picture.colours import NAMED
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session

Scale = Literal[
    "by maximum of all weights to layer",
    "by maximum weight from 'from-unit'",
    "by maximum weight to 'to-unit'",
]
_RED = NAMED["red"]


def _lay_out(picture: Picture, net: FFNet) -> list[tuple[FloatArray, float]]:
    """Set the axes, and give the positions of the units of each layer, from the inputs up."""
    picture.set_axes(0, 1, 0, 1)
    widest, n_layers = max(net.sizes), len(net.sizes)
    return [
        ((np.arange(size) + (widest - size + 1) / 2) / widest, (layer + 0.5) / n_layers)
        for layer, size in enumerate(net.sizes)
    ]


@command("Draw topology", changes=False)
def topology(session: Session, net: FFNet) -> None:
    """Draw the units and their connections, with the inputs at the bottom."""
    picture = session.part(Picture)
    layers = _lay_out(picture, net)
    radius, arrow = 0.1 / max(net.sizes), 0.25 / len(layers)
    (x, y), red = layers[0], picture.pen._replace(colour=_RED)
    picture.arrow(x, y - radius - arrow, x, y - radius)
    picture.circle(x, y, radius, red)
    for (below, low), (x, y) in pairwise(layers):
        picture.circle(x, y, radius, red)
        picture.circle(x, y, radius, brush(_RED))
        above = x[:, np.newaxis]
        dx, dy = above - below, y - low
        inset = radius / np.hypot(dx, dy)
        picture.line(below + inset * dx, low + inset * dy, above - inset * dx, y - inset * dy)
    tip = y + radius + arrow
    picture.arrow(x, y + radius, x, tip)
    if len(net.categories) == len(x):
        longest = max(text_width(name, picture.font, picture.font_size) for name in net.categories)
        if longest <= picture.x_scale / max(net.sizes):
            picture.text(x, tip, net.categories, "centre", "bottom")
        else:
            picture.text(x, tip, net.categories, "left", "half", rotation=90.0)


@command("Draw activation...", labels={"number": "PatternList (row) number"}, changes=False)
def activation(session: Session, net: FFNet, patterns: PatternList, number: Natural = 1) -> None:
    """Draw each unit's activation for a pattern as the radius of a circle, red if negative."""
    picture, row = session.part(Picture), checked_position(number, patterns.n_rows, "pattern")
    inputs = PatternList.of(patterns.values[[row]])
    layers = [inputs, *(to_activations(net, inputs, layer + 1) for layer in range(net.n_layers))]
    for (positions, y), layer in zip(_lay_out(picture, net), layers, strict=True):
        for x, value in zip(positions.tolist(), layer.values[0].tolist(), strict=True):
            pen = picture.pen._replace(colour=_RED) if value < 0 else None
            picture.circle(x, y, value / 2 / max(net.sizes), pen)


@command("Draw weights...", changes=False)
def weights(session: Session, net: FFNet, layer_number: Natural = 1, garnish: bool = True) -> None:
    """Draw the weights into a layer as squares: a column for each unit, with its bias last."""
    draw_table(session.part(Picture), net.weight_table(layer_number), CellRange(), garnish)


@command("Draw weights to layer...", changes=False)
def weights_to_layer(
    session: Session,
    net: FFNet,
    layer_number: Natural = 1,
    scale: Scale = "by maximum of all weights to layer",
    garnish: bool = True,
) -> None:
    """Draw the weights into a layer as squares: a column for each unit, with its bias on top."""
    picture, values = session.part(Picture), net.layer(layer_number).T
    n_sources, n_units = values.shape
    picture.set_axes(0.5, n_units + 0.5, 0.5, n_sources + 0.5)
    axis = 1 if "from-unit" in scale else 0 if "to-unit" in scale else None
    x, y = np.arange(1.0, n_units + 1), np.arange(1.0, n_sources + 1)
    draw_squares(picture, x, y, relative(values, axis))
    if garnish:
        sources = "Input units" if layer_number == 1 else f"Units in layer {layer_number - 1}"
        margins.margin_text(picture, "bottom", f"Units in layer {layer_number} ->", far=False)
        margins.margin_text(picture, "left", f"{sources} ->", far=False)
        picture.text(0.5, n_sources, "bias", "right")


@command("Draw...", changes=False)
def pattern(
    session: Session,
    patterns: PatternList,
    pattern_number: Natural = 1,
    horizontal_range: Bounds = Bounds(),
    vertical_range: Bounds = Bounds(),
    garnish: bool = True,
) -> None:
    """Draw the values of one pattern as a line."""
    picture = session.part(Picture)
    y = patterns.values[checked_position(pattern_number, patterns.n_rows, "pattern")]
    x = np.arange(1.0, len(y) + 1)
    left, right = axis_range(horizontal_range, x)
    shown = (x >= left) & (x <= right)
    picture.set_axes(left, right, *axis_range(vertical_range, y[shown]))
    picture.graph(x[shown], y[shown])
    if garnish:
        garnish_plot(picture)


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
