"""Creating a net, and reading and changing its weights."""

import math
from typing import NamedTuple

from praatlike import data
from praatlike.errors import ScriptError
from praatlike.families.lists.strings import Categories
from praatlike.families.matrices.matrix import Matrix, PatternList
from praatlike.families.networks.ffnet import FFNet
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.networks.layers import count_weights
from praatlike.objects.base import PraatObject
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import Natural, Positive, Word
from praatlike.runtime.session import Session

_HIDDEN = {
    "hidden_1": "Number of units in hidden layer 1",
    "hidden_2": "Number of units in hidden layer 2",
}
_FIRST_WEIGHTS = 0.1


class _Design(NamedTuple):
    name: Word = "4-3"
    number_of_inputs: Natural = 4
    number_of_outputs: Natural = 3
    hidden_1: int = 0
    hidden_2: int = 0


@command("Create Feedforward Net...", labels=_HIDDEN)
def create(session: Session, design: _Design, outputs_are_linear: bool = False) -> FFNet:
    """Make a net with logistic or linear outputs, as in the Praat of 2003."""
    hidden = design.hidden_1, design.hidden_2
    sizes = [n for n in (design.number_of_inputs, *hidden, design.number_of_outputs) if n > 0]
    count = count_weights(sizes)
    check_size(count, unit="weights")
    weights = session.random.uniform(-_FIRST_WEIGHTS, _FIRST_WEIGHTS, count)
    return FFNet(sizes, weights, outputs_are_linear, [])


@command("Create FFNet...", labels=_HIDDEN)
def create_logistic(session: Session, design: _Design) -> FFNet:
    """Make a net of logistic units with small random weights. A layer of 0 units is left out."""
    return create(session, design)


@command("Create FFNet (linear outputs)...", labels=_HIDDEN)
def create_linear(session: Session, design: _Design) -> FFNet:
    """Make a net whose hidden units are logistic, and whose outputs are plain weighted sums."""
    return create(session, design, outputs_are_linear=True)


@command("To FFNet...", labels=_HIDDEN)
def to_classifier(
    session: Session,
    categories: Categories,
    patterns: PatternList,
    hidden_1: int = 0,
    hidden_2: int = 0,
) -> FFNet:
    """Make an untrained net for these patterns, with an output for each distinct category."""
    labels = sorted(set(categories.items))
    net = create(session, _Design("", patterns.n_columns, len(labels), hidden_1, hidden_2))
    net.categories = labels
    return net.named(net.topology)


@command("Create iris example...", labels=_HIDDEN)
def iris_example(session: Session, hidden_1: int = 0, hidden_2: int = 0) -> list[PraatObject]:
    """Make an untrained net, and Fisher's 150 irises to train it on: sizes in dm, and species."""
    measurements, species = data.iris()
    patterns, categories = PatternList.of(measurements / 10), Categories(species)
    net = to_classifier(session, categories, patterns, hidden_1, hidden_2)
    return [net, patterns.named("iris"), categories.named("iris")]


@command("Get number of layers")
def number_of_layers(net: FFNet) -> Measured:
    """Count the layers, without the inputs."""
    return Measured(net.n_layers, " layers" if net.n_layers > 1 else " layer")


@command("Get number of inputs", unit=" units")
def number_of_inputs(net: FFNet) -> int:
    """Count the inputs."""
    return net.sizes[0]


@command("Get number of outputs", unit=" units")
def number_of_outputs(net: FFNet) -> int:
    """Count the output units."""
    return net.sizes[-1]


@command("Get number of hidden units...", unit=" units")
def number_of_hidden_units(net: FFNet, hidden_layer_number: Natural = 1) -> int:
    """Count the units of a hidden layer; 0 if there is no such layer."""
    return net.sizes[hidden_layer_number] if hidden_layer_number < net.n_layers else 0


@command("Get number of hidden weights...", unit=" weights (including biases)")
def number_of_hidden_weights(net: FFNet, hidden_layer_number: Natural = 1) -> int:
    """Count the weights and biases into a hidden layer; 0 if there is no such layer."""
    return net.layer(hidden_layer_number).size if hidden_layer_number < net.n_layers else 0


@command("Get number of output weights", unit=" weights")
def number_of_output_weights(net: FFNet) -> int:
    """Count the weights and biases into the output layer."""
    return net.layers()[-1].size


