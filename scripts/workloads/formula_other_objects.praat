# Formulas that read another object and a vector: a smoothing filter with weights.
source = Create simple Matrix: "source", 2000, 2000, ~ (row * 7 + col * col) mod 255
weight# = to# (2000) / 2000
Create simple Matrix: "smooth", 2000, 2000, ~ 0
for pass to 3
    Formula: ~ self / 2 + weight# [col] * (Matrix_source [row - 1, col] + Matrix_source [row + 1, col]
    ... + object [source, row, col - 1] + object [source, row, col + 1]) / 4
endfor
s = Get sum
writeInfoLine: fixed$ (s, 1)
