"""Tails down to 1e-307, and their inverses. The chances come from mpmath, at 50 digits."""

import math

import pytest

from praatlike.numerics import distributions

TAILS = [
    ("StudentQ", 3e299, ", 1", 1.0610329539459688e-300),
    ("StudentQ", 1e170, ", 1.5", 3.770852432016246e-256),
    ("StudentQ", 1e56, ", 3", 1.102657790843584e-168),
    ("StudentQ", 1e30, ", 10", 1.2304687499999997e-296),
    ("StudentQ", 50, ", 1000", 1.3793362061625824e-274),
    ("FisherQ", 1e34, ", 5, 7", 2.519700478313009e-118),
    ("FisherQ", 1e300, ", 70, 2", 1e-300),
    ("FisherQ", 50, ", 70, 1000", 3.1007199315270056e-277),
    ("FisherQ", 4e06, ", 70, 100", 1.6189372028837273e-299),
    ("FisherQ", 1e25, ", 12, 20", 4.966412957882432e-245),
    ("BinomialQ", 5e-11, ", 30, 40", 7.894453849548871e-301),
    ("BinomialQ", 0.474, ", 990, 1000", 4.518671401340846e-301),
    ("BinomialQ", 1e-60, ", 3, 5", 9.999999999999998e-180),
    ("BinomialP", 0.526, ", 10, 1000", 4.518671401340846e-301),
    ("BinomialP", 0.999, ", 2, 100", 4.94020485100043e-291),
    ("ChiSquareQ", 1400, ", 7", 3.859963181237336e-298),
    ("GaussQ", 37.25, "", 5.297888779927269e-304),
]


def alone_and_in_a_formula(praat, name, argument, rest):
    script = f"""
        writeInfoLine: {name} ({argument!r}{rest})
        cells = Create simple Matrix: "m", 40, 40, ~ if row = 1 then 0.25 else {argument!r} fi
        Formula: ~ {name} (self{rest})
        appendInfoLine: object [cells, 40, 40]
    """
    return [float(line) for line in praat.run(script).output.split()]


@pytest.mark.parametrize(("name", "x", "rest", "chance"), TAILS)
def test_a_far_tail_and_its_inverse(praat, name, x, rest, chance):
    tails = alone_and_in_a_formula(praat, name[0].lower() + name[1:], x, rest)
    assert tails == pytest.approx([chance] * 2, rel=1e-10, abs=0)
    inverses = alone_and_in_a_formula(praat, "inv" + name, chance, rest)
    assert inverses == pytest.approx([x] * 2, rel=1e-11, abs=0)


def test_a_quantile_beyond_the_largest_number_is_undefined(praat):
    assert praat.run("writeInfo: invFisherQ (1e-169, 2, 1)").output == "--undefined--"


@pytest.mark.parametrize(
    ("chance", "z"),
    [(1e-45, 14.145181492523475), (1e-113, 22.63412360930367), (1e-179, 28.561880122347745)],
)
def test_inv_gauss_q_is_right_to_the_last_place(chance, z):
    assert abs(distributions.inv_gauss_q(chance) - z) <= math.ulp(z)


@pytest.mark.parametrize("df", [1, 3, 30, 1e4])
@pytest.mark.parametrize("chance", [1e-20, 1e-169, 1e-305])
def test_the_range_of_two_means_follows_students_t(chance, df):
    expected = math.sqrt(2) * distributions.inv_student_q(chance / 2, df)
    assert distributions.inv_tukey_q(chance, 2, df) == pytest.approx(expected, rel=1e-9)
