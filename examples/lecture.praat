# The worked example of Xiao Liu's lecture on canonical correlation (BIOE 597, Penn State, 2017).
# Columns 1 to 3 are the set X and columns 4 to 6 the set Y. The last column of Y is a weighted sum
# of X, rounded, so the first canonical correlation is all but 1.

Create simple Matrix from values: "lecture", {
... {1, 1, 3, 4, 4, -1.07846},
... {2, 3, 2, 3, 3, 1.214359},
... {1, 1, 1, 2, 2, 0.307180},
... {1, 1, 2, 2, 3, -0.385641},
... {2, 2, 3, 2, 1, -0.078461},
... {3, 3, 2, 1, 1, 1.61436},
... {1, 3, 2, 1, 2, 0.814359},
... {4, 3, 5, 2, 1, -0.0641016},
... {5, 5, 5, 1, 2, 1.535900}}
data = To TableOfReal
cca = To CCA: 3
plusObject: data
scores = To TableOfReal (scores): 0

writeInfoLine: "Weights for variates of variance 1, a column for each pair (signs are arbitrary)"
# Praat calls the first set "y", so that is the lecture's X.
@printWeights: "A", "y", 0
@printWeights: "B", "x", 3

appendInfoLine: newline$, "Tests that a correlation and all later ones are zero"
selectObject: cca
tests = Tabulate tests
for column to object [tests].ncol
    appendInfo: padLeft$ (object [tests].col$ [column], 8)
    for pair to 3
        value = object [tests, pair, column]
        appendInfo: padLeft$ (if value < 1e-4 then "<0.0001" else fixed$ (value, 4) fi, 13)
    endfor
    appendInfoLine: ""
endfor

procedure printWeights: .title$, .set$, .firstScore
    appendInfoLine: .title$, " ="
    for .variable to 3
        for .pair to 3
            selectObject: cca
            .weight = Get eigenvector element: .set$, .pair, .variable
            selectObject: scores
            .deviation = Get column stdev (index): .firstScore + .pair
            appendInfo: padLeft$ (fixed$ (round (.weight / .deviation * 1e4) / 1e4, 4), 10)
        endfor
        appendInfoLine: ""
    endfor
endproc
