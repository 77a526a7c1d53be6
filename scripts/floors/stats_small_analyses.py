"""The same three analyses in bare numpy calls: no objects, labels, signs or checks."""

import numpy as np

row, column = np.arange(1.0, 5001)[:, None], np.arange(1.0, 6)
table = np.sin(row * (column + 0.37)) + np.cos(row / 3) * column / 5
weights = np.full(60, 1 / 60)


def cross_products(window):
    centred = window - weights.dot(window)
    return centred.T.dot(centred)


total = 0.0
for start in range(4000):
    window = table[start : start + 60].copy()
    variances = np.linalg.eigh(cross_products(window))[0].tolist()
    sscp = cross_products(window)
    y, x = np.linalg.cholesky(sscp[:2, :2]), np.linalg.cholesky(sscp[2:, 2:])
    overlap = np.linalg.solve(x, np.linalg.solve(y, sscp[:2, 2:]).T)
    r = np.linalg.svd(overlap, compute_uv=False)[0]
    sscp = cross_products(window)
    norms = np.sqrt(sscp.diagonal())
    total += sum(variances[-2:]) / sum(variances) + r + (sscp / norms / norms[:, None])[0, 4]
print(f"{total:.5f}")
