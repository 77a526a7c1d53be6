import numpy as np
import pytest

from praatlike.numerics.signals import lag_peaks


@pytest.mark.parametrize("smoothing", [1, 2, 5])
def test_refined_peaks_lie_between_their_bounds(smoothing):
    noise = np.random.default_rng(1).normal(size=(20, 2000))
    signals = [np.convolve(row, np.ones(smoothing))[:400] for row in noise]
    r = np.array([np.correlate(y, y[:200]) / (y[:200] @ y[:200]) for y in signals])
    inner = r[:, 2 : -lag_peaks.SHALLOW]
    rows, lags = ((inner[:, 1:-1] > inner[:, :-2]) & (inner[:, 1:-1] >= inner[:, 2:])).nonzero()

    lows, tops = lag_peaks.bounds(r, rows, lags + 3, 700)

    _, heights = lag_peaks.refine(r, rows, lags + 3, 700)
    assert (lows <= heights + 1e-9).all()
    assert (heights <= tops).all()
    assert np.median(tops - lows) < 0.05
