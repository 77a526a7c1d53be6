# A Table of 1500 columns, handled a column at a time.
Create Table with column names: "wide", 1200, "id"
for j to 1500
    Append column: "c" + string$ (j)
    Formula: "c" + string$ (j), ~ (row * j) mod 101 / 8
endfor
total = 0
for j to 1500
    deviation = Get standard deviation: "c" + string$ (j)
    total += deviation
endfor
Down to TableOfReal: "id"
last = Get value: 1200, 1500
writeInfoLine: fixed$ (total, 5), " ", last
