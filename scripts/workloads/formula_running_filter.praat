# Recurrences along one long row, where no two cells can be computed together.
Create simple Matrix: "signal", 1, 6000000, ~ (col * 13) mod 17 - 8
Formula: ~ 0.1 * self + 0.9 * self [col - 1]
Formula: ~ self + 1.6 * self [col - 1] - 0.8 * self [col - 2]
Formula: ~ abs (self) + self [col - 1]
last = Get value in cell: 1, 6000000
writeInfoLine: fixed$ (last, 1)
