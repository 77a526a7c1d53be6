# A Table that is filled a row at a time, and then read a cell at a time.
Create Table with column names: "results", 0, "file vowel duration f1"
for i to 25000
    Append row
    Set string value: i, "file", "take" + string$ (i div 40)
    Set string value: i, "vowel", mid$ ("aeiou", i mod 5 + 1, 1)
    Set numeric value: i, "duration", 0.05 + (i mod 113) / 1000
    Set numeric value: i, "f1", 300 + (i * 37) mod 500
endfor
total = 0
for i to 25000
    vowel$ = Get value: i, "vowel"
    if vowel$ = "a"
        f1 = Get value: i, "f1"
        total += f1
    endif
endfor
mean = Get mean: "duration"
writeInfoLine: total, " ", fixed$ (mean, 7)
