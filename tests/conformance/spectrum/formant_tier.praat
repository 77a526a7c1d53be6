# Between two points of which one lacks a formant, the other's value holds. Output from Praat 6.3.07.
Create FormantTier: "a", 0, 1
Add point: 0.5, "500 50 1500 100"
Add point: 0.7, "600 60"
Add point: 0.7, "650 65"
Add point: 0.9, "700 60 1700 90 2500 30"
Get number of points
for number to 3
    for step to 5
        value = Get value at time: number, 0.2 * step
        appendInfo: fixed$ (value, 1), "/"
    endfor
    Get bandwidth at time: number, 1
endfor
Down to TableOfReal: "yes", "yes"
Get column label: 5
Get value: 3, 5
Read from file: "../data/speech/vowel.Formant"
tier = Down to FormantTier
Get value at time: 2, 0
table = Down to TableOfReal: "yes", "no"
appendInfoLine: selected$ (), " ", object [table].nrow, " ", object [table].ncol
#> 3 points
#> 500.0/500.0/550.0/650.0/700.0/60 Hz
#> 1500.0/1500.0/1500.0/1700.0/1700.0/90 Hz
#> --undefined--/--undefined--/--undefined--/2500.0/2500.0/30 Hz
#> B2
#> 90 (value in column 5 of row 3)
#> 1466.459095214797 Hz
#> TableOfReal vowel 4 5
