# Loops made of labels and jumps: the lengths of Collatz sequences.
start = 0
longest = 0
label next
start += 1
n = start
steps = 0
label step
goto done n = 1
n = if n mod 2 then 3 * n + 1 else n / 2 fi
steps += 1
goto step
label done
longest = max (longest, steps)
goto next start < 20000
writeInfoLine: longest
