import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import chi2

from praatlike import Interpreter, ScriptError, TableOfReal
from praatlike.numerics.multivariate.robust import minimum_determinant_covariance


def test_the_rows_that_are_kept_are_scaled_up_to_the_whole_normal_distribution(praat):
    data = np.random.default_rng(1).normal(size=(400, 2))
    praat.add(TableOfReal(data), name="t")
    (robust,) = praat.run('selectObject: "TableOfReal t"\nTo Covariance (robust): 0.75').selected

    deviations = data - robust.centroid
    distances = np.vecdot(deviations @ np.linalg.inv(robust.values), deviations)
    kept = data[distances.argsort()[: int(robust.n_observations)]]
    share_of_variance = chi2.cdf(chi2.ppf(0.975, 2), 2 + 2) / 0.975
    assert_allclose(robust.values, np.cov(kept.T, ddof=0) / share_of_variance, atol=0.01)


def test_the_search_over_all_rows_can_be_stopped_too():
    polls = []
    data = np.random.default_rng(1).normal(size=(100, 2))
    minimum_determinant_covariance(data, 0.75, np.random.default_rng(1), lambda: polls.append(1))
    assert len(polls) > 30 * 3 + 10  # Each step of 30 random starts, then of the 10 best.


def test_the_time_limit_stops_it():
    praat = Interpreter(time_limit=0.2)
    praat.add(TableOfReal(np.random.default_rng(1).normal(size=(50_000, 5))), name="t")
    with pytest.raises(ScriptError, match="time limit"):
        praat.run('selectObject: "TableOfReal t"\nTo Covariance (robust): 0.75')
    assert len(praat.run("select all").selected) == 1
