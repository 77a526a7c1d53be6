"""Running patterns through a net, and translating between outputs and categories."""

from typing import Literal

import numpy as np

from praatlike.commands.networks.checks import check_width, output_categories, unit_cells
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.networks.layers import activations
from praatlike.objects.ffnet import FFNet
from praatlike.objects.matrix import ActivationList, PatternList
from praatlike.objects.picking import take
from praatlike.objects.strings import Categories
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.runtime.session import Session

Method = Literal["winner-takes-all", "stochastic"]


@command("To ActivationList...", old=["To Activation..."], name="{net}_{patterns}")
def to_activations(net: FFNet, patterns: PatternList, layer: Natural = 1) -> ActivationList:
    """Give what a layer makes of each pattern. A number beyond the last layer means the last."""
    layers = net.layers()[:layer]
    check_size(patterns.n_rows, len(layers[-1]))
    is_linear = net.outputs_are_linear and layer >= net.n_layers
    return ActivationList.of(activations(layers, unit_cells(net, patterns), is_linear))


@command("To ActivationList", old=["To Activation"], name="{net}")
def to_targets(categories: Categories, net: FFNet) -> ActivationList:
    """Give the ideal outputs for each item: 1 for its category, and 0 for the others."""
    units = {label: unit for unit, label in enumerate(output_categories(net))}
    check_size(len(categories.items), net.sizes[-1])
    try:
        winners = np.fromiter(map(units.__getitem__, categories.items), np.intp)
    except KeyError as unknown:
        raise ScriptError(f'The net has no output for the category "{unknown.args[0]}".') from None
    return ActivationList.of(winners[:, None] == np.arange(net.sizes[-1]))


@command("To Categories...", name="{net}_{patterns}")
def classify(
    session: Session,
    net: FFNet,
    patterns: PatternList,
    categorization_method: Method = "winner-takes-all",
) -> Categories:
    """Label each pattern by its highest output, or at random in proportion to its outputs."""
    outputs = to_activations(net, patterns, net.n_layers)
    return label_outputs(session, outputs, net, categorization_method)


@command("To Categories...", name="{net}_{outputs}")
def label_outputs(
    session: Session,
    outputs: ActivationList,
    net: FFNet,
    categorization_method: Method = "winner-takes-all",
) -> Categories:
    """Label each row by its highest output, or at random in proportion to its outputs."""
    labels = output_categories(net)
    check_width(net, outputs)
    cells = outputs.defined_cells()
    if categorization_method == "winner-takes-all":
        return Categories(take(labels, cells.argmax(axis=1)))
    outputs.refuse_cells(cells < 0, "is negative, so it cannot be a chance")
    return Categories(take(labels, _drawn(cells, session.random)))


def _drawn(chances: FloatArray, random: np.random.Generator) -> IntArray:
    bounds = chances.cumsum(axis=1)
    totals = bounds[:, -1:]
    if not totals.all():
        raise ScriptError(f"All the outputs in row {totals.argmin() + 1} are 0: none can be drawn.")
    winners: IntArray = (bounds / totals > random.random(totals.shape)).argmax(axis=1)
    return winners
