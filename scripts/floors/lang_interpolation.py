"""The same loops by hand, with no checks."""

import numpy as np


def main():
    table, means = np.zeros((2500, 200)), {}
    for i in range(1, 2501):
        means[f"mean{i}"] = 0.0
        for j in range(1, 201):
            table[i - 1, j - 1] = i * 0.5 + j
            means[f"mean{i}"] += table.item(i - 1, j - 1) / 200
    print(f"{means['mean1']:.3f} {means['mean2500']:.3f}")


main()
