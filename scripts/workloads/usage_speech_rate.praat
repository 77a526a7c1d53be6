# Syllable nuclei: peaks of the intensity that are voiced and follow a dip, marked in a TextGrid.
data$ = environment$ ("SPEECH_DATA")
sound = Read from file: data$ + "/reader.flac"
for i to 20
    selectObject: sound
    copy [i] = Copy: "copy"
endfor
for i to 20
    plusObject: copy [i]
endfor
long = Concatenate
intensity = To Intensity: 50, 0, "yes"
threshold = Get quantile: 0, 0, 0.5
grid = To TextGrid (silences): -25, 0.3, 0.1, "silent", "sounding"
Insert point tier: 1, "syllables"
selectObject: intensity
Down to Matrix
curve = To Sound (slice): 1
peaks = To PointProcess (extrema): 1, "yes", "no", "parabolic"
n = Get number of points
selectObject: long
pitch = To Pitch (ac): 0.02, 30, 4, "no", 0.03, 0.25, 0.01, 0.35, 0.25, 450
previous = 0
for i to n
    selectObject: peaks
    time = Get time from index: i
    selectObject: intensity
    level = Get value at time: time, "cubic"
    dip = Get minimum: previous, time, "none"
    selectObject: pitch
    f0 = Get value at time: time, "Hertz", "linear"
    if level > threshold and level - dip > 2 and f0 <> undefined
        selectObject: grid
        Insert point: 1, time, ""
        previous = time
    endif
endfor
selectObject: grid
count = Get number of points: 1
writeInfoLine: count
