"""Results that the conformance cases leave out, Praat's faults among them."""

import calendar
import math
import time
from datetime import datetime

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, stats

from praatlike import Interpreter, ScriptError
from praatlike.errors import Interrupted
from praatlike.numerics import distributions
from praatlike.text.trigraphs import SYMBOLS, to_trigraphs, to_unicode


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ('splitBy$# ("aé", "")', "a é"),
        ("fixed$ (12.25, -1)", "12"),
        ("fixed$ ({ 1, 0.25 }, 1)", "1.0\n0.2\n"),
        ("fixed$ ({ { 1, 2 }, { 3, 4 } }, 1)", "1.0 2.0\n3.0 4.0"),
        ("incompleteBeta (1, 1, 2), incompleteBeta (-1, 1, 0.5)", "--undefined--" * 2),
        ("invStudentQ (0, 5), invChiSquareQ (0, 5)", "--undefined--" * 2),
        ('rindex_caseInsensitive ({ "A", "b", "A", "c" }, "a")', "3"),
        ('index_caseInsensitive ("İßΑΣ", "ασ")', "3"),
        (
            "imin_removeUndefined ({ undefined, 5, 2, 2 }), imax_removeUndefined (1, undefined)",
            "31",
        ),
        ("imax_removeUndefined ({ undefined, 5, 2 }), imin_removeUndefined (undefined, 1)", "22"),
        ("imin (1, 1, 2), imin ({ 1, 1, 2 }), imax ({ 1, undefined })", "211"),
        ('unhex$ (hex$ ("Pré", 7), 7), hex$ ("a", 7) = hex$ ("a")', "Pré0"),
        ('sort_numberAware$# ({ "a10", "a01", "a1", "a-", "a:" })', "a- a1 a01 a10 a:"),
        ("norm ({ 3e200, 4e200 }, 1), norm ({ 3, 4 }, 1000)", "7e+2004"),
        ("correlation ({ 0.1, 0.1, 0.1 }, { 1, 2, 3 })", "--undefined--"),
        ("peaks## ({ 3, 1, 2, 2, 0, 1 }, 1, 1, 0)", "1 3.5 6\n3 2.125 1"),
        ("randomInteger## (1, 2, 3, 3), randomGauss## (1, 1, 4, 0)", "3 34"),
        ("solve## ({ { 2 } }, { { undefined, 4 } })", "--undefined-- 2"),
        (
            "lnBeta (-0.5, 1), round (beta2 (-0.5, 1)), lnBeta (-0.3, 0.03) > 3.4",
            "--undefined---21",
        ),
        ("appVersion (), appVersion$ (), lowerCaseAppName$ ()", "64396.4.39praat"),
        ("upperCaseAppName$ ()", "Praat"),
    ],
)
def test_value(praat, expression, text):
    assert praat.run(f"writeInfo: {expression}").output == text


@pytest.mark.parametrize(
    "expression",
    [
        "zero# (1e12)",
        "zero## (1e6, 1e6)",
        "from_to_by# (0, 1, 1e-300)",
        "repeat# (zero# (1e5), 1e5)",
        "outer## (zero# (1e5), zero# (1e5))",
        "mul## (zero## (1e5, 1), zero## (1, 1e5))",
        "randomGauss## (1e5, 1e5, 0, 1)",
        "empty$# (1e9)",
        'padLeft$ ("", 1e10)',
        'replace$ (padLeft$ ("", 1e5), " ", padLeft$ ("", 1e5), 0)',
    ],
)
def test_sizes_past_the_limit_are_refused(praat, expression):
    with pytest.raises(ScriptError, match="limit"):
        praat.eval(expression)


@pytest.mark.parametrize("size", [5, 24, 25, 40_000])
@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1, 1e9), (1e-200, 0), (1e200, 0)])
def test_summaries_at_any_size_and_scale(praat, size, scale, offset):
    v, w = np.random.default_rng(1).integers(-99, 99, (2, size)) / 64
    praat.variables["v#"], praat.variables["w#"] = v * scale + offset, w * scale + offset

    got = praat.eval("{ sum (v#), mean (v#), stdev (v#), norm (v#), norm (v#, 3) }") / scale

    x = v + offset
    expected = [x.sum(), x.mean(), v.std(ddof=1), np.linalg.norm(x), np.linalg.norm(x, 3)]
    assert_allclose(got, expected, rtol=1e-12)
    assert_allclose(praat.eval("correlation (v#, w#)"), np.corrcoef(v, w)[0, 1], rtol=1e-10)


@pytest.mark.parametrize(
    ("name", "arguments", "reference"),
    [
        ("randomUniform", "2, 5", stats.uniform(2, 3)),
        ("randomInteger", "-1, 3", stats.randint(-1, 4)),
        ("randomGauss", "3, 2", stats.norm(3, 2)),
        ("randomGamma", "3, 4", stats.gamma(3, scale=1 / 4)),
        ("randomBernoulli", "0.2", stats.bernoulli(0.2)),
        ("randomBinomial", "0.3, 6", stats.binom(6, 0.3)),
        ("randomBinomial", "0.3, 600", stats.binom(600, 0.3)),
        ("randomPoisson", "2.5", stats.poisson(2.5)),
        ("randomPoisson", "250", stats.poisson(250)),
    ],
)
def test_random_numbers_follow_their_distribution(praat, name, arguments, reference):
    call = f"{name} ({arguments})"
    praat.run(f"v# = zero# (4000)\nw# = v#\nw# ~ {call}\nfor i to 4000\nv# [i] = {call}\nendfor")
    samples = [praat.variables["v#"], praat.variables["w#"]]
    if "," in arguments and name != "randomBinomial":
        samples.append(praat.eval(f"{name}# (4000, {arguments})"))
        samples.append(praat.eval(f"{name}## (40, 100, {arguments})").ravel())

    points = reference.ppf(np.linspace(0.01, 0.99, 30))
    for sample in samples:
        assert_allclose((sample[:, None] <= points).mean(0), reference.cdf(points), atol=0.03)


