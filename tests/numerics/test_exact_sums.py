"""Sums and means equal those of exact fractions, rounded once, on any processor."""

from fractions import Fraction

import numpy as np
import pytest

from praatlike.numerics import by_group, descriptive


def exact(values, divisor=1):
    return float(sum(map(Fraction, values.tolist())) / divisor)


@pytest.mark.parametrize("count", [7, 101, 301, 3001])
@pytest.mark.parametrize("origin", [0, 1e9])
def test_sums_and_means(count, origin):
    values = np.random.default_rng(count).normal(origin, size=(count, 3)) * [1, 1e-200, 1e200]
    means = [exact(column, count) for column in values.T]

    assert list(map(descriptive.total, values.T)) == list(map(exact, values.T))
    assert list(map(descriptive.mean, values.T)) == means
    assert (descriptive.centred(values, 0) == values - means).all()
    assert (values - means == descriptive.centred(values.T, 1).T).all()


def test_each_group_keeps_its_digits_whatever_the_size_of_the_others():
    random = np.random.default_rng(1)
    codes = random.integers(0, 4, 999)
    values = np.where(codes == 3, 0.1, random.normal(size=999) * 1e30**codes)
    groups = [values[codes == code] for code in range(4)]
    means = [exact(group, len(group)) for group in groups]

    assert by_group.sums(values, codes).tolist() == list(map(exact, groups))
    assert by_group.means(values, codes).tolist() == means
    assert by_group.means(np.column_stack([values, values]), codes).T.tolist() == [means] * 2


@pytest.mark.parametrize("count", [4, 1024])
def test_a_mean_survives_a_sum_that_overflows(count):
    assert descriptive.mean(np.full(count, 2.0**1023)) == 2.0**1023