@command("Get category of output unit...")
def category_of_unit(net: FFNet, output_unit: Natural = 1) -> str:
    """Give the category that an output stands for, or "-- undefined --"."""
    has_one = output_unit <= len(net.categories)
    return net.categories[output_unit - 1] if has_one else "-- undefined --"


@command("Get output unit of category...", unit=" (output unit)")
def unit_of_category(net: FFNet, category: str = "u") -> int:
    """Give the number of the output that stands for a category, or 0."""
    return net.categories.index(category) + 1 if category in net.categories else 0


def _position(net: FFNet, layer: int, unit: int, source: int | None = None) -> tuple[int, int]:
    """Where in its layer a weight is, or with no source a bias."""
    n_units, n_columns = net.layer(layer).shape
    column = -1 if source is None else checked_position(source, n_columns - 1, "source unit")
    return checked_position(unit, n_units, "unit"), column


@command("Get bias...", unit=" (bias)")
def bias(net: FFNet, layer: Natural = 1, unit: Natural = 1) -> float:
    """Give the bias of a unit; undefined if there is no such unit."""
    if layer > net.n_layers or unit > net.sizes[layer]:
        return math.nan
    return net.layer(layer).item(_position(net, layer, unit))


@command("Get weight...")
def weight(net: FFNet, layer: Natural = 1, unit: Natural = 1, unit_from: Natural = 1) -> Measured:
    """Give the weight into a unit from one in the layer below."""
    return Measured(
        net.layer(layer).item(_position(net, layer, unit, unit_from)),
        f" (weight between unit {unit} in layer {layer}, "
        f"and unit {unit_from} in layer {layer - 1})",
    )


@command("Set bias...")
def set_bias(net: FFNet, layer: Natural = 1, unit: Natural = 1, value: float = 0.0) -> None:
    """Change the bias of a unit."""
    net.layer(layer)[_position(net, layer, unit)] = value


@command("Set weight...", labels={"source": "Unit (from)"})
def set_weight(
    net: FFNet, layer: Natural = 1, unit: Natural = 1, source: Natural = 1, value: float = 0.0
) -> None:
    """Change the weight into a unit from one in the layer below."""
    net.layer(layer)[_position(net, layer, unit, source)] = value


@command("Get minimum", unit=" (minimum)")
def minimum(net: FFNet) -> float:
    """Give the total cost at the end of the last learning; undefined before any."""
    return net.cost_history[-1] if net.cost_history else math.nan


@command("Reset...")
def reset(session: Session, net: FFNet, range_: Positive = 0.1) -> None:
    """Draw the selected weights anew, uniformly between -range and range."""
    selected = net.selected_weights()
    chosen = slice(None) if selected is None else selected
    net.weights[chosen] = range_ * session.random.uniform(-1, 1, len(net.weights[chosen]))
    net.record_costs([])


@command("Select biases...")
def select_biases(session: Session, net: FFNet, layer_number: Natural = 1) -> None:
    """Let learning and `Reset` change only the biases of one layer."""
    if layer_number > net.n_layers:
        session.warn(f"Nothing changes, since there is no layer {layer_number}.")
    else:
        net.learn_only_biases(layer_number)


@command("Select all weights")
def select_all_weights(net: FFNet) -> None:
    """Let learning and `Reset` change all weights and biases."""
    net.learn_only_biases(None)


@command("Extract weights...")
def extract_weights(net: FFNet, layer_number: Natural = 1) -> TableOfReal:
    """Tabulate the weights into a layer: a column for each unit, with its bias last."""
    return net.weight_table(layer_number)


@command("Weights to Matrix...")
def weights_to_matrix(net: FFNet, layer_number: Natural = 1) -> Matrix:
    """Copy the weights into a layer: a column for each unit, with its bias last."""
    return Matrix(net.layer(layer_number).T.copy())


@command("Weights from Matrix...", name="{net}")
def weights_from_matrix(net: FFNet, matrix: Matrix, layer: Natural = 1) -> FFNet:
    """Copy the net, with one layer's weights from a Matrix laid out as by `Weights to Matrix`."""
    n_units, n_sources = net.layer(layer).shape
    if matrix.shape != (n_sources, n_units):
        raise ScriptError(
            f"Layer {layer} needs a {n_sources} x {n_units} Matrix, not one of {matrix.summary()}.",
            hint="Give a column for each unit, with its bias in the last row.",
        )
    result = net.copy()
    result.layer(layer)[:] = matrix.defined_cells().T
    result.record_costs([])
    return result
