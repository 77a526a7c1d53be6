# Whole vectors and matrices: gradient descent for a logistic regression.
x## = zero## (4000, 40)
x## ~ sin (row * (col + 0.3))
y# = zero# (4000)
y# ~ x## [col, 1] + x## [col, 7] + 0.5 * cos (col) > 0
w# = zero# (40)
for step to 2500
    error# = sigmoid# (mul# (x##, w#)) - y#
    w# -= mul# (error#, x##) * 0.001
endfor
writeInfoLine: fixed$ (norm (w#), 6), " ", fixed$ (mean (error# ^ 2), 6)
