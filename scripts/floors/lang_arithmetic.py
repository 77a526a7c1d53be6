"""The same loops by hand, with no checks."""

from math import cos, sqrt


def main():
    inside, total = 0, 0.0
    for i in range(1, 1501):
        for j in range(1, 1501):
            x, y = i / 1500, j / 1500
            d = sqrt(x * x + y * y)
            if d <= 1.0 and (i + j) % 3:
                inside += 1
                total += d * cos(d)
    print(inside, f"{total:.3f}")


main()
