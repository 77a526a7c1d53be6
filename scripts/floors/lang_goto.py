"""The same loops by hand, with no checks."""


def main():
    longest = 0
    for start in range(1, 20001):
        n, steps = float(start), 0
        while n != 1.0:
            n = 3.0 * n + 1.0 if n % 2.0 else n / 2.0
            steps += 1
        longest = max(longest, steps)
    print(longest)


main()
