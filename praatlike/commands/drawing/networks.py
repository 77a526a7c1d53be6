"""A neural net: its units and connections, its weights, and its patterns."""

from itertools import pairwise
from typing import Literal

import numpy as np

from praatlike.commands.drawing.fields import Bounds
from praatlike.commands.drawing.plots import axis_range, garnish_plot
from praatlike.commands.drawing.squares import CellRange, as_squares, draw_squares, relative
from praatlike.commands.networks.responses import to_activations
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.ffnet import FFNet
from praatlike.objects.grid import checked_position
from praatlike.objects.matrix import PatternList
from praatlike.picture import margins
from praatlike.picture.colours import NAMED
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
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
    as_squares(session, net.weight_table(layer_number), CellRange(), garnish)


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
