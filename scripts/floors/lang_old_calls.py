"""The same loops by hand, with no checks."""

from math import log, sqrt

sums = {"sum_F1": 0.0, "sum_F2": 0.0}


def to_bark(name, hertz):
    x = hertz / 650
    sums[f"sum_{name}"] += float(f"{7 * log(x + sqrt(1 + x * x)):.4f}")


def main():
    for i in range(1, 150001):
        f = 250.0 + i % 700
        to_bark("F1", f)
        to_bark("F2", f * 2.5)
    print(f"{sums['sum_F1']:.2f} {sums['sum_F2']:.2f}")


main()
