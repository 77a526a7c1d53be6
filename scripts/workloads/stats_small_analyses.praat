# Thousands of small analyses: a sliding window over one table.
t = Create TableOfReal: "t", 5000, 5
Formula: ~ sin (row * (col + 0.37)) + cos (row / 3) * col / 5
total = 0
for start to 4000
    selectObject: t
    window = Extract rows by number: from_to# (start, start + 59)
    pca = To PCA
    share = Get fraction variance accounted for: 1, 2
    selectObject: window
    cca = To CCA: 2
    r = Get correlation: 1
    selectObject: window
    correlation = To Correlation
    c = Get value: 1, 5
    total += share + r + c
    removeObject: window, pca, cca, correlation
endfor
writeInfoLine: fixed$ (total, 5)
