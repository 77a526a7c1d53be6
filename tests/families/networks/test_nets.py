"""What a net computes and learns, against scipy, statsmodels and finite differences."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime, rosen, rosen_der

from praatlike import ActivationList, Interpreter, PatternList, ScriptError
from praatlike.numerics import minimizers
from praatlike.numerics.networks.costs import Cost, Task
from praatlike.numerics.networks.layers import count_weights


def lesson(praat, patterns, targets, creation):
    """Select a new net with its patterns and targets."""
    praat.add(PatternList(patterns), name="in")
    praat.add(ActivationList(targets), name="out")
    praat.run(f'{creation}\nplusObject: "PatternList in", "ActivationList out"')


@pytest.mark.parametrize("sizes", [[3, 2], [3, 4, 2], [2, 3, 4, 2]])
@pytest.mark.parametrize("is_linear", [False, True])
@pytest.mark.parametrize("is_entropy", [False, True])
@pytest.mark.parametrize("is_standard", [False, True])
def test_gradient_equals_finite_differences(sizes, is_linear, is_entropy, is_standard):
    rng = np.random.default_rng(1)
    task = Task(sizes, is_linear, rng.random((9, sizes[0])), rng.random((9, 2)), is_entropy)
    cost = Cost(
        task, lambda: None, (np.full(sizes[0], 0.5), np.ones(sizes[0])) if is_standard else None
    )
    weights = rng.uniform(-0.1, 0.1, count_weights(sizes))
    weights[[-1, -2 - sizes[-2]]] = 0.5

    gradient = cost.with_gradient(weights)[1]

    assert_allclose(gradient, approx_fprime(weights, cost.total), atol=1e-5)
    if is_linear and not is_entropy:
        assert_allclose(cost.with_curvature(weights)[1], gradient, atol=1e-12)


def test_lbfgs_finds_the_bottom_of_rosenbrocks_valley():
    start = np.full(12, -1.0) ** np.arange(12) * 0.5
    path = minimizers.limited_memory_bfgs(lambda x: (rosen(x), rosen_der(x)), start)
    end, costs = minimizers.follow(minimizers.until_settled(path, 200, 1e-12, 3), start)
    assert_allclose(end, 1, atol=1e-6)
    assert costs == sorted(costs, reverse=True)


def test_a_linear_net_learns_the_regression_on_many_patterns(praat):
    rng = np.random.default_rng(2)
    x, y = rng.random((25_000, 3)), rng.random((25_000, 2))
    lesson(praat, x, y, 'Create FFNet (linear outputs): "net", 3, 2, 0, 0')
    praat.run('Learn: 100, 1e-14, "minimum-squared-error"')
    expected = np.linalg.lstsq(sm.add_constant(x, prepend=False), y)[0]
    assert_allclose(praat["FFNet net"].layer(1).T, expected, atol=1e-7)


def test_cross_entropy_learns_the_logistic_regression(praat):
    rng = np.random.default_rng(3)
    x = rng.random((200, 2))
    y = (x @ [3, -2] + rng.logistic(size=200) > 0) * 1.0
    lesson(praat, x, y[:, None], 'Create FFNet: "net", 2, 1, 0, 0')
    praat.run('Learn: 300, 1e-14, "minimum-cross-entropy"')
    fit = sm.Logit(y, sm.add_constant(x, prepend=False)).fit(disp=False)
    assert_allclose(praat["FFNet net"].weights, fit.params, atol=1e-5)
    assert_allclose(praat["FFNet net"].cost_history[-1], -fit.llf)


def test_a_bottleneck_reaches_the_error_of_principal_components(praat):
    x = np.random.default_rng(4).random((80, 3)) * [0.6, 0.4, 0.1]
    lesson(praat, x, x, "Create Feedforward Net... net 3 3 2 0 y")
    praat.run("Learn (SM)... 500 1e-10 minimum squared error")
    bound = np.linalg.svd(x - x.mean(axis=0))[1][2] ** 2 / 2
    assert_allclose(praat["FFNet net"].cost_history[-1], bound, rtol=1e-7)


@pytest.mark.parametrize("cost", ["squared-error", "cross-entropy"])
def test_two_hidden_layers_learn_a_chequerboard_without_saturating(praat, cost):
    x = np.random.default_rng(5).random((200, 2))
    is_black = np.sin(7 * x).prod(axis=1, keepdims=True) > 0
    lesson(praat, x, np.hstack([is_black, ~is_black]), 'Create FFNet: "net", 2, 2, 14, 10')
    praat.run(f'Learn: 1000, 1e-7, "minimum-{cost}"')
    assert praat["FFNet net"].cost_history[-1] < 2.5


def test_epochs_and_tolerance_bound_the_learning(praat):
    def epochs(most, tolerance):
        *_, net = sorted(
            praat.run("Create iris example: 5, 0").selected, key=lambda o: o.name != "iris"
        )
        praat.run(f'Learn: {most}, {tolerance}, "minimum-squared-error"')
        praat.run('total = Get total costs: "minimum-squared-error"')
        assert net.cost_history[-1] == praat.variables["total"]
        return len(net.cost_history)

    assert epochs(7, 1e-12) == 7
    assert epochs(500, 0.1) < epochs(500, 1e-9)


def test_learning_slowly_takes_praats_steps(praat):
    praat.run("""
        Create iris example: 2, 0
        all# = selected# ()
        selectObject: all# [1]
        for layer to 2
            for unit to layer + 1
                Set bias: layer, unit, unit / 10
                for source to 6 - 2 * layer
                    Set weight: layer, unit, source, sin (layer + unit * source)
                endfor
            endfor
        endfor
        selectObject: all#
        Learn slow: 300, 1e-3, 0.01, 0.9, "minimum-squared-error"
    """)
    costs = praat["FFNet 4-2-3"].cost_history
    assert_allclose([costs[0], costs[2], costs[-1]], [52.46703841, 48.73856701, 50.24818063])


def test_reset_keeps_to_the_selected_biases(praat):
    before = praat.run('Create FFNet: "net", 2, 1, 2, 0').selected[0].weights.copy()
    praat.run("Select biases: 1\nReset: 5")
    assert np.flatnonzero(praat["FFNet net"].weights != before).tolist() == [2, 5]


def test_stochastic_labels_follow_the_outputs(praat):
    praat.run("Create iris example: 0, 0")
    praat.add(ActivationList(np.tile([0.1, 0, 0.3], (4000, 1))), name="out")
    result = praat.run(
        'selectObject: "FFNet 4-3", "ActivationList out"\nTo Categories: "stochastic"'
    )
    labels = result.selected[0].items
    assert set(labels) == {"1", "3"}
    assert abs(labels.count("1") - 1000) < 100


def test_pattern_values(praat):
    praat.run('Create PatternList: "p", 2, 2\nFormula: "row * col"\nall## = Get all values')
    assert_array_equal(praat.variables["all##"], [[1, 2], [2, 4]])


@pytest.mark.parametrize(
    ("creation", "command", "message"),
    [
        ('Create FFNet: "net", 3, 1, 0, 0', 'Learn: 9, 1, "minimum-squared-error"', "3 inputs"),
        ('Create FFNet: "net", 2, 2, 0, 0', 'Learn: 9, 1, "minimum-squared-error"', "2 outputs"),
        (
            'Create FFNet (linear outputs): "net", 2, 1, 0, 0\nSet bias: 1, 1, -5',
            'Learn: 9, 1, "minimum-cross-entropy"',
            "outputs between 0 and 1",
        ),
        (
            'Create FFNet (linear outputs): "net", 2, 1, 0, 0',
            'Learn slow: 9000, 1e-9, 100, 0.9, "minimum-squared-error"',
            "left as it was",
        ),
    ],
)
def test_failed_learning_names_the_cause_and_keeps_the_net(praat, creation, command, message):
    lesson(praat, np.eye(2), np.ones((2, 1)), creation)
    before = praat["FFNet net"].copy()
    with pytest.raises(ScriptError, match=message):
        praat.run(command)
    assert praat["FFNet net"] == before


def test_the_time_limit_ends_a_long_training():
    praat = Interpreter(time_limit=0.05, seed=1)
    with pytest.raises(ScriptError, match="time limit"):
        praat.run(
            'Create iris example: 9, 0\nLearn slow: 1e9, 1e-300, 1e-4, 0, "minimum-squared-error"'
        )