def test_shuffling_changes_the_order(praat):
    assert praat.eval("shuffle# (to# (50)) <> to# (50)")
    letters = 'splitBy$# ("abcdefghijklmnop", "")'
    assert praat.eval(f"shuffle$# ({letters}) <> {letters}")


@pytest.mark.parametrize("shape", [(3, 3), (6, 3), (2, 4)])
@pytest.mark.parametrize(("alpha", "delta"), [(2, 2), (0.1, 0), (5, 40)])
def test_the_weakly_constrained_solution_is_the_minimum(praat, shape, alpha, delta):
    random = np.random.default_rng(1)
    a, y = random.normal(size=shape), random.normal(size=shape[0])
    praat.variables["a##"], praat.variables["y#"] = a, y

    def cost(x):
        return np.sum((a @ x - y) ** 2) + alpha * (x @ x - delta) ** 2

    best = min(optimize.minimize(cost, x).fun for x in random.normal(size=(3, shape[1])))
    assert cost(praat.eval(f"solveWeaklyConstrained# (a##, y#, {alpha}, {delta})")) < best + 1e-9


@pytest.mark.parametrize("start", ["", "zero# (60) + 0.1, "])
def test_a_sparse_vector_is_recovered(praat, start):
    a, x = np.random.default_rng(1).normal(size=(30, 60)), np.zeros(60)
    x[[3, 17, 40]] = 2, -1, 3
    praat.variables["a##"], praat.variables["y#"] = a, a @ x

    assert_allclose(praat.eval(f"solveSparse# (a##, y#, {start}3, 500, 1e-9, 0)"), x, atol=1e-8)


def test_a_solver_reports_its_misfit_on_request(praat):
    script = "appendInfo: solveNonnegative# ({ { 1, 0 }, { 0, 1 } }, { 4, -2 }, { 1, 1 }, 9, 0, 1)"
    assert praat.run(script).output == "Difference squared: 4\n4 0"


@pytest.mark.parametrize("arguments", [(3.5, 3, 10), (1, 2, 1), (20, 5, 2), (5, 100, 5000)])
def test_the_studentized_range(arguments):
    chance = distributions.tukey_q(*arguments)
    assert_allclose(chance, stats.studentized_range.sf(*arguments), rtol=1e-8)
    assert_allclose(distributions.inv_tukey_q(chance, *arguments[1:]), arguments[0], rtol=1e-9)


def test_the_largest_of_several_ranges_is_as_in_praat():
    assert_allclose(distributions.tukey_q(2, 3, 10, 2), 0.57932902, rtol=1e-7)
    assert_allclose(distributions.inv_tukey_q(0.05, 3, 10, 2), 4.41905, rtol=1e-5)


def test_far_tails_keep_their_digits(praat):
    two_sided_t = 2 * stats.t.sf(60 / math.sqrt(2), 20)
    assert_allclose(distributions.tukey_q(60, 2, 20), two_sided_t, rtol=1e-10)
    assert_allclose(praat.eval("fisherQ (invFisherQ (1e-30, 3, 40), 3, 40)"), 1e-30, rtol=1e-10)
    assert_allclose(praat.eval("binomialP (0.9, 0, 30)"), 1e-30, rtol=1e-10)


def test_trigraphs_survive_the_round_trip():
    symbols = "".join(symbol for symbol in SYMBOLS.values() if symbol != "\\")
    assert to_trigraphs(symbols).isascii()
    assert to_unicode(to_trigraphs(symbols)) == symbols
    assert to_unicode(r"\% \bs\' \xy\sw\s") == r"%\’\xyə\s"


def test_the_dates_name_this_moment(praat):
    moments = [
        time.mktime(time.strptime(praat.eval("date$ ()"))),
        calendar.timegm(time.strptime(praat.eval("date_utc$ ()"))),
        datetime.fromisoformat(praat.eval("date_iso$ ()")).timestamp(),
        datetime.fromisoformat(praat.eval("date_utc_iso$ ()")).timestamp(),
        datetime(*map(int, praat.eval("date# ()"))).timestamp(),
        calendar.timegm(praat.eval("date_utc# ()").astype(int).tolist()),
    ]
    assert_allclose(moments, time.time(), rtol=0, atol=60)


def test_the_release_date_is_a_date(praat):
    release = datetime(*map(int, praat.eval("{ appYear (), appMonth (), appDay () }")))
    assert praat.eval("appMonth$ ()") == calendar.month_name[release.month]


def test_sleep_obeys_the_time_limit(tmp_path):
    with pytest.raises(Interrupted, match="time limit"):
        Interpreter(tmp_path, time_limit=0.01).run("sleep: 1e9")


@pytest.mark.parametrize("q", [50, 2e9])
def test_the_far_tail_of_a_range_of_two_is_that_of_their_difference(praat, q):
    expected = praat.eval(f"2 * studentQ ({q} / sqrt (2), 2e9)")
    assert praat.call("Get TukeyQ", q, 2, 2e9, 1) == pytest.approx(expected, rel=1e-6, abs=0)
