import random
import statistics

import pytest

from praatlike.numerics.list_statistics import quotient, standard_deviation


@pytest.mark.parametrize("scale", [1.0, 1e-200, 1e200, 1e307])
def test_mean_and_deviation_agree_with_exact_fractions(scale):
    rng = random.Random(1)
    values = [scale * rng.uniform(1, 2) for _ in range(200)]

    assert quotient(values, len(values)) == statistics.mean(values)
    assert standard_deviation(values) / statistics.stdev(values) == pytest.approx(1, abs=1e-15)
