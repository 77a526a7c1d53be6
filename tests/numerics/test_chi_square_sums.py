import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import chi2

from praatlike.numerics.distributions import chi_square_q


@pytest.mark.parametrize("df", [1, 2, 3, 4, 5, 2.5, 30, 59, 60, 61])
@pytest.mark.parametrize("largest", [999, 1400])
def test_many_tails_at_once_agree_with_scipy(df, largest):
    x = np.append(0, np.geomspace(1e-12, largest, 2000))

    assert_allclose(chi_square_q(x, df), chi2.sf(x, df), rtol=1e-12)
