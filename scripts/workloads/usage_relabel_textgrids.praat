# Recode the labels of a tier with a look-up table, merge equal neighbours, and save each file.
data$ = environment$ ("SPEECH_DATA")
codes = Create Table with column names: "codes", 26, "letter class"
Formula: "letter", ~ mid$ ("abcdefghijklmnopqrstuvwxyz", row, 1)
Formula: "class", ~ if index ("aeiou", self$ ["letter"]) then "V" else "C" fi
total = 0
for file to 500
    grid = Read from file: data$ + "/woman.TextGrid"
    Duplicate tier: 2, 3, "classes"
    n = Get number of intervals: 3
    for i to n
        selectObject: grid
        label$ = Get label of interval: 3, i
        selectObject: codes
        row = Search column: "letter", replace_regex$ (left$ (label$, 1), ".", "\L&", 0)
        class$ = if row then object$ [codes, row, "class"] else "" fi
        selectObject: grid
        Set interval text: 3, i, class$
    endfor
    i = n
    while i > 1
        this$ = Get label of interval: 3, i
        before$ = Get label of interval: 3, i - 1
        if this$ = before$
            Set interval text: 3, i, ""
            Remove left boundary: 3, i
        endif
        i -= 1
    endwhile
    total += do ("Get number of intervals...", 3)
    Save as text file: "recoded" + string$ (file) + ".TextGrid"
    Remove
endfor
writeInfoLine: total
