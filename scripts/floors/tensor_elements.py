"""The same loops by hand, with no checks."""

from math import isqrt

import numpy as np


def main(n=600000):
    prime = np.ones(n)
    for i in range(2, isqrt(n) + 1):
        if prime.item(i - 1):
            for k in range(i, n // i + 1):
                prime[i * k - 1] = 0.0
    a, b = np.outer(np.arange(1, 91), np.arange(1, 91) / 7), np.zeros((90, 90))
    for i in range(90):
        for j in range(90):
            for k in range(90):
                b[i, j] = b.item(i, j) + a.item(i, k) * a.item(k, j)
    print(round(prime.sum()) - 1, f"{b[16, 3]:.3f}")


main()
