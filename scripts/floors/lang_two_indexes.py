"""The same loops by hand, with no checks."""


def main(n=650):
    a = "".join("ptkaiu"[i * i % 6] for i in range(1, n + 1))
    b = "".join("ptkaiu"[(i * 5 + i // 7) % 6] for i in range(1, n + 1))
    cost = {}
    for i in range(n + 1):
        cost[i, 0] = cost[0, i] = float(i)
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            replaced = cost[i - 1, j - 1] + (a[i - 1] != b[j - 1])
            cost[i, j] = min(cost[i - 1, j] + 1.0, cost[i, j - 1] + 1.0, replaced)
    print(round(cost[n, n]))


main()
