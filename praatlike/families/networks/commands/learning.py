"""Training a net, and measuring its errors, against activations or against categories."""

import math
from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.lists.strings import Categories
from praatlike.families.matrices.matrix import ActivationList, PatternList
from praatlike.families.networks.commands.responses import to_targets, unit_cells
from praatlike.families.networks.ffnet import FFNet
from praatlike.families.shared.ranges import check_category_count, check_equal_sizes
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.networks.costs import Cost, Task
from praatlike.numerics.networks.training import Schedule, train, train_slowly
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.runtime.session import Session

CostFunction = Literal["minimum-squared-error", "minimum-cross-entropy"]


def _task(
    net: FFNet, patterns: PatternList, wanted: ActivationList | Categories, cost_function: str
) -> Task:
    if isinstance(wanted, Categories):
        check_category_count(wanted, patterns)
        targets = to_targets(wanted, net).values
    else:
        check_equal_sizes([patterns, wanted], 0)
        targets = unit_cells(net, wanted)
    is_entropy = cost_function == "minimum-cross-entropy"
    return Task(net.sizes, net.outputs_are_linear, unit_cells(net, patterns), targets, is_entropy)


@command("Get total costs...")
def total_costs(
    session: Session,
    net: FFNet,
    patterns: PatternList,
    wanted: ActivationList | Categories,
    cost_function: CostFunction = "minimum-squared-error",
) -> Measured:
    """Give half the sum of the squared errors, or the cross-entropy, over all patterns."""
    cost = Cost(_task(net, patterns, wanted, cost_function), session.cancellation.poll).total(
        net.weights
    )
    return Measured(cost, " (total costs)" if isinstance(wanted, Categories) else "")


@command("Get average costs...")
def average_costs(
    session: Session,
    net: FFNet,
    patterns: PatternList,
    wanted: ActivationList | Categories,
    cost_function: CostFunction = "minimum-squared-error",
) -> Measured:
    """Give the total costs divided by the number of patterns."""
    cost, remark = total_costs(session, net, patterns, wanted, cost_function)
    return Measured(cost / patterns.n_rows, remark.replace("total", "average"))


@command("Learn...", old=["Learn (SM)..."])
def learn(
    session: Session,
    net: FFNet,
    patterns: PatternList,
    wanted: ActivationList | Categories,
    maximum_number_of_epochs: Natural = 100,
    tolerance_of_minimizer: Positive = 1e-7,
    cost_function: CostFunction = "minimum-squared-error",
) -> None:
    """Train the net further. Each epoch is one step of Levenberg-Marquardt or L-BFGS.

    It stops early once several epochs in a row each gain less than the tolerance times the cost.
    """
    task = _task(net, patterns, wanted, cost_function)
    schedule = Schedule(
        maximum_number_of_epochs,
        tolerance_of_minimizer,
        net.selected_weights(),
        session.cancellation.poll,
    )
    _adopt(session, net, task, *train(task, net.weights, schedule))


@command("Learn slow...")
def learn_slowly(
    session: Session,
    net: FFNet,
    patterns: PatternList,
    wanted: ActivationList | Categories,
    maximum_number_of_epochs: Natural = 100,
    tolerance_of_minimizer: Positive = 1e-7,
    learning_rate: Positive = 0.1,
    momentum: float = 0.9,
    cost_function: CostFunction = "minimum-squared-error",
) -> None:
    """Train the net further by plain gradient descent with momentum, a step in each epoch."""
    task = _task(net, patterns, wanted, cost_function)
    schedule = Schedule(
        maximum_number_of_epochs,
        tolerance_of_minimizer,
        net.selected_weights(),
        session.cancellation.poll,
    )
    weights, costs = train_slowly(task, net.weights, schedule, learning_rate, momentum)
    if costs and not math.isfinite(costs[-1]):
        raise ScriptError(
            f"The cost became undefined in epoch {len(costs)}, so the net is left as it was.",
            hint='Lower the learning rate or the momentum, or use "Learn...".',
        )
    _adopt(session, net, task, weights, costs)


def _adopt(
    session: Session, net: FFNet, task: Task, weights: FloatArray, costs: list[float]
) -> None:
    # Measured anew, so that `Get minimum` equals `Get total costs` in every digit.
    final = Cost(task, session.cancellation.poll).total(weights)
    if not (math.isfinite(final) and np.isfinite(weights).all()):
        if task.outputs_are_linear and task.uses_cross_entropy:
            raise ScriptError(
                "Cross-entropy needs outputs between 0 and 1, which these linear ones are not.",
                hint='Use "minimum-squared-error", or a net with logistic outputs.',
            )
        raise ScriptError("The net's weights are undefined or too large.", hint='Use "Reset...".')
    net.weights, net.cost_function = weights, 2 if task.uses_cross_entropy else 1
    net.record_costs([*costs[:-1], final])
