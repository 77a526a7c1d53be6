# Old syntax, selection by name: formants and pitch at three points of every interval.
data$ = environment$ ("SPEECH_DATA")
total = 0
for file to 30
    Read from file... 'data$'/woman.wav
    name$ = selected$ ("Sound")
    ceiling = 5000 + 25 * file
    To Formant (burg)... 0.01 5 'ceiling' 0.025 50
    select Sound 'name$'
    To Pitch... 0.01 75 500
    Read from file... 'data$'/woman.TextGrid
    n = Get number of intervals... 2
    for i to n
        select TextGrid 'name$'
        start = Get starting point... 2 i
        end = Get end point... 2 i
        for k to 3
            time = start + k * (end - start) / 4
            select Formant 'name$'
            f1 = Get value at time... 1 'time' Hertz Linear
            select Pitch 'name$'
            f0 = Get value at time... 'time' Hertz Linear
            if f0 <> undefined and f1 <> undefined
                total = total + f0 + f1
            endif
        endfor
    endfor
    select all
    Remove
endfor
total = total / 10000
printline 'total:0'
