# Vectors and matrices, an element at a time: a sieve and a matrix product.
n = 600000
prime# = zero# (n) + 1
for i from 2 to sqrt (n)
    if prime# [i]
        for k from i to n / i
            prime# [i * k] = 0
        endfor
    endif
endfor
a## = outer## (to# (90), to# (90) / 7)
b## = zero## (90, 90)
for i to 90
    for j to 90
        for k to 90
            b## [i, j] += a## [i, k] * a## [k, j]
        endfor
    endfor
endfor
writeInfoLine: sum (prime#) - 1, " ", fixed$ (b## [17, 4], 3)
