"""Creating a feedforward neural net (FFNet)."""

from typing import NamedTuple

from praatlike import data
from praatlike.limits import check_size
from praatlike.numerics.networks.layers import count_weights
from praatlike.objects.base import PraatObject
from praatlike.objects.ffnet import FFNet
from praatlike.objects.matrix import PatternList
from praatlike.objects.strings import Categories
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Word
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
