# Variables with two indexes: an edit distance.
a$ = ""
b$ = ""
n = 650
for i to n
    a$ += mid$ ("ptkaiu", (i * i) mod 6 + 1, 1)
    b$ += mid$ ("ptkaiu", (i * 5 + i div 7) mod 6 + 1, 1)
endfor
for i from 0 to n
    cost [i, 0] = i
    cost [0, i] = i
endfor
for i to n
    for j to n
        differs = mid$ (a$, i, 1) <> mid$ (b$, j, 1)
        cost [i, j] = min (cost [i - 1, j] + 1, cost [i, j - 1] + 1, cost [i - 1, j - 1] + differs)
    endfor
endfor
writeInfoLine: cost [n, n]
