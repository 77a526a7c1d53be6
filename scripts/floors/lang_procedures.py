"""The same loops by hand, with no checks."""


def gcd(a, b):
    while b > 0.0:
        a, b = b, a % b
    return a


def main():
    tally = dict.fromkeys(map(float, range(1, 361)), 0)
    for n in range(1, 750001):
        tally[gcd(float(n), 360.0)] += 1
    print(tally[1], tally[12], tally[360])


main()
