# A Table with a row for each interval: its word, neighbours, intensity and duration.
data$ = environment$ ("SPEECH_DATA")
table = Create Table with column names: "rows", 0, "file phone before word duration level"
for file to 150
    sound = Read from file: data$ + "/woman.wav"
    intensity = To Intensity: 100, 0, "yes"
    grid = Read from file: data$ + "/woman.TextGrid"
    n = Get number of intervals: 2
    for i from 2 to n
        selectObject: grid
        phone$ = Get label of interval: 2, i
        before$ = Get label of interval: 2, i - 1
        start = Get start time of interval: 2, i
        end = Get end time of interval: 2, i
        word = Get interval at time: 1, (start + end) / 2
        word$ = Get label of interval: 1, word
        selectObject: intensity
        level = Get mean: start, end, "energy"
        selectObject: table
        Append row
        row = Get number of rows
        Set numeric value: row, "file", file
        Set string value: row, "phone", phone$
        Set string value: row, "before", before$
        Set string value: row, "word", word$
        Set numeric value: row, "duration", end - start
        Set numeric value: row, "level", if level = undefined then 0 else round (level) fi
    endfor
    removeObject: sound, intensity, grid
endfor
selectObject: table
Save as tab-separated file: "rows.tsv"
mean = Get mean: "level"
writeInfoLine: row, " ", fixed$ (mean, 3)
